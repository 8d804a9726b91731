import { plural } from "../shared/labels";

export const labels = {
  pill: "Scenes",
  accept: "Add the scenes",
  open: "Open scenes",
  table: "What each light does in each scene",
  light: "Light",
  off: "Off",
  on: "On",
  leftAlone: "Left as it is",
  skipped: (name: string, reason: string) => `Skipped ${name}: ${reason}`,
  picker: "Design scenes for a room",
  room: (name: string, lights: number) => `${name}, ${plural(lights, "light")}`,
  loading: "Looking at your rooms…",
  noRooms: "There are no areas yet. Put your lights in areas first.",
};

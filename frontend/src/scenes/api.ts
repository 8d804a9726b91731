import type { Hass } from "../ha/hass";

export interface Cell {
  on: boolean;
  /** Null for a light that has no colour to set. */
  rgb: [number, number, number] | null;
  brightness_pct: number | null;
  label: string;
}

export interface Light {
  entity_id: string;
  name: string;
  ticked: boolean;
  /** Why it starts unticked. */
  doubt: string | null;
  cells: Cell[];
}

export interface Design {
  moods: { mood: string; label: string }[];
  lights: Light[];
  skipped: { entity_id: string; name: string; reason: string }[];
}

export interface Room {
  area_id: string;
  name: string;
  lights: number;
}

export async function listRooms(hass: Hass): Promise<Room[]> {
  const type = "brain/scenes/rooms";
  return (await hass.connection.sendMessagePromise<{ rooms: Room[] }>({ type })).rooms;
}

export function design(hass: Hass, areaId: string): Promise<{ id: string }> {
  return hass.connection.sendMessagePromise({ type: "brain/scenes/design", area_id: areaId });
}

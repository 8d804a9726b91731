export const labels = {
  name: "Activity",

  day: "Day",
  earlier: "Previous day",
  later: "Next day",
  today: "Today",
  refresh: "Refresh",
  search: "Search by name, state or cause",
  causes: "Cause",
  changes: "Changes",
  scope:
    "Listed here: changes of state, such as on, off or open. Not listed: dimming a light that is on, or changing a colour, a volume or a set temperature.",
  found: (day: string, count: string) => `${day}. Changes listed: ${count}.`,

  gap: (start: string, end: string) => `brAIn could not see from ${start} to ${end}.`,
  midnight: "midnight",
  unseen: "brAIn could not see this day",
  unseenDetail:
    "Home Assistant was not running, or the recorder held nothing from this day when brAIn looked. Things may well have changed.",
  quiet: "No changes",
  partlyQuiet: "No changes in the time that brAIn could see",
  quietDetail:
    "brAIn follows what can be switched or set, such as lights, covers, locks and heating. Sensors are not listed.",
  noMatch: "No changes match",
  clear: "Show all",
};

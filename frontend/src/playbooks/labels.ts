export const labels = {
  pill: "Playbook",
  group: (label: string, count: number) => `${label} (${count})`,
  rehearse: "Rehearse it",
  rehearsing: "Reading the house…",
  harmless: "This is the house as it is now. Nothing was switched or sent.",
  message: "The message would read:",
  detectors: "Detectors",
  now: (state: string) => `Now ${state}`,
};

export const labels = {
  name: "Rehearsal",
  help: "Tests brAIn in your own house. It plants a few harmless automations with known defects, sees whether it finds them, and takes them out again. You are asked first.",
  show: "Show what would be planted",
  again: "Rehearse again",

  plan: "What would be planted",
  yaml: "The exact YAML",
  confirm: "Plant them and rehearse",
  running: "Rehearsing. If you leave this page, brAIn still takes everything out.",

  finished: (when: string) => `RehearsedEntity ${when}`,
  checks: "The checks",
  analyst: "The analyst",
  recall: "Recall: planted defects that were found",
  precision: "Precision: reports that were right",
  noReports: "Precision: nothing was reported",
  verdicts: {
    found: "Found",
    missed: "Missed",
    blind: "Could not look",
    falseAlarm: "False alarm",
    quiet: "Left alone",
  },
};

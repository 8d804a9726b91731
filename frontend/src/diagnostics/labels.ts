export const labels = {
  name: "Diagnostics",

  problems: "Problems",

  ledger: "What brAIn has seen",
  since: (when: string) => `Since ${when}`,
  ledgerEmpty: "No history has been read yet.",
  daysSeen: "Days seen",
  changes: "Changes",
  presses: "Made by hand",
  cause: "Cause",

  nearMisses: "Nearly a habit",
  nearMissesEmpty: "Nothing came close to being a proposal.",

  refusedConditions: "Rules you override that brAIn left alone",

  scorecard: "Scorecard",
  scorecardEmpty: "Your answers will be counted here.",
  score: (accepted: number, declined: number) => `${accepted} accepted, ${declined} declined`,
  paused: "Paused",
  resume: "Resume",
  resumed: (label: string) => `Resumed: ${label}`,

  answers: "Your answers",
  answersEmpty: "You have not answered a proposal yet.",
  outcomes: { accepted: "Accepted", declined: "Declined" },

  edits: "Changes to your files",
  editsEmpty: "brAIn has not changed any file.",
  undone: "Undone",
};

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
  gaps: (count: number) => `Times brAIn could not see (${count})`,
  gap: (start: string, end: string) => `${start} to ${end}`,

  nearMisses: "Nearly a habit",
  nearMissesEmpty: "Nothing came close to being a proposal.",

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

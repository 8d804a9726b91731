export const labels = {
  name: "Diagnostics",

  jump: "Go to",
  parts: {
    checks: "Checks",
    habits: "Habits",
    files: "File changes",
    model: "Model",
    rehearsal: "Rehearsal",
    report: "Bug report",
  },

  problems: "Problems",

  checks: "House checks",
  checksEmpty: "There are no checks.",
  checksHelp: "How each check last ended, its open findings, and how you have answered it.",
  checkStates: {
    failed: "Failed",
    skipped: "Skipped",
    waiting: "Not run yet",
    off: "Turned off",
    ran: "Ran",
  },
  tally: (count: number, standing: string) => `${count} ${standing.toLowerCase()}`,
  ran: (when: string) => `Ran ${when}`,
  lastRan: (when: string) => `Last ran ${when}`,
  neverRan: "Has never run",
  onTrial: "On trial",
  guesses: (asked: number, yes: number, no: number) =>
    `Questions: ${asked} asked, ${yes} answered yes, ${no} answered no`,

  measures: "What brAIn has measured",
  measuresHelp: "Some checks compare the house with its own past. Each waits for its measure.",
  measuresEmpty: "Nothing has been measured since Home Assistant started.",
  readiness: { collecting: "Collecting", ready: "Ready", unavailable: "Unavailable" },
  readyOn: (day: string) => `Expected to be ready on ${day}.`,

  shadow: "Checks on trial",
  shadowHelp: "A check on trial runs, but its findings are only counted here.",
  shadowEmpty: "No check is on trial.",

  settled: "Findings you have answered",
  settledEmpty: "What you mark as fixed or wrong is listed here, while that keeps it off the list.",
  endings: { fixed: "Fixed", wrong: "Wrong" },
  unsettle: "Report it again",
  unsettled: (title: string) => `Will be reported whenever brAIn sees it: ${title}`,

  ledger: "What brAIn has seen",
  since: (when: string) => `Since ${when}`,
  ledgerEmpty: "No history has been read yet.",
  daysSeen: "Days seen",
  changes: "Changes",
  presses: "By hand or voice",
  cause: "Cause",

  nearMisses: "Nearly a habit",
  nearMissesEmpty: "Nothing came close to being a proposal.",

  refusedConditions: "Automations you override that brAIn left alone",

  oneOffs: "One-offs",
  oneOffCounts: {
    queued: "Queued",
    proposed: "Proposed",
    armed: "Armed",
    overdue: "Overdue",
    fired: "Fired",
    refused: "Refused",
  },
  oneOffLimits: (armed: number, days: number) =>
    `At most ${armed} can be armed. One that has waited ${days} days also counts as overdue.`,

  runs: "Run journal",
  noModel: "No model is set up. Each run of a language model would be listed here.",
  usage: (model: string, used: string, limit: string) =>
    `The model is ${model}. Tokens counted today: ${used} of ${limit}.`,
  runsEmpty: "It has not been asked anything yet.",
  purposes: { one_off: "One-off", analysis: "Analysis" },
  tokensUnknown: "tokens not reported",
  runId: (id: string) => `Run ${id}`,
  runAnswered: "Answered",
  runFailed: "Failed",

  scorecard: "Scorecard of proposals",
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

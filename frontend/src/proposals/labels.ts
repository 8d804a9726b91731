import { plural } from "../shared/labels";

export const labels = {
  name: "Proposals",

  try: "Try it for a week",
  enable: "Enable it",
  keep: "Keep it",
  stopTrial: "Stop the trial",
  decline: "No thanks",
  notAsShown:
    "Nothing was written: the card is no longer as it was when you chose. Check its ticks, then try again.",
  yaml: "The exact YAML",
  addByHand: "You can add it yourself. This is what brAIn would have written:",
  openAutomation: "Open automation",
  expected: (share: string) => `About ${share} of its actions should be ones you want.`,
  idleRuns: "That counts runs which change nothing, so it is not a number of presses.",

  noCause: "Home Assistant cannot see who does. If it is a person, brAIn can offer this:",
  whatYesDoes:
    "Yes adds it to “Operated by hand” and brings the card. Nothing is switched until you enable it.",

  editsAutomation: "Edits your automation",
  change: "Change it",
  removesAutomation: "Removes your automation",
  remove: "Remove it",
  before: "Firings as it is",
  after: "Firings with the change",
  unknown: "Not known",
  diff: (name: string) => `The change to “${name}”`,
  added: "Added:",
  removed: "Removed:",
  changeByHand: "You can make the change yourself. The whole automation would read:",

  note: {
    label: "Why not? (optional)",
    example: "My partner works nights",
    help: "brAIn will not offer this again.",
    confirm: "Decline",
  },
  declined: (title: string) => `Declined: ${title}`,

  onTrial: "On trial",
  trialOver: "Trial finished",
  trialProgress: "Trial progress",
  trialDay: (day: number, days: number) => `Day ${day} of ${days}`,
  trialEnds: (when: string) => `Ends ${when}`,
  trialEnded: (when: string) => `Ended ${when}`,
  pending: (count: number) => `${plural(count, "run")} too recent to grade.`,
  perEntity: "The trial, thing by thing",
  entity: "What",
  verdicts: { agreed: "Agreed", nothing: "Nothing happened", opposite: "You did the opposite" },
  routineVerdicts: {
    agreed: "Saved a press",
    nothing: "Wrong: you did nothing",
    opposite: "Wrong: you did the opposite",
  },

  readingDetail: "brAIn is looking for things that you keep doing by hand.",
  empty: "No proposals right now",
  queued: (count: number) => `Next in line (${count})`,
  queuedHelp: "Once you have tried, enabled or declined a routine, “Look again” brings the next.",
  withdrawn: (count: number) => `Withdrawn by brAIn this week (${count})`,
  brought: (titles: string[], queued: boolean) =>
    `${queued ? "The list is full, so this waits in line" : "Now on offer"}: ${titles.join("; ")}`,
  nearMisses: (count: number) => `Nearly a habit (${count})`,
  waitingCount: (count: number) => `${plural(count, "proposal")} waiting for your answer`,
};

export const stripLabels = {
  looks: {
    saved: "Press saved",
    wrong: "Wrong",
    left: "Left to you",
    opposite: "You did the opposite",
  },
  totals: { saved: "saved", wrong: "wrong", left: "left to you" },
  elsewhere: (count: number, all: boolean) => `(${all ? "" : `${count} `}at other hours)`,
  moment: (early: boolean) => (early ? "It runs a little early, to be there first" : "It runs"),
  band: "In time to save your press",
  length: (minutes: number) => (minutes % 60 ? `${Math.round(minutes)} min` : `${minutes / 60} h`),
  earlier: (length: string) => `${length} earlier`,
  later: (length: string) => `${length} later`,
  kinds: { unseen: "Could not see", off_day: "Does not apply", upcoming: "Still to come" },
  at: (time: string) => `at ${time}`,
  around: (moment: string) => `Your presses, day by day, around its run ${moment}.`,
  byTheClock: "Your presses, by day and time of day.",
  record: (saved: number, presses: number, wrong: number) =>
    `It would have saved ${saved} of ${plural(presses, "press", "presses")}, ` +
    `and ${wrong ? `been wrong ${plural(wrong, "time")}` : "never been wrong"}.`,
  unseen: (count: number) => `brAIn could not see ${plural(count, "day")}.`,
  table: "Day by day",
  day: "Day",
};

export const cardLabels = {
  name: "brAIn proposals",
  description: "Automations that brAIn offers from your habits, with the evidence for each.",
  limit: "Most proposals to show",
  compact: "Leave out the day-by-day picture",
};

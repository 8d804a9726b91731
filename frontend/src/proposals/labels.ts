import { plural } from "../shared/labels";

export const labels = {
  name: "Proposals",

  try: "Try it for a week",
  enable: "Enable it",
  keep: "Keep it",
  decline: "No thanks",
  yaml: "The exact YAML",
  addByHand: "You can add it yourself. This is what brAIn would have written:",
  openAutomation: "Open automation",
  expected: (share: string) => `Expect it to match what you do about ${share} of the time.`,

  outlasted:
    "It would not have fired when you got there first, so the picture leaves those times out.",

  editsRule: "Edits your rule",
  change: "Change it",
  removesRule: "Removes your rule",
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
  pending: (count: number) => `${plural(count, "firing")} too recent to grade.`,
  perEntity: "The trial, thing by thing",
  entity: "What",
  verdicts: { agreed: "Agreed", nothing: "Nothing happened", opposite: "You did the opposite" },

  readingDetail: "brAIn is looking for things that you keep doing by hand.",
  empty: "No proposals right now",
  queued: (count: number) => `Next in line (${count})`,
  queuedHelp: "Once you have tried, enabled or declined a routine, “Look again” brings the next.",
  withdrawn: (title: string, reason: string) => `Withdrawn: ${title}. ${reason}`,
  brought: (titles: string[], queued: boolean) =>
    `${queued ? "The list is full, so this waits in line" : "Now on offer"}: ${titles.join("; ")}`,
  nearMisses: (count: number) => `Nearly a habit (${count})`,
  waitingCount: (count: number) => `${plural(count, "proposal")} waiting for your answer`,
};

export const stripLabels = {
  press: "You, by hand",
  opposite: "You did the opposite",
  firing: "Would have fired",
  band: (length: string, onlyAfter: boolean) => `Within ${length}${onlyAfter ? " after" : ""}`,
  length: (minutes: number) => (minutes % 60 ? `${Math.round(minutes)} min` : `${minutes / 60} h`),
  earlier: (length: string) => `${length} earlier`,
  later: (length: string) => `${length} later`,
  matched: "Kept the habit",
  missed: "Missed",
  unreplayed: "Not replayed",
  kinds: { unseen: "Could not see", off_day: "Does not apply", upcoming: "Still to come" },
  around: (time: string) => `around ${time}`,
  summary: (moment: string, matched: number, counted: number, unseen: number) =>
    `Your presses ${moment}, day by day. You kept the habit on ${matched} of ` +
    `${plural(counted, "day")}.` +
    (unseen ? ` brAIn could not see ${plural(unseen, "other day")}.` : ""),
  table: "Day by day",
  day: "Day",
  none: "None",
  oppositeAt: (time: string) => `${time} (the opposite)`,
};

export const cardLabels = {
  name: "brAIn proposals",
  description: "Automations that brAIn offers from your habits, with the evidence for each.",
  limit: "Most proposals to show",
  compact: "Leave out the day-by-day picture",
};

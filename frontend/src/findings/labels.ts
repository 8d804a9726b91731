import { plural } from "../shared/labels";

export const labels = {
  name: "Findings",

  severities: { info: "Info", warning: "Warning", serious: "Serious", critical: "Critical" },
  firstSeen: (ago: string) => `first seen ${ago}`,
  fromAnalyst: "from the analyst",
  open: "Show me",
  named: (label: string, title: string) => `${label}: ${title}`,
  members: (count: number) => `What this covers (${count})`,
  membersUnlisted: (count: number) => `And ${count} more.`,
  membersHelp: (count: number) =>
    `Your answer settles ${count === 1 ? "this one" : `these ${count}`}. Any that come later are still reported.`,

  fixed: "I've fixed it",
  wrong: "Wrong",
  note: {
    label: "Why is it wrong? (optional)",
    example: "It is meant to be that way",
    help: "brAIn will not report this again.",
    confirm: "Mark as wrong",
  },
  back: (title: string) => `Back on the list: ${title}`,

  snooze: "Snooze",
  snoozeFor: "Snooze for",
  spans: { day: "A day", week: "A week", month: "A month" },
  snoozedFor: (span: string, title: string) => `Snoozed for ${span.toLowerCase()}: ${title}`,
  snoozed: (count: number) => `Snoozed (${count})`,
  until: (when: string) => `until ${when}`,
  bringBack: "Bring back",

  guess: (until: string) => `brAIn is not sure · open until ${until}`,
  yes: "Yes",
  no: "No",
  guessAnswered: "Your answer is in brAIn's memory.",

  waitingCount: (count: number) => `${plural(count, "finding")} waiting for your answer`,
  unchecked: "The house has not been checked yet",
  allBlind: "No check could look",
  clear: (ran: number) => `${plural(ran, "check")} ran and found nothing`,
  clearBut: (ran: number) => `${plural(ran, "check")} ran and found nothing more`,
  clearDetail: "What you have already answered is left out.",
  onlySnoozed: (count: number) => `${plural(count, "finding is", "findings are")} snoozed.`,
  onlyLesser: (floor: string) => `Nothing at the level “${floor}” or above`,
  blind: (count: number) => `${plural(count, "check")} could not look`,

  scorecard: "How each check has done",
  scorecardHelp: "A check that is often wrong in your house can be turned off in brAIn's options.",
  columns: { check: "Check", open: "Open", fixed: "Fixed", wrong: "Wrong" },
};

export const cardLabels = {
  name: "brAIn findings",
  description: "What brAIn has found broken in your house, to fix, dismiss or snooze.",
  floor: "Lowest severity to show",
  limit: "Most findings to show",
};

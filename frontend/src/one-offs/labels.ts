const UNDERSTOOD = "brAIn understood";

export const labels = {
  pill: "One-off",
  said: "You said",
  understood: UNDERSTOOD,
  /** "The next time…" needs another label where there will be no next time. */
  readings: {
    queued: UNDERSTOOD,
    armed: UNDERSTOOD,
    fired: "What it was armed to do",
    refused: "As a one-off, it would have meant",
  },
  replay: "Checked against your history",
  whyNot: "Why not",

  checkStates: {
    queued: "Queued",
    armed: "Armed",
    overdue: "Overdue",
    fired: "It fired",
    failed: "It failed",
    refused: "Not armed",
  },
  usually: {
    queued: "brAIn is working out what this means.",
    armed: "Waiting for its moment. It runs once, then turns itself off.",
    fired: "It has run, and stays in your automations until you remove it.",
    refused: null,
  },
  asked: (when: string) => `Asked ${when}`,
  armed: (when: string) => `Armed ${when}`,
  fired: (when: string) => `Fired ${when}`,

  remove: "Remove",
  show: "Show the automation",
  dismissed: (sentence: string) => `Dismissed: ${sentence}`,
};

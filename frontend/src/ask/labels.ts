export const labels = {
  label: "Ask brAIn",
  example: "Tell me when the door opens",
  question: "Why is the hall so cold?",
  help: "Something to do once, scenes for a room, or a question about the house.",
  send: "Ask",
  below: {
    one_off: "Taken as a one-off. Its card is below.",
    scenes: "Sent to the scene designer. Its card is below.",
    analyst: "Sent to the analyst. Its card is below.",
  },
  open: { proposals: "Open Proposals", insights: "Open Insights" },
};

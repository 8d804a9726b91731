export const labels = {
  label: "Ask brAIn",
  example: "Tell me when the door opens",
  help: "Something to do once, scenes for a room, or a question about the house.",
  send: "Ask",
  open: { proposals: "Open Proposals", insights: "Open Insights" },
};

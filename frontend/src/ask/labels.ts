export const labels = {
  label: "Ask brAIn",
  example: "Tell me when the door opens",
  help: "Something to do once, scenes for a room, or a question about the house.",
  send: "Ask",
  routes: {
    one_off: "Taken as a one-off.",
    scenes: "Sent to the scene designer.",
    analyst: "Sent to the analyst.",
  },
  seeOn: { proposals: "See it on Proposals", insights: "See it on Insights" },
};

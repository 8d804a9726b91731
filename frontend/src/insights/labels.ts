export const labels = {
  name: "Insights",

  empty: "No insights yet",
  noModel: "The analyst is off",
  purpose: "It answers questions about your house, and looks for faults that the checks miss.",
  setUp: "Set up a model",
  where:
    "On that page, a key goes under Reconfigure in the ⋮ menu, and an AI Task entity under the cog.",
  analyse: "Review the house",
  model: (name: string) => `Model: ${name}`,
  nextReview: (when: string) => `Next review ${when}`,

  review: "A review of the house",
  scheduled: "A scheduled review of the house",
  running: "The analyst is reading the house. You can leave this page.",
  failed: "No answer",
  findings: "Reported as findings",
  guesses: "Questions for you",
  leftOut: "Left out",
  answer: "Answer on Findings",
  dismissed: (title: string) => `Dismissed: ${title}`,
};

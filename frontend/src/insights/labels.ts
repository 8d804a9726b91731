export const labels = {
  name: "Insights",

  empty: "No insights yet",
  noModel: "The analyst needs a model",
  setUp: "Set up a model",
  analyse: "Analyse the house",
  answeredBy: (model: string) => `Answered by ${model}`,

  wholeHouse: "A look at the whole house",
  running: "The analyst is reading the house. You can leave this page.",
  failed: "No answer",
  findings: "Reported as findings",
  guesses: "Questions for you",
  answer: "Answer on Findings",
  dismissed: (title: string) => `Dismissed: ${title}`,
};

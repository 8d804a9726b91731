import { plural } from "../shared/labels";

export const labels = {
  name: "Capture",
  switch: "Capture the analyst's runs",
  records: "Each analysis is kept as one file, which a prompt can be scored against. It holds:",
  recorded: [
    "your question and all that the model was told, with brAIn's memory and your notes",
    "the id, name, aliases, area, state and readings of every entity that it could have looked up, including who is at home",
    "the history that it looked up, its answer and the cost",
    "later, the ending that you give each finding (fixed or wrong), and your notes and answers",
  ],
  where: (limit: number) =>
    `What looks like a secret is removed first. The newest ${limit} are kept in .cache/brain/captures in your configuration folder, where a file editor or a network share can see them. brAIn sends them nowhere. A backup made by Home Assistant Core leaves that folder out; one made by the Supervisor has not been tested.`,

  off: "Nothing has been captured.",
  noModel: "No model is set up, so there is no run to capture.",
  waiting: "Nothing yet. The next analysis will be listed here.",
  kept: "Capture is off. These files stay, and your answers are still added to them.",
  readFirst: "The files hold real names, so view one before you share it.",

  damaged: "A file that brAIn cannot read",
  endings: (endings: number, findings: number) =>
    `${endings} of ${plural(findings, "finding")} answered`,
  noFindings: "No findings to answer",
  ended: "Has an ending",
  notEnded: "No ending",
  size: (kilobytes: string) => `${kilobytes} kB`,

  view: "View",
  hide: "Hide",
  file: "The file, as it is on disk",
  export: "Export",
  delete: "Delete",
  sure: "Delete this file? There is no Undo.",
  confirm: "Delete it",
  deleted: (title: string) => `Capture deleted: ${title}`,
};

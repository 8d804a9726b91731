export const labels = {
  name: "Report for a bug",
  help: "One text to attach to a bug, with faults first. What looks like a secret is removed, and brAIn sends it nowhere. Readings and times of day remain even with names hidden, so read it before you share it.",
  hideNames: "Hide names",
  make: "View the report",
  again: "Refresh",
  text: "The report",
  download: "Download",
  filename: "brain-report.txt",
};

export const labels = {
  loading: "Loading…",
  waiting: "Waiting for brAIn",
  waitingDetail:
    "This fills in by itself once brAIn is running. If it does not, check brAIn under Settings, Devices & services.",
  adminOnly: "Only administrators can see this",
  adminOnlyDetail: "brAIn shows who does what at home, and can change automations.",
  failed: "brAIn could not load this",
  retry: "Try again",
  noAnswer: "Home Assistant did not answer. Check the connection, then try again.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Selected. Copy it with your keyboard or menu.",
  dismiss: "Dismiss",
  undo: "Undo",
  earlier: (count: number) => `${count} earlier`,
  cancel: "Cancel",
  starting: "Waiting for Home Assistant to start",
  reading: "Reading your history",
  unloaded: "brAIn is not running",
  unloadedDetail: "Check brAIn under Settings, Devices & services.",
  lookAgain: "Look again",
  lastLooked: (when: string) => `Last looked ${when}`,
  more: (count: number) => `${count} more in brAIn`,
  ago: (time: string) => `${time} ago`,
  justNow: "just now",
  updated: "brAIn has been updated.",
  reload: "Reload the page",
  gaps: (count: number) => `Times brAIn could not see (${count})`,
  gap: (start: string, end: string) => `${start} to ${end}`,
  tokens: (count: string) => `${count} tokens`,
  all: "All",
  pages: "Pages",
  newer: "Newer",
  older: "Older",
  range: (first: string, last: string, total: string) => `${first} to ${last} of ${total}`,
};

export const optionLabels = {
  title: "Title",
  hideWhenEmpty: "Hide when there is nothing to answer",
  unknown: (name: string, known: string[]) =>
    `Unknown option "${name}". The options are: ${known.join(", ")}.`,
  bad: (name: string, expected: string) => `The option "${name}" must be ${expected}.`,
  text: "text",
  flag: "true or false",
  count: "a whole number, 1 or more",
  oneOf: (values: string[]) => `one of ${values.join(", ")}`,
};

/** "1 day", "2 days". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

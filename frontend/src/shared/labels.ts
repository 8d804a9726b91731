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
  updated: "brAIn has been updated.",
  reload: "Reload the page",
  gaps: (count: number) => `Times brAIn could not see (${count})`,
  gap: (start: string, end: string) => `${start} to ${end}`,
  all: "All",
  pages: "Pages",
  newer: "Newer",
  older: "Older",
  range: (first: string, last: string, total: string) => `${first} to ${last} of ${total}`,
};

/** "1 day", "2 days". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

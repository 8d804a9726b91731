export const labels = {
  name: "brAIn",
  menu: "Sidebar toggle",
  tabs: "brAIn pages",
  waiting: (tab: string, count: number) => `${tab}, ${count} waiting`,
  settings: "brAIn settings",
};

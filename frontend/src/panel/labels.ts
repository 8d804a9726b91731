export const labels = {
  name: "brAIn",
  menu: "Sidebar toggle",
  tabs: "brAIn pages",
  settings: "brAIn settings",
};

export const labels = {
  name: "Memory",
  heading: "What brAIn remembers",
  purpose:
    "Facts about your home that no sensor shows. Your notes on findings and proposals, and your answers to brAIn's questions, are kept here. Changing them changes nothing in the house.",
  add: "Add something to remember",
  example: "The garage freezer is off all winter",
  remember: "Remember",
  remembered: "Added to memory.",
  empty: "Nothing is remembered yet.",
  edit: "Edit as text",
  text: "Memory as text, one fact on each line",
  save: "Save",
  saved: "Memory saved.",
  stale:
    "Memory changed while you were editing, so your text cannot be saved yet. Nothing that you typed is lost.",
  added: "Added since",
  removed: "Removed since",
  merge: "Bring these changes into my text",
};

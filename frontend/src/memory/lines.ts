// The document is free text. brAIn writes lines such as "2026-12-01: a fact".
const DATED = /^(\d{4}-\d{2}-\d{2}):\s*(.+)$/;

export interface Line {
  date?: string;
  text: string;
}

export interface Changes {
  added: string[];
  removed: string[];
}

function split(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim());
}

export function parse(text: string): Line[] {
  return split(text).map((line) => {
    const [, date, fact] = DATED.exec(line) ?? [];
    // Date.parse takes 31 February for a day in March.
    const real = date && new Date(date).toJSON()?.startsWith(date);
    return real && fact ? { date, text: fact } : { text: line };
  });
}

export function changes(before: string, after: string): Changes {
  return {
    added: without(split(after), split(before)),
    removed: without(split(before), split(after)),
  };
}

/** Make someone else's changes to a draft. A line that the draft has reworded stays. */
export function merge(draft: string, { added, removed }: Changes): string {
  const kept = without(draft.trimEnd().split("\n"), removed);
  return [...kept, ...without(added, kept), ""].join("\n").replace(/^\n/, "");
}

/** Take one copy out for each of `others`. */
function without(lines: string[], others: string[]): string[] {
  const left = [...lines];
  for (const other of others) {
    const place = left.indexOf(other);
    if (place >= 0) left.splice(place, 1);
  }
  return left;
}

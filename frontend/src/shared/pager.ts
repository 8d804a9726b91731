import { html, nothing, type TemplateResult } from "lit";

import { button } from "./controls";
import type { Formats } from "./formats";
import { labels } from "./labels";

interface Pages {
  offset: number;
  size: number;
  total: number;
  turn: (offset: number) => unknown;
}

/** Steps through a list that runs from newest to oldest. Absent while one page holds it all. */
export function pager(
  { offset, size, total, turn }: Pages,
  formats: Formats,
): TemplateResult | typeof nothing {
  if (total <= size && !offset) return nothing;
  const last = Math.min(offset + size, total);
  return html`<nav class="inline spread" aria-label=${labels.pages}>
    ${button({ label: labels.newer, disabled: !offset, onClick: () => turn(offset - size) })}
    <span class="secondary small" role="status">
      ${labels.range(formats.number(offset + 1), formats.number(last), formats.number(total))}
    </span>
    ${button({ label: labels.older, disabled: last >= total, onClick: () => turn(offset + size) })}
  </nav>`;
}

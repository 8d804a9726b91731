import { html, nothing, type TemplateResult } from "lit";

import { disclosure } from "./controls";
import type { Formats } from "./formats";
import { labels } from "./labels";

export interface Gap {
  start: string;
  end: string;
}

/** The times that brAIn could not see, folded away. Absent when there are none. */
export function gapList(gaps: Gap[], formats: Formats): TemplateResult | typeof nothing {
  if (!gaps.length) return nothing;
  const lines = gaps.map(
    ({ start, end }) =>
      html`<li>${labels.gap(formats.dateTime(start), formats.dateTime(end))}</li>`,
  );
  return disclosure(
    labels.gaps(gaps.length),
    html`<ul>
      ${lines}
    </ul>`,
  );
}

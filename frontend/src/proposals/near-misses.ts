import { html, type TemplateResult } from "lit";

import type { NearMiss } from "./api";

/** What is not on offer, each with the reason. */
export function nearMisses(misses: Pick<NearMiss, "title" | "reason">[]): TemplateResult {
  return html`<ul class="stack">
    ${misses.map(
      ({ title, reason }) =>
        html`<li>
          <p>${title}</p>
          <p class="secondary">${reason}</p>
        </li>`,
    )}
  </ul>`;
}

import { html, type TemplateResult } from "lit";

import type { NearMiss } from "./api";

/** Patterns that fell short of a proposal, each with the floor that it missed. */
export function nearMisses(misses: NearMiss[]): TemplateResult {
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

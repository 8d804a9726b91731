// What was said and what was made of it stand apart, so that a misreading can be seen.
import { css, html, nothing, type TemplateResult } from "lit";

import { labels } from "./labels";

/** The user's own sentence, as the heading of its row. */
export function said(sentence: string): TemplateResult {
  return html`<div class="said">
    <p class="secondary small">${labels.said}</p>
    <h3 id="title" tabindex="-1">${sentence}</h3>
  </div>`;
}

/** Each text under its own label. A part without a text is left out. */
export function parts(
  all: [label: string, text: string | null][],
): TemplateResult | typeof nothing {
  const present = all.filter(([, text]) => text);
  if (!present.length) return nothing;
  return html`<dl class="parts">
    ${present.map(
      ([label, text]) =>
        html`<div>
          <dt class="secondary small">${label}</dt>
          <dd>${text}</dd>
        </div>`,
    )}
  </dl>`;
}

export const partStyles = css`
  .said {
    flex: 1;
    min-width: 0;
  }
  .said + .pill {
    align-self: start;
  }
  .parts {
    display: grid;
    gap: 8px;
  }
  .parts div {
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
`;

// What a routine's card and a wall-switch question both show of it.
import { css, html, nothing, type TemplateResult } from "lit";

import type { Formats } from "../shared/formats";
import type { Routine } from "./api";
import { labels } from "./labels";

const STEP_ICONS = ["mdi:location-enter", "mdi:location-exit"];

export function heading({ title, outline }: Routine): string {
  return outline?.heading ?? title;
}

/** A room's two steps, one to a line. Together they are too long for a heading. */
export function steps({ outline }: Routine): TemplateResult | typeof nothing {
  if (!outline) return nothing;
  return html`<ul class="steps">
    ${outline.steps.map(
      (step, index) => html`<li><ha-icon .icon=${STEP_ICONS[index]}></ha-icon>${step}</li>`,
    )}
  </ul>`;
}

export function expectation(share: number | null, formats: Formats): unknown {
  if (share === null) return nothing;
  return html`<p class="expected">${labels.expected(formats.percent(share))}</p>`;
}

export const routineStyles = css`
  .steps li {
    display: flex;
    gap: 10px;
    padding-block: 2px;
    font-weight: 500;
  }
  .steps ha-icon {
    display: flex;
    color: var(--accent);
    --mdc-icon-size: 20px;
  }
  .expected {
    margin-top: -8px;
    font-weight: 500;
  }
  .days :is(th, td) {
    overflow-wrap: normal;
    vertical-align: top;
  }
  .days tbody th {
    white-space: nowrap;
  }
`;

// A check's open findings and its answers, as the columns of a table.
import { html, nothing, type TemplateResult } from "lit";

import { disclosure } from "../shared/controls";
import type { Formats } from "../shared/formats";
import type { Score } from "./api";
import { labels } from "./labels";

const COUNTS = ["open", "fixed", "wrong"] as const;

/** A row for each check, which `describe` names. */
export function scoreTable<Check extends Omit<Score, "check">>(
  name: string,
  checks: Check[],
  formats: Formats,
  describe: (check: Check) => unknown,
): TemplateResult {
  return html`<table aria-label=${name}>
    <thead class="small">
      <tr>
        <th scope="col">${labels.columns.check}</th>
        ${COUNTS.map((count) => html`<th scope="col" class="count">${labels.columns[count]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${checks.map(
        (check) =>
          html`<tr>
            <th scope="row">${describe(check)}</th>
            ${COUNTS.map(
              (count) =>
                html`<td class="count ${check[count] ? "" : "secondary"}">
                  ${formats.number(check[count])}
                </td>`,
            )}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** The checks that have reported anything. */
export function scorecard(scores: Score[], formats: Formats): TemplateResult | typeof nothing {
  if (!scores.length) return nothing;
  return disclosure(
    labels.scorecard,
    html`<div class="scorecard stack">
      ${scoreTable(labels.scorecard, scores, formats, ({ label }) => label)}
      <p class="secondary">${labels.scorecardHelp}</p>
    </div>`,
  );
}

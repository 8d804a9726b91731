import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { figures } from "../../shared/controls";
import { gapList } from "../../shared/gaps";
import { labels } from "../labels";
import { Section } from "../section";

/** The ledger's counts, by cause, and its gaps. */
@customElement("brain-ledger-section")
export class LedgerSection extends Section {
  protected readonly heading = labels.ledger;

  protected renderBody(): TemplateResult {
    const { since, days_seen: days, changes, presses, causes, gaps } = this.data.ledger;
    const { formats } = this;
    if (!since) return html`<p class="secondary">${labels.ledgerEmpty}</p>`;
    const counts: [string, number][] = [
      [labels.daysSeen, days],
      [labels.changes, changes],
      [labels.presses, presses],
    ];
    return html`
      <p class="secondary">${labels.since(formats.dateTime(since))}</p>
      ${figures(counts.map(([label, value]) => [label, formats.number(value)]))}
      ${causes.length ? this.renderCauses() : nothing} ${gapList(gaps, formats)}
    `;
  }

  private renderCauses(): TemplateResult {
    return html`<table>
      <thead>
        <tr>
          <th scope="col">${labels.cause}</th>
          <th scope="col" class="count">${labels.changes}</th>
        </tr>
      </thead>
      <tbody>
        ${this.data.ledger.causes.map(
          ({ label, count }) =>
            html`<tr>
              <th scope="row">${label}</th>
              <td class="count">${this.formats.number(count)}</td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  }
}

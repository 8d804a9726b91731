import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { disclosure } from "../../shared/controls";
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
    const figures: [string, number][] = [
      [labels.daysSeen, days],
      [labels.changes, changes],
      [labels.presses, presses],
    ];
    return html`
      <p class="secondary">${labels.since(formats.dateTime(since))}</p>
      <dl>
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt class="secondary small">${label}</dt>
              <dd>${formats.number(value)}</dd>
            </div>`,
        )}
      </dl>
      ${causes.length ? this.renderCauses() : nothing}
      ${gaps.length ? disclosure(labels.gaps(gaps.length), this.renderGaps()) : nothing}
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

  private renderGaps(): TemplateResult {
    const { formats } = this;
    return html`<ul>
      ${this.data.ledger.gaps.map(
        ({ start, end }) =>
          html`<li>${labels.gap(formats.dateTime(start), formats.dateTime(end))}</li>`,
      )}
    </ul>`;
  }

  static override styles = [
    Section.styles,
    css`
      dl {
        display: grid;
        grid-template-columns: repeat(3, 1fr);
        gap: 8px;
      }
      dl div {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      dd {
        font-size: var(--ha-font-size-xl, 20px);
      }
      .count {
        padding-inline-end: 0;
        font-variant-numeric: tabular-nums;
        text-align: end;
        white-space: nowrap;
      }
      tbody tr:last-child > * {
        border: none;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { progress } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Trial, Verdict } from "./api";
import { labels } from "./labels";

const DAY_MS = 86_400_000;
const VERDICTS: [Verdict, icon: string][] = [
  ["agreed", "mdi:check-circle"],
  ["nothing", "mdi:minus-circle-outline"],
  ["opposite", "mdi:close-circle"],
];

/** How far a trial has got, and its verdicts so far. */
@customElement("brain-trial")
export class TrialReport extends BrainElement {
  @property({ attribute: false }) trial!: Trial;
  /** Whether it is a routine's, whose verdicts speak of presses. */
  @property({ type: Boolean }) routine = false;

  protected override render(): TemplateResult {
    const { started, ends, finished, pending, reason, summary, agreed, entities } = this.trial;
    const length = Date.parse(ends) - Date.parse(started);
    const elapsed = Math.max(Date.now() - Date.parse(started), 0);
    const days = Math.round(length / DAY_MS);
    const day = Math.min(Math.floor(elapsed / DAY_MS) + 1, days);
    const end = this.formats.dateTime(ends);
    return html`<div class="stack">
      <div class="inline spread">
        <strong>${finished ? labels.trialOver : labels.trialDay(day, days)}</strong>
        <span class="secondary small">
          ${finished ? labels.trialEnded(end) : labels.trialEnds(end)}
        </span>
      </div>
      ${progress(labels.trialProgress, finished ? 1 : elapsed / length)}
      <p>${summary} ${reason && !summary.includes(reason) ? reason : nothing}</p>
      ${agreed === null ? nothing : this.renderVerdicts()}
      ${agreed !== null && entities.length ? this.renderEntities() : nothing}
      ${pending ? html`<p class="secondary small">${labels.pending(pending)}</p>` : nothing}
    </div>`;
  }

  private get names(): Record<Verdict, string> {
    return this.routine ? labels.routineVerdicts : labels.verdicts;
  }

  private renderVerdicts(): TemplateResult {
    return html`<ul class="inline">
      ${VERDICTS.map(
        ([verdict, icon]) =>
          html`<li>
            <ha-icon class=${verdict} .icon=${icon}></ha-icon>
            ${this.names[verdict]} <strong>${this.trial[verdict]}</strong>
          </li>`,
      )}
    </ul>`;
  }

  /** The columns are headed by the marks that the totals above explain. */
  private renderEntities(): TemplateResult {
    const headings = VERDICTS.map(([verdict, icon]) => {
      const name = this.names[verdict];
      return html`<th scope="col" class="count" aria-label=${name} title=${name}>
        <ha-icon class=${verdict} .icon=${icon}></ha-icon>
      </th>`;
    });
    const rows = this.trial.entities.map(
      (entity) =>
        html`<tr>
          <th scope="row">${entity.name}</th>
          ${VERDICTS.map(([verdict]) => html`<td class="count">${entity[verdict]}</td>`)}
        </tr>`,
    );
    return html`<table aria-label=${labels.perEntity}>
      <thead>
        <tr>
          <th scope="col">${labels.entity}</th>
          ${headings}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        padding: 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      .stack {
        gap: 8px;
      }
      strong {
        font-weight: 500;
      }
      ul.inline {
        gap: 4px 16px;
      }
      li,
      ha-icon {
        display: flex;
        align-items: center;
        gap: 6px;
        --mdc-icon-size: 18px;
      }
      th.count {
        width: 48px;
      }
      th ha-icon {
        justify-content: end;
      }
      .agreed {
        color: var(--good);
      }
      .nothing {
        color: var(--secondary-text-color);
      }
      .opposite {
        color: var(--bad);
      }
    `,
  ];
}

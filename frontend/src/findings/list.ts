import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Action } from "../shared/action";
import { button, disclosure } from "../shared/controls";
import { RowList } from "../shared/row-list";
import { showUndone } from "../shared/toasts";
import { atLeast, type FindingsData, bringBack, type Finding, type Severity, TOPIC } from "./api";
import { blindSpots, emptyNotice } from "./empty";
import "./guess";
import { labels } from "./labels";
import "./row";
import { scorecard } from "./scorecard";

/** The guesses and findings, then what is snoozed and what could not be checked. */
@customElement("brain-finding-list")
export class FindingList extends RowList<FindingsData> {
  @property({ attribute: false }) floor?: Severity;
  /** The ids of the guesses to leave out. */
  @property({ attribute: false }) omit: string[] = [];

  protected readonly name = labels.name;
  protected readonly topic = TOPIC;
  private readonly waking = new Action(this);

  constructor() {
    super("brain-guess, brain-finding");
  }

  protected renderData(data: FindingsData): TemplateResult {
    const { hass } = this;
    const { findings, status } = data;
    const guesses = data.guesses.filter(({ id }) => !this.omit.includes(id));
    const shown = atLeast(findings, this.floor).slice(0, this.limit);
    const notes = [
      this.renderSnoozed(data.snoozed),
      blindSpots(status, !shown.length),
      this.embedded ? nothing : scorecard(data.scorecard ?? [], this.formats),
    ];
    return html`
      <p class="unseen-text" role="status">
        ${findings.length ? labels.waitingCount(findings.length) : ""}
      </p>
      ${repeat(
        guesses,
        ({ id }) => id,
        (guess) =>
          this.frame(
            html`<brain-guess
              .hass=${hass}
              .guess=${guess}
              @brain-answered=${this.answered}
            ></brain-guess>`,
          ),
      )}
      ${repeat(
        shown,
        ({ id }) => id,
        (finding) =>
          this.frame(
            html`<brain-finding
              .hass=${hass}
              .finding=${finding}
              @brain-answered=${this.answered}
            ></brain-finding>`,
          ),
      )}
      ${shown.length ? nothing : this.frame(emptyNotice(data, this.floor))}
      ${this.renderFooter(status, shown.length, findings.length, notes)}
    `;
  }

  private renderSnoozed(snoozed: Finding[]): TemplateResult | typeof nothing {
    if (!snoozed.length) return nothing;
    const rows = repeat(
      snoozed,
      ({ id }) => id,
      ({ id, title, severity, snoozed_until: until }) =>
        html`<li class="snoozed">
          <div>
            <p>${title}</p>
            <p class="secondary small">
              ${labels.severities[severity]} ·
              ${until && labels.until(this.formats.dateTime(until))}
            </p>
          </div>
          ${button({
            label: labels.bringBack,
            name: labels.named(labels.bringBack, title),
            busy: this.waking.running === id,
            onClick: () => this.wake(id, title),
          })}
        </li>`,
    );
    return disclosure(
      labels.snoozed(snoozed.length),
      html`${this.waking.renderFailure()}
        <ul class="stack">
          ${rows}
        </ul>`,
    );
  }

  private async wake(id: string, title: string): Promise<void> {
    await this.waking.run(id, async () => {
      await bringBack(this.hass, id);
      showUndone(id, labels.back(title), TOPIC);
    });
  }

  static override styles = [
    RowList.styles,
    css`
      summary {
        margin-inline-start: -6px;
      }
      details ul {
        padding-bottom: 8px;
        padding-inline-start: 18px;
      }
      .scorecard {
        padding: 0 12px 8px 18px;
      }
      .snoozed {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
      }
    `,
  ];
}

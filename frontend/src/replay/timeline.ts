import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Replay } from "./api";
import { labels } from "./labels";
import { byDay, type Column, cutsOf, DAY_MINUTES, type Mark, type Stretch } from "./marks";

const HOURS = [0, 6, 12, 18, 24];
const MOST_DATES = 4;

/** A replay as a picture: days across, the time of day down. */
@customElement("brain-timeline")
export class Timeline extends BrainElement {
  @property({ attribute: false }) replay!: Replay;
  @property({ attribute: false }) columns: Column[] = [];
  @property({ attribute: false }) marks: Mark[] = [];

  protected override render(): TemplateResult {
    const { columns, formats, replay } = this;
    const marks = new Map(columns.map(({ date }): [string, TemplateResult[]] => [date, []]));
    for (const mark of this.marks) {
      const { date, minute } = formats.place(mark.at);
      marks.get(date)?.push(this.renderMark(mark, minute));
    }
    const [whole] = cutsOf(replay).sort((a, b) => Date.parse(b.since) - Date.parse(a.since));
    const undrawn = whole && byDay(replay.start, whole.since, formats);
    const step = Math.ceil(columns.length / MOST_DATES);
    return html`
      <div
        class="chart small secondary"
        dir="ltr"
        role="img"
        aria-label="${replay.summary} ${labels.picture}"
      >
        <div class="times">
          ${HOURS.map((hour) => html`<span>${formats.clock("00:00", hour * 60)}</span>`)}
        </div>
        <div class="plot">
          ${columns.map(
            ({ date, asked, unseen }, i) =>
              html`<div class="day" title=${formats.day(date, "short")}>
                ${shade(isWeekend(date) ? "asked weekend" : "asked", asked)}
                ${shade("undrawn", undrawn?.get(date))}
                ${unseen.map((stretch) => shade("unseen", stretch))} ${marks.get(date)}
                ${i % step === Math.floor((step - 1) / 2) ? html`<span class="date">${formats.day(date)}</span>` : nothing}
              </div>`,
          )}
        </div>
      </div>
      ${this.renderLegend(undrawn !== undefined)}
    `;
  }

  private renderMark(mark: Mark, minute: number): TemplateResult {
    return html`<i
      class="mark ${lookOf(mark)}"
      style="top: ${percent(minute)}"
      title="${this.formats.dateTime(mark.at)}&#10;${mark.trigger}&#10;${mark.verdict}"
    ></i>`;
  }

  /** Names only what is in the picture. */
  private renderLegend(cut: boolean): TemplateResult {
    const looks = new Set<string>(this.marks.map(lookOf));
    if (this.columns.some(({ unseen }) => unseen.length)) looks.add("unseen");
    if (this.columns.some(({ date }) => isWeekend(date))) looks.add("weekend");
    if (cut) looks.add("undrawn");
    const entries = Object.entries({
      fired: labels.fired,
      stopped: labels.byConditions,
      dropped: labels.byMode,
      unseen: labels.unseen,
      undrawn: labels.undrawn,
      weekend: labels.weekend,
    });
    return html`<ul class="inline small secondary" aria-hidden="true">
      ${entries.map(([look, label]) =>
        looks.has(look) ? html`<li><i class="key ${look}"></i>${label}</li>` : nothing,
      )}
    </ul>`;
  }

  // Each mark differs in shape as well as in colour.
  static override styles = [
    baseStyles,
    css`
      :host {
        forced-color-adjust: none;
      }
      .chart {
        display: flex;
        gap: 8px;
        padding: 8px 0 28px;
      }
      .times {
        display: flex;
        flex-direction: column;
        justify-content: space-between;
        line-height: 0;
        text-align: end;
        white-space: nowrap;
      }
      .plot {
        display: flex;
        flex: 1;
        gap: min(2px, 0.4%);
        min-width: 0;
        height: 264px;
        background: linear-gradient(var(--divider-color) 1px, transparent 0) 0 0 / 100% 25%;
      }
      .day {
        position: relative;
        flex: 1;
      }
      .day > * {
        position: absolute;
      }
      .date {
        top: calc(100% + 6px);
        left: 50%;
        white-space: nowrap;
        translate: -50%;
      }
      .shade {
        width: 100%;
        border-radius: 3px;
      }
      .asked {
        background: var(--quiet-fill);
      }
      .weekend {
        background: color-mix(in srgb, var(--primary-text-color) 11%, transparent);
      }
      .unseen {
        min-height: 2px;
        background: var(--hatch) var(--card-background-color);
      }
      .undrawn {
        background: radial-gradient(var(--accent) 0.8px, transparent 1px) 0 0 / 5px 5px;
      }
      .mark {
        left: 50%;
        width: clamp(6px, 70%, 9px);
        aspect-ratio: 1;
        translate: -50% -50%;
      }
      .fired {
        z-index: 1;
        border-radius: 50%;
        background: var(--accent);
      }
      .stopped {
        border: 1.5px solid var(--ha-color-on-warning-quiet, var(--warning-color));
        rotate: 45deg;
        scale: 0.9;
      }
      .dropped {
        border: 1.5px solid var(--secondary-text-color);
        border-radius: 50%;
      }
      ul.inline {
        gap: 2px 14px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      .key {
        width: 9px;
        height: 9px;
      }
      .key:is(.unseen, .undrawn, .weekend) {
        width: 12px;
        height: 12px;
      }
    `,
  ];
}

function lookOf({ outcome }: Mark): string {
  return typeof outcome === "number" ? "stopped" : outcome;
}

function isWeekend(date: string): boolean {
  return new Date(date).getUTCDay() % 6 === 0;
}

function percent(minutes: number): string {
  return `${(minutes / DAY_MINUTES) * 100}%`;
}

function shade(look: string, stretch?: Stretch): TemplateResult | typeof nothing {
  if (!stretch) return nothing;
  const [from, to] = stretch;
  return html`<i
    class="shade ${look}"
    style="top: ${percent(from)}; height: ${percent(to - from)}"
  ></i>`;
}

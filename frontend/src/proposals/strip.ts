import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Strip, StripDay } from "./api";
import { stripLabels as labels } from "./labels";
import { stripStyles } from "./strip-styles";
import { dayOutcome, firingsText, pressesText } from "./strip-text";

/** The evidence as a picture: days across, minutes around the habit's time down. */
@customElement("brain-strip")
export class StripChart extends BrainElement {
  @property({ attribute: false }) strip!: Strip;

  protected override render(): TemplateResult {
    const { anchor, label, reach, band, days } = this.strip;
    const { formats } = this;
    const counted = days.filter((day) => day.kind === "counted");
    const summary = labels.summary(
      label ?? labels.around(formats.clock(anchor)),
      counted.filter((day) => day.matched).length,
      counted.length,
      days.filter((day) => day.kind === "unseen").length,
    );
    const [above, below] = band.map((minutes) => Math.max(1 - minutes / reach, 0) * 50);
    const ends = new Set([days[0], days.at(-1)]);
    return html`
      <div class="chart small secondary" dir="ltr" role="img" aria-label=${summary}>
        <div class="times">${this.axis.map((text) => html`<span>${text}</span>`)}</div>
        <div class="plot">
          <div class="band" style="inset-block: ${above}% ${below}%"></div>
          ${days.map((day) => this.renderDay(day))}
        </div>
        <div class="dates">
          ${[...ends].map((day) => day && html`<span>${formats.day(day.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `;
  }

  /** The top, the middle and the bottom. A moment that moves has no clock time. */
  private get axis(): string[] {
    const { anchor, label, reach } = this.strip;
    if (label === null) return [-reach, 0, reach].map((by) => this.formats.clock(anchor, by));
    const length = labels.length(reach);
    return [labels.earlier(length), label, labels.later(length)];
  }

  private renderDay(day: StripDay): TemplateResult {
    const { formats } = this;
    const tip = [
      `${formats.day(day.date, "short")}: ${dayOutcome(day)}`,
      `${labels.press}: ${pressesText(day, formats)}`,
      `${labels.firing}: ${firingsText(day, formats)}`,
    ].join("\n");
    return html`<div class="day ${day.kind}" title=${tip}>
      ${isUnreplayed(day) ? this.renderMark("unreplayed", 0) : nothing}
      ${day.firings.map(({ offset }) => this.renderMark("firing", offset))}
      ${day.presses.map(({ offset, opposite }) =>
        this.renderMark(opposite ? "opposite" : "press", offset),
      )}
      ${day.kind === "counted" ? html`<i class="tally ${tally(day)}"></i>` : nothing}
    </div>`;
  }

  private renderMark(kind: string, offset: number): TemplateResult {
    const down = Math.min(Math.max(offset / this.strip.reach, -1), 1) * 50 + 50;
    return html`<i class="mark ${kind}" style="top: ${down}%"></i>`;
  }

  /** Names only what is in the picture. */
  private renderLegend(): TemplateResult {
    const { days, band } = this.strip;
    const [before, after] = band;
    const presses = days.flatMap((day) => day.presses);
    const counted = days.filter((day) => day.kind === "counted");
    const entries: [look: string, label: string, present: boolean][] = [
      ["press", labels.press, presses.some((press) => !press.opposite)],
      ["opposite", labels.opposite, presses.some((press) => press.opposite)],
      ["firing", labels.firing, days.some((day) => day.firings.length > 0)],
      ["unreplayed", labels.unreplayed, days.some(isUnreplayed)],
      ["band", labels.band(labels.length(after), before < after), true],
      ["matched", labels.matched, counted.some((day) => day.matched)],
      ["missed", labels.missed, counted.some((day) => !day.matched)],
      ...Object.entries(labels.kinds).map(([kind, label]): [string, string, boolean] => [
        kind,
        label,
        days.some((day) => day.kind === kind),
      ]),
    ];
    return html`<ul class="legend small secondary" aria-hidden="true">
      ${entries.map(([look, label, present]) =>
        present ? html`<li><i class="key ${look}"></i>${label}</li>` : nothing,
      )}
    </ul>`;
  }

  static override styles = [baseStyles, stripStyles];
}

function isUnreplayed(day: StripDay): boolean {
  return day.kind === "counted" && !day.replayed;
}

function tally(day: StripDay): string {
  return day.matched ? "matched" : "missed";
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Strip, StripDay } from "./api";
import { stripLabels as labels } from "./labels";
import { type Axis, axisOf, marksOf } from "./strip-marks";
import { stripStyles } from "./strip-styles";
import { dayText } from "./strip-text";

// With more marks than this on a day, the picture is taller and its marks are smaller.
const CROWD = 6;
const MOSTLY = 0.75;

/** The presses that a routine would have saved, and its mistakes: days across, time down. */
@customElement("brain-strip")
export class StripChart extends BrainElement {
  @property({ attribute: false }) strip!: Strip;

  protected override render(): TemplateResult {
    const { formats, strip } = this;
    const { timed, days } = strip;
    const axis = axisOf(strip, formats);
    const crowded = days.some((day) => marksOf(day).length > CROWD);
    const ends = new Set([days[0], days.at(-1)]);
    return html`
      ${this.renderTotals()}
      <div
        class="chart small secondary ${timed ? "timed" : ""} ${crowded ? "crowded" : ""}"
        dir="ltr"
        role="img"
        aria-label=${this.summary}
      >
        <div class="times">${axis.ticks.map((text) => html`<span>${text}</span>`)}</div>
        <div class="plot">
          ${timed ? this.renderMoment() : nothing} ${days.map((day) => this.renderDay(day, axis))}
        </div>
        <div class="dates">
          ${[...ends].map((day) => day && html`<span>${formats.day(day.date)}</span>`)}
        </div>
      </div>
      ${this.renderLegend()}
    `;
  }

  private get summary(): string {
    const { timed, anchor, label, saved, unwanted, presses, days } = this.strip;
    const moment = label ?? labels.at(this.formats.clock(anchor));
    const unseen = days.filter(({ kind }) => kind === "unseen").length;
    return [
      timed ? labels.around(moment) : labels.byTheClock,
      labels.record(saved, presses, unwanted),
      ...(unseen ? [labels.unseen(unseen)] : []),
    ].join(" ");
  }

  /** The key to the three marks that matter, with how many there are of each. */
  private renderTotals(): TemplateResult {
    const { saved, unwanted, presses, days } = this.strip;
    const drawn = days.flatMap(marksOf).filter(([look]) => look === "left").length;
    const elsewhere = presses - saved - drawn;
    const total = (look: keyof typeof labels.totals, count: number, note = ""): TemplateResult =>
      html`<li>
        <i class="key ${look}"></i><strong>${this.formats.number(count)}</strong>
        ${labels.totals[look]} ${note}
      </li>`;
    return html`<ul class="legend totals" aria-hidden="true">
      ${total("saved", saved)} ${total("wrong", unwanted)}
      ${total("left", presses - saved, elsewhere > 0 ? labels.elsewhere(elsewhere, !drawn) : "")}
    </ul>`;
  }

  private renderMoment(): TemplateResult {
    const { band, reach } = this.strip;
    const [above, below] = band.map((minutes) => Math.max(1 - minutes / reach, 0) * 50);
    return html`<div class="band" style="inset-block: ${above}% ${below}%"></div>
      <div class="moment"></div>`;
  }

  private renderDay(day: StripDay, { down }: Axis): TemplateResult {
    return html`<div class="day ${day.kind}" title=${dayText(day, this.formats)}>
      ${marksOf(day).map(
        ([look, mark]) => html`<i class="mark ${look}" style="top: ${down(mark) * 100}%"></i>`,
      )}
    </div>`;
  }

  /** Names only what is in the picture. */
  private renderLegend(): TemplateResult {
    const { timed, days } = this.strip;
    const presses = days.flatMap((day) => day.presses);
    const saved = presses.filter((press) => press.saved);
    const early = saved.filter(({ offset }) => offset > 0).length > saved.length * MOSTLY;
    const entries: [look: string, label: string, present: boolean][] = [
      ["moment", labels.moment(early), timed],
      ["band", labels.band, timed],
      ["opposite", labels.looks.opposite, presses.some(({ opposite }) => opposite)],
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

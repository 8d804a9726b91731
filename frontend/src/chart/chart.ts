import { css, html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import type { Hass } from "../ha/hass";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Chart, Line } from "./api";
import { type Axis, timeAxis, valueAxis } from "./axes";

/** From a moment and a value to a point of a path. */
type Plot = (at: string, value: number) => string;

// In pixels: the chart is drawn at its real size, so that text and lines are never scaled.
const HEIGHT = 160;
const TOP = 24;
const BOTTOM = HEIGHT - 22;
const RIGHT_MARGIN = 6;
const LETTER_WIDTH = 7;
const TICK_ROOM = 62;

/** The chart of something that has one. */
export function evidence(hass: Hass, chart: Chart | null): TemplateResult | typeof nothing {
  return chart ? html`<brain-chart .hass=${hass} .chart=${chart}></brain-chart>` : nothing;
}

/** Lines over time, with a band behind them and a moment marked. */
@customElement("brain-chart")
export class EvidenceChart extends BrainElement {
  @property({ attribute: false }) chart!: Chart;
  /** Zero while it is folded away. */
  @state() private width = 0;

  private readonly observer = new ResizeObserver(() => (this.width = this.clientWidth));

  override connectedCallback(): void {
    super.connectedCallback();
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
  }

  protected override render(): TemplateResult {
    const { description, lines, band, band_label, moment, moment_label } = this.chart;
    const values = [
      ...lines.flatMap(({ points }) => points.flatMap(([, value]) => value ?? [])),
      ...band.flatMap(([, low, high]) => [low, high]),
    ];
    if (!values.length) return html`<p class="secondary small">${description}</p>`;
    return html`<svg class="plot small" role="img" aria-label=${description} height=${HEIGHT}>
        ${this.width ? this.renderPlot(values) : nothing}
      </svg>
      <ul class="inline secondary small" aria-hidden="true">
        ${lines.map(({ role, label }) => key(role, "M1,6H21", label))}
        ${band.length ? key("band", "M0,0H22V12H0Z", band_label) : nothing}
        ${moment ? key("moment", pin(11, 0, 12), moment_label) : nothing}
      </ul>`;
  }

  private renderPlot(values: number[]): TemplateResult {
    const { formats, width } = this;
    const { unit, lines, band, moment } = this.chart;
    const up = valueAxis(values, formats);
    const left = Math.max(...up.ticks.map(({ label }) => label.length)) * LETTER_WIDTH + 8;
    const right = width - RIGHT_MARGIN;
    const moments = [...lines.flatMap(({ points }) => points), ...band].map(([at]) => at);
    const along = timeAxis(
      [...moments, ...(moment ? [moment] : [])].map(Date.parse),
      Math.max((right - left) / TICK_ROOM, 2),
      formats,
    );
    const [x, y] = [scale(along, left, right), scale(up, BOTTOM, TOP)];
    const plot: Plot = (at, value) => `${x(Date.parse(at))},${y(value)}`;
    return svg`<text y="12">${unit}</text>
      ${up.ticks.map(
        ({ at, label }) => svg`<path class="grid" d="M${left},${y(at)}H${right}" />
          <text x=${left - 6} y=${y(at) + 4} text-anchor="end">${label}</text>`,
      )}
      ${along.ticks.map(({ at, label }) => {
        const half = (label.length * LETTER_WIDTH) / 2;
        const middle = Math.min(Math.max(x(at), half), width - half);
        return svg`<path class="grid" d="M${x(at)},${TOP}V${BOTTOM + 4}" />
          <text x=${middle} y=${HEIGHT - 5} text-anchor="middle">${label}</text>`;
      })}
      ${band.length ? svg`<path class="band" d=${outline(band, plot)} />` : nothing}
      ${moment ? svg`<path class="moment" d=${pin(x(Date.parse(moment)), TOP - 8, BOTTOM)} />` : nothing}
      ${lines.map((line) => svg`<path class=${line.role} d=${trace(line, plot)} />`).reverse()}`;
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        max-width: 640px;
      }
      .plot {
        display: block;
        width: 100%;
        direction: ltr;
      }
      text {
        fill: var(--secondary-text-color);
      }
      path {
        fill: none;
        stroke-linecap: round;
        stroke-linejoin: round;
      }
      .grid {
        stroke: var(--divider-color);
        shape-rendering: crispEdges;
      }
      .band {
        fill: color-mix(in srgb, var(--primary-color) 22%, transparent);
      }
      .reading {
        stroke: var(--accent);
        stroke-width: 2;
      }
      .model {
        stroke: var(--primary-text-color);
        stroke-width: 1.5;
        stroke-dasharray: 5 5;
      }
      .limit {
        stroke: var(--bad);
        stroke-width: 2.5;
        stroke-dasharray: 0 5;
      }
      .moment {
        fill: var(--secondary-text-color);
        stroke: var(--secondary-text-color);
      }
      ul.inline {
        gap: 2px 14px;
        margin-top: 4px;
      }
      li {
        display: flex;
        align-items: center;
        gap: 6px;
      }
      li svg {
        flex: none;
      }
    `,
  ];
}

function scale({ from, to }: Axis, start: number, end: number): (value: number) => number {
  return (value) => Math.round((start + ((value - from) / (to - from)) * (end - start)) * 10) / 10;
}

/** Each stretch begins with a stroke of no length, so that a point between two gaps is a dot. */
function trace({ points }: Line, plot: Plot): string {
  return points
    .map(([at, value], index) => {
      if (value === null) return "";
      const joined = typeof points[index - 1]?.[1] === "number";
      return joined ? `L${plot(at, value)}` : `M${plot(at, value)}h0`;
    })
    .join("");
}

function outline(band: Chart["band"], plot: Plot): string {
  const highs = band.map(([at, , high]) => plot(at, high));
  const lows = band.map(([at, low]) => plot(at, low)).reverse();
  return `M${[...highs, ...lows].join("L")}Z`;
}

/** An upright line under an arrowhead. */
function pin(x: number, top: number, bottom: number): string {
  return `M${x - 3},${top}h6l-3,5ZM${x},${top}V${bottom}`;
}

function key(look: string, shape: string, label: string | null): TemplateResult | typeof nothing {
  if (!label) return nothing;
  return html`<li>
    <svg width="22" height="12"><path class=${look} d=${shape} /></svg>${label}
  </li>`;
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";

import { tick } from "../playbooks/api";
import { Ticks } from "../proposals/ticks";
import { BrainElement } from "../shared/element";
import { baseStyles } from "../shared/styles";
import type { Cell, Design, Light } from "./api";
import { labels } from "./labels";

// For a bulb whose colour cannot be set.
const PLAIN_WHITE = [255, 244, 224];
// The dimmest swatch keeps this much of its colour, or it would read as off.
const DIMMEST = 0.7;

/** A tick box per light, a swatch per mood, and the lights that were left out. */
@customElement("brain-swatches")
export class Swatches extends BrainElement {
  @property() proposalId = "";
  @property({ attribute: false }) design!: Design;

  private readonly ticks = new Ticks(this);

  protected override render(): TemplateResult {
    const { moods, lights, skipped } = this.design;
    const rows = repeat(
      lights,
      ({ entity_id: id }) => id,
      (light) => this.renderLight(light),
    );
    return html`<table aria-label=${labels.table}>
        <thead>
          <tr>
            <th scope="col">${labels.light}</th>
            ${moods.map(({ label }) => html`<th scope="col" class="mood">${label}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
      ${this.ticks.renderFailure()}
      ${
        skipped.length
          ? html`<ul class="secondary">
              ${skipped.map(({ name, reason }) => html`<li>${labels.skipped(name, reason)}</li>`)}
            </ul>`
          : nothing
      }`;
  }

  private renderLight({ entity_id: id, name, ticked, doubt, cells }: Light): TemplateResult {
    const shown = this.ticks.shown(id, ticked);
    return html`<tr>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            .checked=${live(shown)}
            @change=${({ target }: Event) => this.tick(id, (target as HTMLInputElement).checked)}
          />
          <span
            >${name}
            ${doubt ? html`<span class="doubt secondary small">${doubt}</span>` : nothing}</span
          >
        </label>
      </th>
      ${
        shown
          ? cells.map((cell) => this.renderCell(cell))
          : html`<td class="mood secondary" colspan=${cells.length}>${labels.leftAlone}</td>`
      }
    </tr>`;
  }

  private tick(id: string, ticked: boolean): void {
    this.ticks.set(id, ticked, () => tick(this.hass, this.proposalId, id, ticked));
  }

  private renderCell({ on, rgb, brightness_pct: percent, label }: Cell): TemplateResult {
    const level = DIMMEST + ((1 - DIMMEST) * (percent ?? 100)) / 100;
    const colour = (rgb ?? PLAIN_WHITE).map((part) => Math.round(part * level));
    const figure = percent === null ? labels.on : this.formats.percent(percent / 100);
    return html`<td class="mood" title=${label}>
      <span
        class="swatch ${on ? "" : "off"}"
        role="img"
        aria-label=${label}
        style=${styleMap({ background: on ? `rgb(${colour.join()})` : undefined })}
      ></span>
      <span class="secondary small" aria-hidden="true">${on ? figure : labels.off}</span>
    </td>`;
  }

  static override styles = [
    baseStyles,
    css`
      .mood {
        width: 17%;
        padding-inline: 2px;
        text-align: center;
        white-space: nowrap;
      }
      th.mood {
        font-size: var(--ha-font-size-s, 12px);
      }
      .swatch {
        display: block;
        width: 32px;
        height: 32px;
        margin: auto;
        border: 1px solid var(--divider-color);
        border-radius: 50%;
        forced-color-adjust: none;
      }
      .swatch.off {
        border: 2px dashed var(--secondary-text-color);
      }
      label {
        display: flex;
        align-items: center;
        gap: 8px;
        /* As tall as a swatch with its figure, so that a tick moves no row. */
        min-height: 56px;
        cursor: pointer;
      }
      input {
        flex: none;
        width: 18px;
        height: 18px;
        margin: 0;
        accent-color: var(--accent);
      }
      .doubt {
        display: block;
      }
      ul {
        margin-top: 8px;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import type { Gap } from "../shared/gaps";
import { BrainElement } from "../shared/element";
import { Formats } from "../shared/formats";
import { baseStyles } from "../shared/styles";
import type { Activity, Change } from "./api";
import { labels } from "./labels";

const ICONS: Record<string, string> = {
  person: "mdi:account",
  voice: "mdi:microphone",
  automation: "mdi:robot",
  script: "mdi:script-text",
  scene: "mdi:palette",
  program: "mdi:api",
  brain: "mdi:brain",
  echo: "mdi:link-variant",
};

export function gapText({ start, end }: Gap, formats: Formats): string {
  const word = (moment: string): string =>
    formats.place(moment).minute ? formats.time(moment) : labels.midnight;
  return labels.gap(word(start), word(end));
}

/** A page of changes, newest first, with the unseen time where it falls between them. */
@customElement("brain-activity-list")
export class ActivityList extends BrainElement {
  @property({ attribute: false }) activity!: Activity;

  protected override get formats(): Formats {
    return new Formats(this.hass, "profile");
  }

  protected override render(): TemplateResult {
    const { rows } = this.activity;
    return html`<ul aria-label=${labels.changes}>
      ${rows.map((row, i) => html`${this.renderChange(row)}${this.renderGaps(row, rows[i + 1])}`)}
    </ul>`;
  }

  private renderChange({ at, entity_id: entityId, name, ...change }: Change): TemplateResult {
    return html`<li class=${change.cause}>
      <ha-icon .icon=${ICONS[change.cause] ?? "mdi:help"}></ha-icon>
      <div>
        <p>
          <button type="button" @click=${() => fire(this, "hass-more-info", { entityId })}>
            ${name}
          </button>
          <span class="secondary" aria-hidden="true">→</span> ${change.state_label}
        </p>
        <p class="secondary small">${change.who}</p>
      </div>
      <time class="secondary small" datetime=${at}>${this.formats.time(at, "2-digit")}</time>
    </li>`;
  }

  private renderGaps(newer: Change, older?: Change): unknown {
    if (!older) return nothing;
    const [from, to] = [Date.parse(older.at), Date.parse(newer.at)];
    return this.activity.gaps
      .filter(({ start, end }) => from <= Date.parse(start) && Date.parse(end) <= to)
      .reverse()
      .map((gap) => html`<li class="gap secondary"><i></i>${gapText(gap, this.formats)}</li>`);
  }

  static override styles = [
    baseStyles,
    css`
      li {
        position: relative;
        display: flex;
        align-items: center;
        gap: 12px;
        padding: 8px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      li > div {
        flex: 1;
      }
      ha-icon,
      i {
        display: flex;
        flex: none;
        width: 36px;
        height: 36px;
        padding: 8px;
        border-radius: 50%;
        background: var(--quiet-fill);
        color: var(--secondary-text-color);
        --mdc-icon-size: 20px;
      }
      i {
        background: var(--hatch);
      }
      :is(.person, .voice) ha-icon {
        background: color-mix(in srgb, var(--primary-color) 18%, transparent);
        color: var(--accent);
      }
      .echo {
        color: var(--secondary-text-color);
      }
      .echo ha-icon {
        background: none;
      }
      button {
        padding: 0;
        border: none;
        background: none;
        color: inherit;
        font: inherit;
        font-weight: 500;
        text-align: start;
        cursor: pointer;
      }
      /* The whole row opens the entity. */
      button::after {
        position: absolute;
        inset: 0;
        content: "";
      }
      button:hover {
        text-decoration: underline;
      }
      time {
        font-variant-numeric: tabular-nums;
        white-space: nowrap;
      }
    `,
  ];
}

import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { button } from "./controls";
import { labels } from "./labels";
import type { NotLoaded } from "./server-data";
import { baseStyles } from "./styles";

/** What stands in for a list: a heading with its explanation, under an icon or a spinner. */
@customElement("brain-notice")
export class Notice extends LitElement {
  @property() icon?: string;
  @property() heading = "";

  protected override render(): TemplateResult {
    return html`
      <div class="picture">
        ${this.icon ? html`<ha-icon .icon=${this.icon}></ha-icon>` : html`<i class="spinner"></i>`}
      </div>
      <div role="status"><h3>${this.heading}</h3></div>
      <slot class="secondary"></slot>
    `;
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 8px;
        max-width: 560px;
        margin: 0 auto;
        padding: 24px 16px;
        text-align: center;
      }
      .picture {
        display: flex;
        align-items: center;
        height: 40px;
        color: var(--secondary-text-color);
        font-size: 24px;
        --mdc-icon-size: 40px;
      }
      ha-icon {
        display: flex;
      }
    `,
  ];
}

export function notice(heading: string, content: unknown = nothing, icon?: string): TemplateResult {
  return html`<brain-notice .heading=${heading} .icon=${icon}>${content}</brain-notice>`;
}

export function unloaded(): TemplateResult {
  return notice(labels.unloaded, html`<p>${labels.unloadedDetail}</p>`, "mdi:power-plug-off");
}

/** Say why there is no data to show. */
export function absence(state: NotLoaded, retry: () => unknown): TemplateResult {
  switch (state.is) {
    case "loading":
      return notice(labels.loading);
    case "waiting":
      return notice(labels.waiting, html`<p>${labels.waitingDetail}</p>`);
    case "forbidden":
      return notice(labels.adminOnly, html`<p>${labels.adminOnlyDetail}</p>`, "mdi:lock-outline");
    case "failed":
      return notice(
        labels.failed,
        html`<p>${state.message}</p>
          ${button({ label: labels.retry, look: "tonal", onClick: retry })}`,
        "mdi:alert-circle-outline",
      );
  }
}

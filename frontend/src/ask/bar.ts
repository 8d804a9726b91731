import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { Action, remark } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { fieldStyles, typed } from "../shared/fields";
import { RetainedValue } from "../shared/retained-value";
import { baseStyles } from "../shared/styles";
import { ask, type AskResult } from "./api";
import { labels } from "./labels";

const MAX_LENGTH = 300;
const COUNT_FROM = 240;
const TABS = { one_off: "proposals", scenes: "proposals", analyst: "insights" } as const;

/** Takes a sentence, and says where it went. Fires `brain-designed` with a scene design's id. */
@customElement("brain-ask-bar")
export class AskBar extends BrainElement {
  /** The path of the tab that it stands on, to which it needs no link. */
  @property() tab = "";
  @state() private routed?: AskResult;

  private readonly text = new RetainedValue(this, () => "ask", "");
  private readonly action = new Action(this);

  protected override render(): TemplateResult {
    const { routed, action } = this;
    const text = this.text.value;
    return html`
      <label for="text">${labels.label}</label>
      <div class="field">
        <input
          id="text"
          autocomplete="off"
          enterkeyhint="send"
          aria-describedby="help"
          placeholder=${this.tab === TABS.analyst ? labels.question : labels.example}
          .value=${text}
          @input=${this.onInput}
          @keydown=${({ key, isComposing }: KeyboardEvent) => key === "Enter" && !isComposing && this.send()}
        />
        ${button({
          label: labels.send,
          look: "filled",
          busy: action.running !== undefined,
          disabled: !text.trim(),
          onClick: () => this.send(),
        })}
      </div>
      <p id="help" class="inline spread secondary small">
        <span>${labels.help}</span>
        ${text.length < COUNT_FROM ? nothing : html`<span>${text.length}/${MAX_LENGTH}</span>`}
      </p>
      ${action.renderFailure()}
      <div role="status">${routed ? this.renderRouted(routed) : nothing}</div>
    `;
  }

  private renderRouted({ route, message }: AskResult): TemplateResult {
    const tab = TABS[route];
    if (tab === this.tab) return remark(labels.below[route], "mdi:arrow-down");
    return html`<div class="alert">
      <ha-icon icon="mdi:arrow-right"></ha-icon>
      <span>${message} <a class="roomy" href="/brain/${tab}">${labels.open[tab]}</a></span>
    </div>`;
  }

  private onInput(event: Event): void {
    this.text.value = typed(event);
    this.routed = undefined;
  }

  private async send(): Promise<void> {
    const text = this.text.value;
    if (!text.trim()) return;
    await this.action.run("ask", async () => {
      this.routed = await ask(this.hass, text.trim());
      if (this.text.value === text) this.text.value = "";
      const { proposal_id: id } = this.routed;
      if (id) this.dispatchEvent(new CustomEvent("brain-designed", { detail: id }));
    });
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      :host {
        padding: 12px 16px;
      }
      label {
        font-weight: 500;
      }
      .field {
        display: flex;
        align-items: center;
        gap: 8px;
        margin: 4px 0;
      }
      input {
        min-width: 0;
        text-overflow: ellipsis;
      }
      .alert {
        margin-top: 8px;
      }
      a {
        white-space: nowrap;
      }
    `,
  ];
}

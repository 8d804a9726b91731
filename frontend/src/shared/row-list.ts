import { css, type CSSResultGroup, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import { Action } from "./action";
import { button } from "./controls";
import { BrainElement } from "./element";
import { FocusKeeper } from "./focus";
import { labels } from "./labels";
import { absence } from "./notice";
import { type ListData, type PassStatus, runChecks } from "./pass";
import type { LoadState } from "./server-data";
import { baseStyles } from "./styles";
import { showToast, type Toast } from "./toasts";

/** Rows that wait for an answer, on a tab or in a card. Fires `brain-retry`. */
export abstract class RowList<Data extends ListData> extends BrainElement {
  @property({ attribute: false }) list!: LoadState<Data>;
  /** Inside a dashboard card, rows are ruled off. Elsewhere each is a card of its own. */
  @property({ type: Boolean }) embedded = false;
  @property({ attribute: false }) limit?: number;

  protected abstract readonly name: string;
  /** The topic of its toasts, and the path of its tab. */
  protected abstract readonly topic: string;
  private readonly action = new Action(this);

  constructor(rowSelector: string) {
    super();
    new FocusKeeper(this, rowSelector, () => this.renderRoot.querySelector(".list"));
  }

  protected abstract renderData(data: Data): TemplateResult;

  protected override render(): TemplateResult {
    const { list } = this;
    return html`<div
      class="list ${this.embedded ? "embedded" : "stack"}"
      tabindex="-1"
      role="group"
      aria-label=${this.name}
    >
      ${
        list.is === "loaded"
          ? this.renderData(list.data)
          : this.frame(absence(list, () => fire(this, "brain-retry")))
      }
    </div>`;
  }

  protected frame(content: unknown): TemplateResult {
    return this.embedded
      ? html`<div class="ruled">${content}</div>`
      : html`<ha-card>${content}</ha-card>`;
  }

  protected renderFooter(
    status: PassStatus,
    shown: number,
    total: number,
    notes: unknown,
  ): TemplateResult {
    const canLook = status.phase === "ready" || shown || this.action.running;
    return html`<footer class="stack">
      ${this.action.renderFailure()}
      ${total > shown ? html`<a class="more" href="/brain/${this.topic}">${labels.more(total - shown)}</a>` : nothing}
      ${notes} ${canLook ? this.renderLookAgain(status) : nothing}
    </footer>`;
  }

  protected answered({ detail: toast }: CustomEvent<Toast>): void {
    showToast({ ...toast, topic: this.topic });
  }

  private renderLookAgain({ last_pass: last, phase }: PassStatus): TemplateResult {
    const when = last ? labels.lastLooked(this.formats.dateTime(last)) : nothing;
    return html`<div class="inline spread">
      <span class="secondary small">${phase === "ready" ? when : labels[phase]}</span>
      ${button({
        label: labels.lookAgain,
        busy: this.action.running !== undefined,
        onClick: () => this.action.run("look", () => runChecks(this.hass)),
      })}
    </div>`;
  }

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      .list {
        position: relative;
        outline-offset: -2px;
      }
      .ruled + .ruled,
      .embedded footer:has(*) {
        border-top: 1px solid var(--divider-color);
      }
      footer:has(*) {
        padding-inline: 16px 4px;
      }
      footer.stack {
        gap: 4px;
      }
      .embedded footer:has(*) {
        padding-block: 4px;
      }
      .more {
        padding-block: 10px;
      }
      .embedded footer > :is(p, .alert) {
        margin-top: 8px;
      }
    `,
  ];
}

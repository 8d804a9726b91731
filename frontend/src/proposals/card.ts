import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { listInPicker } from "../ha/cards";
import { fire } from "../ha/hass";
import { BrainElement } from "../shared/element";
import { outdated } from "../shared/outdated";
import { Remote } from "../shared/remote";
import { baseStyles } from "../shared/styles";
import "../shared/toaster";
import { OpenToasts } from "../shared/toasts";
import { board } from "./api";
import { assertConfig, type CardConfig, configForm } from "./card-config";
import { cardLabels, labels } from "./labels";
import "./list";

const TAG = "brain-proposals-card";

// Heights in the masonry view's units of 50 pixels.
const FRAME_SIZE = 2;
const ROW_SIZE = 9;
const COMPACT_ROW_SIZE = 5;

/** The proposals on a dashboard. */
@customElement(TAG)
export class ProposalsCard extends BrainElement {
  /** Set by Home Assistant while the dashboard or the card is being edited. */
  @property({ type: Boolean }) preview = false;
  @state() private config: CardConfig = {};

  /** Asks Home Assistant to keep a hidden card on the page, where it can hear of a proposal. */
  readonly connectedWhileHidden = true;

  private readonly board = new Remote(this, board);
  private readonly toasts = new OpenToasts(this);

  static getConfigForm(): typeof configForm {
    return configForm;
  }

  static getStubConfig(): CardConfig {
    return { title: labels.name };
  }

  setConfig(config: object): void {
    assertConfig(config);
    this.config = config;
  }

  getCardSize(): number {
    const rows = this.board.data?.proposals.slice(0, this.config.max_proposals).length ?? 0;
    const size = rows * (this.config.compact ? COMPACT_ROW_SIZE : ROW_SIZE);
    return FRAME_SIZE + Math.max(size, FRAME_SIZE);
  }

  getGridOptions(): object {
    return { columns: 12, min_columns: 9, rows: "auto" };
  }

  protected override render(): TemplateResult {
    const { title, compact, max_proposals: limit } = this.config;
    return html`<ha-card tabindex="-1" @brain-toast=${this.focusToast}>
      ${title ? html`<h2>${title}</h2>` : nothing} ${outdated(this.hass)}
      <brain-proposal-list
        embedded
        .hass=${this.hass}
        .board=${this.board.state}
        .compact=${compact ?? false}
        .limit=${limit}
        @brain-retry=${() => this.board.refresh()}
      ></brain-proposal-list>
      <brain-toaster .hass=${this.hass}></brain-toaster>
    </ha-card>`;
  }

  protected override updated(): void {
    const hidden = Boolean(this.config.hide_when_empty) && !this.preview && this.isEmpty;
    if (hidden !== this.hidden) {
      this.hidden = hidden;
      fire(this, "card-visibility-changed", { value: !hidden });
    }
  }

  /** Being unable to look is not emptiness, and neither is an Undo that can still be pressed. */
  private get isEmpty(): boolean {
    const { state, data } = this.board;
    const blind = ["failed", "waiting"].includes(state.is) || data?.status.phase === "unloaded";
    return !blind && !data?.proposals.length && !this.toasts.all.length;
  }

  private async focusToast(): Promise<void> {
    await this.updateComplete;
    await this.renderRoot.querySelector("brain-toaster")?.focusNewest();
  }

  static override styles = [
    baseStyles,
    css`
      ha-card {
        display: flow-root;
      }
      h2 {
        padding: 16px 16px 0;
        color: var(--ha-card-header-color, var(--primary-text-color));
        font-size: var(--ha-card-header-font-size, var(--ha-font-size-2xl, 24px));
        font-weight: 400;
      }
      .alert {
        margin: 16px 16px 0;
      }
      brain-toaster {
        margin: 0 8px;
      }
    `,
  ];
}

listInPicker({ type: TAG, name: cardLabels.name, description: cardLabels.description });

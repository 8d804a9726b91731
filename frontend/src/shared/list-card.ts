import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";

import { fire } from "../ha/hass";
import type { CardConfig, ConfigForm } from "./card-config";
import { BrainElement } from "./element";
import { outdated } from "./outdated";
import type { ListData } from "./pass";
import type { ServerData } from "./server-data";
import { baseStyles } from "./styles";
import "./toaster";
import { OpenToasts } from "./toasts";

// In the masonry view's units of 50 pixels.
const FRAME_SIZE = 2;

/** A dashboard card around one of brAIn's lists. */
export abstract class ListCard<
  Data extends ListData,
  Config extends CardConfig,
> extends BrainElement {
  /** Set by Home Assistant while the dashboard or the card is being edited. */
  @property({ type: Boolean }) preview = false;
  @state() protected config: Partial<Config> = {};

  /** Asks Home Assistant to keep a hidden card on the page, where it can hear of a new row. */
  readonly connectedWhileHidden = true;

  protected abstract readonly list: ServerData<Data>;
  protected abstract readonly form: ConfigForm;
  protected abstract readonly topic: string;
  private readonly toasts = new OpenToasts(this);

  setConfig(config: Config): void {
    this.form.assertConfig(config);
    this.config = config;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const holder = (this.getRootNode() as Partial<ShadowRoot>).host;
    this.toggleAttribute("sample", holder?.localName === "hui-card-picker");
  }

  /** How many rows to show. In the card picker, one gives the idea. */
  protected limited(configured?: number): number | undefined {
    return this.hasAttribute("sample") ? 1 : configured;
  }

  getCardSize(): number {
    const { data } = this.list;
    return FRAME_SIZE + Math.max(data ? this.rowsSize(data) : 0, FRAME_SIZE);
  }

  getGridOptions(): object {
    return { columns: 12, min_columns: 9, rows: "auto" };
  }

  /** The height of the rows on show, in units of 50 pixels. */
  protected abstract rowsSize(data: Data): number;

  protected abstract renderList(): TemplateResult;

  protected hasNothingToSay(data: Data): boolean {
    return data.status.phase !== "unloaded" && !this.rowsSize(data);
  }

  protected override render(): TemplateResult {
    const { title } = this.config;
    return html`<ha-card
      tabindex="-1"
      @brain-toast=${this.focusToast}
      @brain-retry=${() => this.list.refresh()}
    >
      ${title ? html`<h2>${title}</h2>` : nothing} ${outdated(this.hass)} ${this.renderList()}
      <brain-toaster .hass=${this.hass} .topic=${this.topic}></brain-toaster>
    </ha-card>`;
  }

  protected override updated(): void {
    const hidden = Boolean(this.config.hide_when_empty) && !this.preview && this.isEmpty;
    if (hidden !== this.hidden) {
      this.hidden = hidden;
      fire(this, "card-visibility-changed", { value: !hidden });
    }
  }

  /** Being unable to look is not emptiness, and neither is an Undo that can still be clicked. */
  private get isEmpty(): boolean {
    const { state, data } = this.list;
    const silent = data ? this.hasNothingToSay(data) : !["failed", "waiting"].includes(state.is);
    return silent && !this.toasts.about(this.topic).length;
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
      :host([sample]) ha-card {
        max-height: 320px;
        overflow: hidden;
        mask-image: linear-gradient(#000 270px, transparent 320px);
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

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Action } from "./action";
import { button, iconButton } from "./controls";
import { BrainElement } from "./element";
import { FocusKeeper } from "./focus";
import { labels } from "./labels";
import { baseStyles } from "./styles";
import { closeToast, OpenToasts, showUndone, type Toast, type Undo } from "./toasts";

/** Shows the open toasts at the foot of whatever holds it, and keeps them in view. */
@customElement("brain-toaster")
export class Toaster extends BrainElement {
  @property() topic?: string;
  @state() private unfolded = false;

  private readonly toasts = new OpenToasts(this);
  private readonly action = new Action(this);

  constructor() {
    super();
    new FocusKeeper(this, ".toast", () => this.closest<HTMLElement>("[tabindex]"));
  }

  /** Put the focus on the newest toast, one Tab away from its Undo. */
  focusNewest(): Promise<void> {
    return this.focusOn(".toast:last-of-type");
  }

  protected override willUpdate(): void {
    if (this.toasts.about(this.topic).length < 2) this.unfolded = false;
  }

  protected override render(): TemplateResult {
    const all = this.toasts.about(this.topic);
    // Working down a list leaves an Undo for each row, and together they would cover it.
    const folded = this.unfolded ? [] : all.filter(({ undo }) => undo).slice(0, -1);
    return html`<div role="status" aria-atomic="false" class=${this.unfolded ? "unfolded" : ""}>
      ${repeat(
        all.filter((toast) => !folded.includes(toast)),
        (toast) => toast,
        (toast) => this.renderToast(toast, toast.undo ? folded.length : 0),
      )}
    </div>`;
  }

  private renderToast(toast: Toast, earlier: number): TemplateResult {
    const { text, undo, link } = toast;
    const { failure } = this.action;
    return html`<div class="toast inline" tabindex="-1" role="group" aria-label=${text}>
      <p>${text}</p>
      <div class="buttons">
        ${undo ? this.renderUndo(undo, toast.topic) : nothing}
        ${link ? html`<a class="button plain" href=${link.href}>${link.label}</a>` : nothing}
        ${earlier ? button({ label: labels.earlier(earlier), onClick: () => (this.unfolded = true) }) : nothing}
        ${iconButton("mdi:close", labels.dismiss, () => this.dismiss(toast))}
      </div>
      ${failure && failure.of === undo?.id ? this.action.renderFailure() : nothing}
    </div>`;
  }

  private renderUndo({ id, run }: Undo, topic?: string): TemplateResult {
    return button({
      label: labels.undo,
      busy: this.action.running === id,
      onClick: () => this.action.run(id, async () => showUndone(id, await run(this.hass), topic)),
    });
  }

  /** What is folded behind a toast goes with it. */
  private dismiss(toast: Toast): void {
    const pile = toast.undo && !this.unfolded;
    (pile ? this.toasts.about(this.topic).filter(({ undo }) => undo) : [toast]).forEach(closeToast);
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        position: sticky;
        z-index: 1;
        bottom: calc(8px + var(--safe-area-inset-bottom, 0px));
      }
      .unfolded {
        max-height: 60dvh;
        overflow-y: auto;
      }
      .toast {
        gap: 0 8px;
        max-width: 640px;
        margin: 8px auto;
        padding: 4px;
        padding-inline-start: 16px;
        border-radius: 8px;
        background: var(--ha-color-neutral-20, #363636);
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
        color: #fff;
      }
      .toast > * {
        --accent: var(--ha-color-primary-80, #b9e6fc);
      }
      p {
        flex: 1 1 200px;
        padding: 8px 0;
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        justify-content: end;
        margin-inline-start: auto;
      }
      .alert {
        width: 100%;
        margin: 0 0 8px;
        margin-inline-end: 12px;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    "brain-toaster": Toaster;
  }
}

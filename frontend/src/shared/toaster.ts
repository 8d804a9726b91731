import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { Action } from "./action";
import { button, iconButton } from "./controls";
import { undo } from "./edits";
import { BrainElement } from "./element";
import { FocusKeeper } from "./focus";
import { labels } from "./labels";
import { baseStyles } from "./styles";
import { closeToast, OpenToasts, showUndone, type Toast } from "./toasts";

/** Shows the open toasts at the foot of whatever holds it, and keeps them in view. */
@customElement("brain-toaster")
export class Toaster extends BrainElement {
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

  protected override render(): TemplateResult {
    const { all } = this.toasts;
    return html`<div role="status" aria-atomic="false">
      ${repeat(
        all,
        (toast) => toast,
        (toast) => this.renderToast(toast),
      )}
    </div>`;
  }

  private renderToast(toast: Toast): TemplateResult {
    const { text, editId, link } = toast;
    const { failure } = this.action;
    return html`<div class="toast inline" tabindex="-1" role="group" aria-label=${text}>
      <p>${text}</p>
      <div class="buttons">
        ${editId ? this.renderUndo(editId) : nothing}
        ${link ? html`<a class="button plain" href=${link.href}>${link.label}</a>` : nothing}
        ${iconButton("mdi:close", labels.dismiss, () => closeToast(toast))}
      </div>
      ${failure && failure.of === editId ? this.action.renderFailure() : nothing}
    </div>`;
  }

  private renderUndo(editId: string): TemplateResult {
    return button({
      label: labels.undo,
      busy: this.action.running === editId,
      press: () =>
        this.action.run(editId, async () => {
          showUndone(editId, (await undo(this.hass, editId)).summary);
        }),
    });
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        position: sticky;
        z-index: 1;
        bottom: calc(8px + var(--safe-area-inset-bottom, 0px));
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

import { css, type CSSResultGroup } from "lit";

import { Action } from "./action";
import { BrainElement } from "./element";
import { FocusKeeper } from "./focus";
import { baseStyles } from "./styles";
import type { Toast } from "./toasts";

/** Something to answer, under a heading that takes its focus. Fires `brain-answered` with a toast. */
export abstract class Row extends BrainElement {
  protected readonly action = new Action(this);

  constructor() {
    super();
    new FocusKeeper(this, "h3", () => null);
  }

  override focus(options?: FocusOptions): void {
    const move = (): void => this.renderRoot.querySelector("h3")?.focus(options);
    if (this.hasUpdated) move();
    else void this.updateComplete.then(move);
  }

  // The row has usually left the page by now, so only a listener on the row itself hears this.
  protected answered(toast: Toast): void {
    this.dispatchEvent(new CustomEvent("brain-answered", { detail: toast }));
  }

  static override styles: CSSResultGroup = [
    baseStyles,
    css`
      article {
        padding: 16px;
      }
      header {
        display: flex;
        align-items: center;
        gap: 12px;
      }
      header > ha-icon {
        display: flex;
        padding: 8px;
        border-radius: 50%;
        background: color-mix(in srgb, var(--row-tone, var(--primary-color)) 18%, transparent);
        color: color-mix(
          in srgb,
          var(--row-tone, var(--primary-color)) 65%,
          var(--primary-text-color)
        );
      }
    `,
  ];
}

import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";

import { button } from "./controls";
import { labels } from "./labels";
import { baseStyles } from "./styles";

/** Text shown exactly as it is, with a button that copies it. `long` wraps and scrolls. */
@customElement("brain-code")
export class Code extends LitElement {
  @property() text = "";
  @property() label = "";
  @state() private outcome = "";
  @query("pre") private block!: HTMLElement;

  protected override render(): TemplateResult {
    return html`
      <pre dir="ltr" tabindex="0" role="group" aria-label=${this.label}>${this.text}</pre>
      <div class="inline">
        <span class="secondary small" role="status">${this.outcome}</span>
        <slot></slot>
        ${button({ label: labels.copy, onClick: () => this.copy() })}
      </div>
    `;
  }

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = labels.copied;
    } catch {
      // There is no clipboard API on plain http, which is how most homes are reached.
      this.outcome = this.copySelection() ? labels.copied : labels.copyByHand;
    }
  }

  private copySelection(): boolean {
    // A selection alone would lose the last newline, so the event is given the exact text.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", this.text);
      event.preventDefault();
    };
    getSelection()?.selectAllChildren(this.block);
    document.addEventListener("copy", supply);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    if (copied) getSelection()?.removeAllRanges();
    return copied;
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      pre {
        margin: 0;
        padding: 12px 12px 4px;
        overflow-x: auto;
        font: var(--ha-font-size-s, 12px) / 1.5 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      :host([long]) pre {
        max-height: min(60dvh, 480px);
        border-bottom: 1px solid var(--divider-color);
        white-space: pre-wrap;
      }
      :host([long]) .inline {
        padding-top: 4px;
      }
      .inline {
        justify-content: end;
        padding: 0 4px 4px;
      }
    `,
  ];
}

import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { baseStyles } from "../shared/styles";
import { labels } from "./labels";

/** Unified diff lines. A change is told by its sign and its words as well as its colour. */
@customElement("brain-diff")
export class Diff extends LitElement {
  @property() text = "";
  @property() label = "";

  protected override render(): TemplateResult {
    return html`<p id="label" class="secondary small">${this.label}</p>
      <div class="scroll" dir="ltr" tabindex="0" role="group" aria-labelledby="label">
        <div class="lines">
          ${this.text
            .replace(/^@@.*\r?\n/, "")
            .trimEnd()
            .split(/\r?\n/)
            .map(line)}
        </div>
      </div>`;
  }

  static override styles = [
    baseStyles,
    css`
      .scroll {
        margin-top: 4px;
        padding: 8px 0;
        overflow-x: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
        font: var(--ha-font-size-s, 12px) / 1.6 var(--ha-font-family-code, monospace);
        user-select: text;
      }
      .lines {
        width: max-content;
        min-width: 100%;
      }
      .lines > * {
        position: relative;
        display: flex;
        padding-right: 12px;
        text-decoration: none;
      }
      .lines > ::before {
        flex: none;
        width: 24px;
        content: "";
        font-weight: 700;
        text-align: center;
      }
      code {
        min-height: 1lh;
        font: inherit;
        white-space: pre;
      }
      .unseen-text {
        user-select: none;
      }
      ins {
        background: color-mix(in srgb, var(--success-color) 18%, transparent);
      }
      .lines > ins::before {
        content: "+";
      }
      del {
        background: color-mix(in srgb, var(--error-color) 16%, transparent);
      }
      .lines > del::before {
        content: "−";
      }
      del code {
        text-decoration: line-through;
      }
    `,
  ];
}

function line(text: string): TemplateResult {
  const code = html`<code>${text.startsWith("@@") ? "…" : text.slice(1)}</code>`;
  switch (text[0]) {
    case "+":
      return html`<ins><span class="unseen-text">${labels.added}</span>${code}</ins>`;
    case "-":
      return html`<del><span class="unseen-text">${labels.removed}</span>${code}</del>`;
    default:
      return html`<div class="secondary">${code}</div>`;
  }
}

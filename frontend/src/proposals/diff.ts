import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { baseStyles } from "../shared/styles";
import { labels } from "./labels";

const HANG = 4;
const DEEPEST_HANG = 16;

/** Unified diff lines. A change is told by its sign and its words as well as its colour. */
@customElement("brain-diff")
export class Diff extends LitElement {
  @property() text = "";
  @property() label = "";

  protected override render(): TemplateResult {
    return html`<p id="label" class="secondary small">${this.label}</p>
      <div class="lines" dir="ltr" role="group" aria-labelledby="label">
        ${this.text
          .replace(/^@@.*\r?\n/, "")
          .trimEnd()
          .split(/\r?\n/)
          .map(line)}
      </div>`;
  }

  static override styles = [
    baseStyles,
    css`
      .lines {
        margin-top: 4px;
        padding: 8px 0;
        border-radius: 8px;
        background: var(--quiet-fill);
        font: var(--ha-font-size-s, 12px) / 1.6 var(--ha-font-family-code, monospace);
        user-select: text;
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
        padding-left: var(--hang);
        font: inherit;
        text-indent: calc(-1 * var(--hang));
        white-space: pre-wrap;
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
    `,
  ];
}

function line(text: string): TemplateResult {
  const yaml = text.startsWith("@@") ? "…" : text.slice(1);
  // What is wrapped hangs further in than its line began, so that it is not read as a new key.
  const hang = Math.min(yaml.search(/\S|$/) + HANG, DEEPEST_HANG);
  const code = html`<code style="--hang: ${hang}ch">${yaml}</code>`;
  switch (text[0]) {
    case "+":
      return html`<ins><span class="unseen-text">${labels.added}</span>${code}</ins>`;
    case "-":
      return html`<del><span class="unseen-text">${labels.removed}</span>${code}</del>`;
    default:
      return html`<div class="secondary">${code}</div>`;
  }
}

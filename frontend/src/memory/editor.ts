import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import { Action, problem } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { fieldStyles, typed } from "../shared/fields";
import { labels as shared } from "../shared/labels";
import { baseStyles } from "../shared/styles";
import { showToast } from "../shared/toasts";
import { type Memory, rewrite } from "./api";
import { labels } from "./labels";
import { changes, merge } from "./lines";

export interface Draft {
  /** The document from which the text started. */
  base: Memory;
  text: string;
}

/** Edits a draft in place. Fires `brain-changed` after trying to save, and `brain-close`. */
@customElement("brain-memory-editor")
export class MemoryEditor extends BrainElement {
  @property({ attribute: false }) draft!: Draft;
  @property({ attribute: false }) latest!: Memory;

  private readonly action = new Action(this);

  protected override render(): TemplateResult {
    const { draft, latest, formats } = this;
    const saving = this.action.running !== undefined;
    const stale = latest.revision !== draft.base.revision && !saving;
    return html`<div class="stack">
      <div>
        <label for="text">${labels.text}</label>
        <textarea
          id="text"
          aria-describedby="length"
          ?readonly=${saving}
          .value=${draft.text}
          @input=${(event: Event) => this.setText(typed(event))}
        ></textarea>
        <p id="length" class="secondary small">
          ${formats.number(draft.text.length)}/${formats.number(latest.limit)}
        </p>
      </div>
      ${stale ? this.renderConflict() : this.action.renderFailure()}
      <div class="inline">
        ${button({ label: labels.save, look: "filled", busy: saving, disabled: stale, onClick: () => this.save() })}
        ${button({ label: shared.cancel, disabled: saving, onClick: () => fire(this, "brain-close") })}
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    void this.focusOn("textarea");
  }

  private renderConflict(): TemplateResult {
    const found = changes(this.draft.base.text, this.latest.text);
    const catchUp = (): void => {
      this.draft.base = this.latest;
      this.action.failure = undefined;
      this.setText(merge(this.draft.text, found));
      void this.focusOn("textarea");
    };
    return html`${problem(labels.stale)}
      ${(["added", "removed"] as const).map((kind) =>
        found[kind].length
          ? html`<div>
              <p id=${kind} class="secondary small">${labels[kind]}</p>
              <ul aria-labelledby=${kind}>
                ${found[kind].map((line) => html`<li>${line}</li>`)}
              </ul>
            </div>`
          : nothing,
      )}
      <div>${button({ label: labels.merge, look: "tonal", onClick: catchUp })}</div>`;
  }

  private setText(text: string): void {
    this.draft.text = text;
    this.requestUpdate();
  }

  private async save(): Promise<void> {
    const { text, base } = this.draft;
    await this.action.run("save", () => rewrite(this.hass, text, base.revision));
    fire(this, "brain-changed");
    if (this.action.failure) return;
    showToast({ text: labels.saved });
    fire(this, "brain-close");
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      label {
        font-weight: 500;
      }
      textarea {
        display: block;
        height: 40dvh;
        margin: 4px 0;
        padding: 12px;
        resize: vertical;
      }
      #length {
        text-align: end;
      }
    `,
  ];
}

import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import { ClickGuard } from "./click-guard";
import { button } from "./controls";
import { fieldStyles, typed } from "./fields";
import { labels } from "./labels";
import { baseStyles } from "./styles";

const MAX_NOTE_LENGTH = 500;

export interface NoteWording {
  label: string;
  example: string;
  help: string;
  confirm: string;
}

/** Asks for an optional reason. Fires `brain-note` or `brain-confirm` with it, or `brain-cancel`. */
@customElement("brain-note-form")
export class NoteForm extends LitElement {
  @property({ attribute: false }) wording!: NoteWording;
  @property({ type: Boolean }) busy = false;
  @property() note = "";

  constructor() {
    super();
    new ClickGuard(this);
  }

  protected override render(): TemplateResult {
    return html`
      <label for="note">${this.wording.label}</label>
      <input
        id="note"
        autocomplete="off"
        aria-describedby="help"
        placeholder=${this.wording.example}
        .value=${this.note}
        @input=${(event: Event) => fire(this, "brain-note", typed(event))}
        @keydown=${this.onKey}
      />
      <p id="help" class="inline spread secondary small">
        <span>${this.wording.help}</span><span>${this.note.length}/${MAX_NOTE_LENGTH}</span>
      </p>
      <div class="inline">
        ${button({
          label: this.wording.confirm,
          look: "filled",
          busy: this.busy,
          onClick: () => this.confirm(),
        })}
        ${button({ label: labels.cancel, onClick: () => fire(this, "brain-cancel") })}
      </div>
    `;
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("input")?.focus();
    this.scrollIntoView({ block: "nearest" });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === "Enter") this.confirm();
    if (event.key === "Escape") fire(this, "brain-cancel");
  }

  private confirm(): void {
    fire(this, "brain-confirm", this.note.trim());
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      label {
        font-weight: 500;
      }
      input {
        margin: 4px 0;
      }
      #help {
        margin-bottom: 12px;
      }
    `,
  ];
}

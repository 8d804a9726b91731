import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";

import { fire, type Hass } from "../ha/hass";
import { pill } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { fieldStyles, typed } from "../shared/fields";
import { baseStyles } from "../shared/styles";
import { labels } from "./labels";

const MOST_OPTIONS = 50;

export function nameOf(hass: Hass, entityId: string): string {
  return hass.states[entityId]?.attributes.friendly_name ?? entityId;
}

/** Finds one of the user's automations by its name or id. Fires `brain-pick` with the id. */
@customElement("brain-automation-picker")
export class AutomationPicker extends BrainElement {
  @property() value?: string;
  /** What has been typed, while the user is choosing. */
  @state() private query?: string;
  @state() private active = 0;

  private get all(): string[] {
    const { hass } = this;
    const { compare } = new Intl.Collator(hass.locale.language, { numeric: true });
    return Object.keys(hass.states)
      .filter((id) => id.startsWith("automation."))
      .sort((a, b) => compare(nameOf(hass, a), nameOf(hass, b)));
  }

  private get isOpen(): boolean {
    return this.query !== undefined || !this.value;
  }

  protected override render(): TemplateResult {
    const { all, isOpen } = this;
    if (!all.length) return html`<p class="secondary">${labels.noAutomations}</p>`;
    const words = (this.query ?? "").toLowerCase().split(/\s+/);
    const found = all.filter((id) => {
      const text = `${nameOf(this.hass, id)} ${id}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    const shown = isOpen ? found.slice(0, MOST_OPTIONS) : [];
    const more = found.length > MOST_OPTIONS ? labels.more(found.length - MOST_OPTIONS) : "";
    return html`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          role="combobox"
          autocomplete="off"
          aria-autocomplete="list"
          aria-controls="options"
          aria-expanded=${shown.length > 0}
          aria-activedescendant=${shown.length ? `option-${this.active}` : nothing}
          aria-label=${labels.search}
          placeholder=${labels.search}
          .value=${live(this.query ?? (this.value ? nameOf(this.hass, this.value) : ""))}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          @click=${() => this.find(this.query ?? "")}
          @input=${(event: Event) => this.find(typed(event))}
          @keydown=${(event: KeyboardEvent) => this.onKey(event, shown)}
          @blur=${() => this.value && this.find(undefined)}
        />
      </div>
      <ul
        id="options"
        role="listbox"
        tabindex="-1"
        aria-label=${labels.automations}
        ?hidden=${!shown.length}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${shown.map((id, i) => this.renderOption(id, i))}
      </ul>
      <p class="secondary small" role="status">
        ${isOpen ? (found.length ? more : labels.noMatch) : ""}
      </p>`;
  }

  private renderOption(id: string, place: number): TemplateResult {
    return html`<li
      id="option-${place}"
      role="option"
      aria-selected=${place === this.active}
      @click=${() => this.pick(id)}
    >
      <span>${nameOf(this.hass, id)}</span>
      ${this.hass.states[id]?.state === "off" ? pill(labels.off) : nothing}
    </li>`;
  }

  private onKey(event: KeyboardEvent, shown: string[]): void {
    if (event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = shown[this.active];
    if (step) {
      event.preventDefault();
      if (!this.isOpen) return this.find("");
      this.active = (this.active + step + shown.length) % (shown.length || 1);
      this.renderRoot.querySelector(`#option-${this.active}`)?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && chosen) {
      this.pick(chosen);
    } else if (event.key === "Escape") {
      this.find(undefined);
    }
  }

  private find(query: string | undefined): void {
    this.query = query;
    this.active = 0;
  }

  private pick(id: string): void {
    this.find(undefined);
    fire(this, "brain-pick", id);
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      :host {
        position: relative;
      }
      ul {
        max-height: 286px;
        overflow-y: auto;
        border: 1px solid var(--divider-color);
        border-top: none;
        border-radius: 0 0 8px 8px;
        background: var(--card-background-color);
      }
      /* Over the page once there is a result, so that closing it moves nothing under a finger. */
      :host([value]) ul {
        position: absolute;
        z-index: 2;
        width: 100%;
        box-shadow: 0 3px 8px rgb(0 0 0 / 30%);
      }
      li {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 8px;
        min-height: 44px;
        padding: 4px 12px;
        cursor: pointer;
      }
      li:hover {
        background: var(--quiet-fill);
      }
      :host(:focus-within) li[aria-selected="true"] {
        outline: 2px solid var(--accent);
        outline-offset: -2px;
      }
    `,
  ];
}

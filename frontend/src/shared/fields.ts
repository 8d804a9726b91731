// What the user types into, and chooses with.
import { css, html, nothing, type TemplateResult } from "lit";

export interface Chip<T> {
  value: T;
  label: string;
  count?: string;
}

/** A row of choices, of which one is chosen. */
export function chips<T>(
  name: string,
  options: Chip<T>[],
  chosen: T,
  choose: (value: T) => unknown,
): TemplateResult {
  return html`<div class="inline" role="group" aria-label=${name}>
    ${options.map(
      ({ value, label, count }) =>
        html`<button
          type="button"
          class="chip"
          aria-pressed=${value === chosen}
          @click=${() => choose(value)}
        >
          ${value === chosen ? html`<ha-icon icon="mdi:check"></ha-icon>` : nothing} ${label}
          ${count === undefined ? nothing : html`<b>${count}</b>`}
        </button>`,
    )}
  </div>`;
}

/** What the field that sent an event now holds. */
export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export const fieldStyles = css`
  input,
  textarea {
    width: 100%;
    height: 48px;
    padding: 0 12px;
    border: none;
    border-bottom: 1px solid var(--secondary-text-color);
    border-radius: 4px 4px 0 0;
    background: var(--quiet-fill);
    color: inherit;
    font: inherit;
    /* Any smaller, and iOS zooms the page. */
    font-size: 16px;
  }
  ::placeholder {
    color: var(--secondary-text-color);
  }
  :is(input, textarea):focus-visible {
    outline-offset: -2px;
  }
  .search {
    position: relative;
  }
  .search > ha-icon {
    position: absolute;
    inset-inline-start: 12px;
    top: 12px;
    display: flex;
    color: var(--secondary-text-color);
    pointer-events: none;
  }
  .search input {
    padding-inline-start: 46px;
    text-overflow: ellipsis;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 12px;
    border: 1px solid var(--outline-color, var(--divider-color));
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    --mdc-icon-size: 16px;
  }
  .chip:hover {
    background: var(--quiet-fill);
  }
  .chip[aria-pressed="true"] {
    border-color: transparent;
    background: color-mix(in srgb, var(--primary-color) 20%, transparent);
  }
  .chip ha-icon {
    display: flex;
  }
  .chip b {
    font-weight: 600;
  }
`;

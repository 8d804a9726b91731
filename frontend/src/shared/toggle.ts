import { css, html, nothing, type TemplateResult } from "lit";

interface Toggle {
  label: string;
  on: boolean;
  onClick: () => unknown;
  /** The id of what explains it. */
  describedBy?: string;
}

/** A switch. It moves only when `on` does, so it never shows a change that was refused. */
export function toggle({ label, on, onClick, describedBy }: Toggle): TemplateResult {
  return html`<button
    type="button"
    class="toggle"
    role="switch"
    aria-checked=${on}
    aria-describedby=${describedBy ?? nothing}
    @click=${onClick}
  >
    <span class="track"></span>${label}
  </button>`;
}

export const toggleStyles = css`
  .toggle {
    display: flex;
    align-items: center;
    gap: 12px;
    width: fit-content;
    min-height: 40px;
    padding: 0;
    border: none;
    border-radius: 8px;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 500;
    text-align: start;
    cursor: pointer;
  }
  .track {
    flex: none;
    width: 44px;
    padding: 3px;
    border: 1px solid;
    border-radius: 12px;
    background: color-mix(in srgb, currentColor 15%, transparent);
    color: var(--secondary-text-color);
  }
  .track::before {
    content: "";
    display: block;
    width: 16px;
    height: 16px;
    border: 8px solid;
    border-radius: 50%;
    transition: margin 0.15s;
  }
  [aria-checked="true"] .track {
    color: var(--primary-color);
  }
  [aria-checked="true"] .track::before {
    margin-inline-start: 20px;
  }
`;

// Native controls in Home Assistant's clothes. Its own are private and change month by month.
import { css, html, nothing, type TemplateResult } from "lit";

interface Button {
  label: string;
  onClick: () => unknown;
  look?: "filled" | "tonal" | "plain";
  /** A fuller name for screen readers, where several buttons share a label. */
  name?: string;
  id?: string;
  busy?: boolean;
  disabled?: boolean;
}

export function button({ label, onClick, look, name, id, busy, disabled }: Button): TemplateResult {
  // The disabled attribute would throw the focus off a button while its own click is running.
  const idle = !busy && !disabled;
  return html`<button
    type="button"
    id=${id ?? nothing}
    class="button ${look ?? "plain"}"
    aria-label=${name ?? nothing}
    aria-disabled=${!idle}
    @click=${() => idle && onClick()}
  >
    ${busy ? html`<span class="spinner"></span>` : nothing}${label}
  </button>`;
}

export function iconButton(
  icon: string,
  name: string,
  onClick: () => unknown,
  disabled = false,
): TemplateResult {
  return html`<button
    type="button"
    class="button icon"
    aria-label=${name}
    aria-disabled=${disabled}
    @click=${() => disabled || onClick()}
  >
    <ha-icon .icon=${icon}></ha-icon>
  </button>`;
}

export function pill(label: string, tone?: "accent" | "good" | "warning" | "bad"): TemplateResult {
  return html`<span class="pill ${tone ?? ""}">${label}</span>`;
}

export function disclosure(label: unknown, content: unknown, open = false): TemplateResult {
  return html`<details ?open=${open}>
    <summary><ha-icon icon="mdi:chevron-right"></ha-icon>${label}</summary>
    ${content}
  </details>`;
}

/** A row of large numbers, each under its label. */
export function figures(items: [label: string, value: string][]): TemplateResult {
  return html`<dl class="figures">
    ${items.map(
      ([label, value]) =>
        html`<div>
          <dt class="secondary small">${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

/** A bar filled to a share between 0 and 1. */
export function progress(name: string, share: number): TemplateResult {
  const percent = Math.round(Math.min(Math.max(share, 0), 1) * 100);
  return html`<div class="progress" role="progressbar" aria-label=${name} aria-valuenow=${percent}>
    <div style="width: ${percent}%"></div>
  </div>`;
}

export const controlStyles = css`
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-height: 40px;
    padding: 0 16px;
    border: 1px solid transparent;
    border-radius: var(--ha-button-border-radius, 20px);
    background: none;
    color: var(--accent);
    font: inherit;
    font-weight: 500;
    text-decoration: none;
    cursor: pointer;
    transition: box-shadow 0.15s;
  }
  .button:hover {
    box-shadow: inset 0 0 0 40px color-mix(in srgb, currentColor 10%, transparent);
  }
  .button.plain {
    padding: 0 12px;
  }
  .button.filled {
    background: color-mix(in srgb, var(--primary-color) 80%, #000);
    color: var(--ha-color-on-primary-loud, var(--text-primary-color));
  }
  .button.tonal {
    background: var(--ha-color-fill-primary-normal-resting, var(--quiet-fill));
  }
  .button.icon {
    width: 40px;
    padding: 0;
    color: inherit;
  }
  .button[aria-disabled="true"] {
    opacity: 0.6;
    box-shadow: none;
    cursor: default;
  }
  .spinner {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  .pill {
    flex: none;
    padding: 2px 10px;
    border-radius: 12px;
    background: color-mix(in srgb, var(--tone) 18%, transparent);
    font-size: var(--ha-font-size-s, 12px);
    font-weight: 500;
    --tone: var(--secondary-text-color);
  }
  .pill.accent {
    --tone: var(--primary-color);
  }
  .pill.good {
    --tone: var(--success-color);
  }
  .pill.warning {
    --tone: var(--warning-color);
  }
  .pill.bad {
    --tone: var(--error-color);
  }
  summary {
    display: flex;
    align-items: center;
    gap: 4px;
    width: fit-content;
    min-height: 36px;
    padding-inline-end: 8px;
    border-radius: 8px;
    color: var(--secondary-text-color);
    font-weight: 500;
    list-style: none;
    cursor: pointer;
    --mdc-icon-size: 20px;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary ha-icon {
    display: flex;
    transition: rotate 0.15s;
  }
  details[open] > summary ha-icon {
    rotate: 90deg;
  }
  .figures {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 8px;
  }
  .figures div {
    display: grid;
    align-content: space-between;
    padding: 8px 12px;
    border-radius: 8px;
    background: var(--quiet-fill);
  }
  .figures dd {
    font-size: var(--ha-font-size-2xl, 24px);
    line-height: 1.3;
  }
  .progress {
    width: 100%;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--divider-color);
  }
  .progress div {
    height: 100%;
    background: var(--primary-color);
    transition: width 0.3s;
  }
`;

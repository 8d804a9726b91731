import { html, nothing, type TemplateResult } from "lit";

import type { Hass } from "../ha/hass";
import { button } from "./controls";
import { labels } from "./labels";

/** Offer a reload when the server has a newer bundle: a page cannot redefine its elements. */
export function outdated(hass: Hass): TemplateResult | typeof nothing {
  const served = hass.panels["brain"]?.config?._panel_custom?.module_url;
  if (!served || import.meta.url.endsWith(served)) return nothing;
  return html`<div class="alert" role="status">
    <ha-icon icon="mdi:update"></ha-icon><span>${labels.updated}</span>
    ${button({ label: labels.reload, onClick: () => location.reload() })}
  </div>`;
}

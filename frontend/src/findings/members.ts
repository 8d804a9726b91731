import { html, nothing, type TemplateResult } from "lit";

import { evidence } from "../chart/chart";
import type { Hass } from "../ha/hass";
import { disclosure } from "../shared/controls";
import type { Finding, Member } from "./api";
import { labels } from "./labels";

/** A link that stays inside Home Assistant, or nothing. */
export function localPath(link: string | null): string | undefined {
  return link && /^\/[\w-]/.test(link) ? link : undefined;
}

/** The things that a group or a summary stands for. */
export function members(
  hass: Hass,
  { members: listed, count }: Finding,
): TemplateResult | typeof nothing {
  if (!listed.length) return nothing;
  const unlisted = count - listed.length;
  const name = labels.members(count);
  return html`${disclosure(
      name,
      html`<ul class="members stack" tabindex="0" aria-label=${name}>
        ${listed.map((one) => member(hass, one))}
        ${unlisted ? html`<li class="secondary">${labels.membersUnlisted(unlisted)}</li>` : nothing}
      </ul>`,
    )}
    <p class="secondary small">${labels.membersHelp(count)}</p>`;
}

function member(hass: Hass, { title, detail, link, chart }: Member): TemplateResult {
  const path = localPath(link);
  return html`<li>
    <p>${path ? html`<a href=${path}>${title}</a>` : title}</p>
    <p class="secondary">${detail}</p>
    ${evidence(hass, chart)}
  </li>`;
}

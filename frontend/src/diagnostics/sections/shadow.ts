import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { labels } from "../labels";
import { Section } from "../section";

/** How far each check on trial agrees with the visible ones. */
@customElement("brain-shadow-section")
export class ShadowSection extends Section {
  protected readonly heading = labels.shadow;

  protected renderBody(): TemplateResult {
    const rows = this.data.shadow.map(({ summary }) => ({ title: summary, details: [] }));
    return html`${rows.length ? html`<p class="secondary">${labels.shadowHelp}</p>` : nothing}
    ${this.renderRows(rows, labels.shadowEmpty)}`;
  }
}

import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { figures } from "../../shared/controls";
import { labels } from "../labels";
import { Section } from "../section";

const COUNTS = ["queued", "proposed", "armed", "overdue", "fired", "refused"] as const;

/** How many one-offs stand where, and their limits. */
@customElement("brain-one-offs-section")
export class OneOffsSection extends Section {
  protected readonly heading = labels.oneOffs;

  protected renderBody(): TemplateResult {
    const counts = this.data.one_offs;
    return html`
      ${figures(COUNTS.map((name) => [labels.oneOffCounts[name], this.formats.number(counts[name])]))}
      <p class="secondary">${labels.oneOffLimits(counts.max_armed, counts.overdue_days)}</p>
    `;
  }

  static override styles = [
    Section.styles,
    css`
      .figures {
        grid-auto-flow: row;
        grid-template-columns: repeat(3, 1fr);
      }
    `,
  ];
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { pill } from "../../shared/controls";
import type { Measure } from "../api";
import { labels } from "../labels";
import { Section } from "../section";

const TONES = { collecting: "accent", ready: "good", unavailable: "warning" } as const;

/** How far brAIn has got with each thing that it learns about the house. */
@customElement("brain-measures-section")
export class MeasuresSection extends Section {
  protected readonly heading = labels.measures;

  protected renderBody(): TemplateResult {
    const rows = this.data.measures.map((measure) => ({
      title: measure.label,
      details: [measure.detail, this.expectation(measure)],
      end: pill(labels.readiness[measure.state], TONES[measure.state]),
    }));
    return html`${rows.length ? html`<p class="secondary">${labels.measuresHelp}</p>` : nothing}
    ${this.renderRows(rows, labels.measuresEmpty)}`;
  }

  private expectation({ state, ready_at: at }: Measure): string | null {
    if (state !== "collecting" || !at) return null;
    const { formats } = this;
    return labels.readyOn(formats.day(formats.place(at).date, "long"));
  }
}

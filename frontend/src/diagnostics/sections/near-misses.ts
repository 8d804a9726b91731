import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { nearMisses } from "../../proposals/near-misses";
import { labels } from "../labels";
import { Section } from "../section";

/** Patterns that were not offered, and why. */
@customElement("brain-near-misses-section")
export class NearMissesSection extends Section {
  protected readonly heading = labels.nearMisses;

  protected renderBody(): TemplateResult {
    const { near_misses: misses, ledger } = this.data;
    const whenEmpty = ledger.since ? labels.nearMissesEmpty : labels.ledgerEmpty;
    return misses.length ? nearMisses(misses) : html`<p class="secondary">${whenEmpty}</p>`;
  }
}

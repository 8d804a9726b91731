import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { html, literal, type StaticValue } from "lit/static-html.js";

import "../captures/section";
import { subscribeFindings } from "../findings/api";
import { subscribeInsights } from "../insights/api";
import { subscribeProposals } from "../proposals/api";
import "../rehearsal/section";
import "../report/section";
import { BrainElement } from "../shared/element";
import { fieldStyles } from "../shared/fields";
import { absence } from "../shared/notice";
import { follow, ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import { diagnostics } from "./api";
import { labels } from "./labels";
import type { Section } from "./section";
import "./sections/answers";
import "./sections/checks";
import "./sections/edits";
import "./sections/ledger";
import "./sections/measures";
import "./sections/near-misses";
import "./sections/one-offs";
import "./sections/problems";
import "./sections/refused-conditions";
import "./sections/runs";
import "./sections/scorecard";
import "./sections/settled";
import "./sections/shadow";

type Part = keyof typeof labels.parts;

/** The tab's cards, top to bottom, under the buttons that lead to them. Each extends `Section`. */
const PARTS: [Part, StaticValue[]][] = [
  [
    "checks",
    [
      literal`brain-checks-section`,
      literal`brain-measures-section`,
      literal`brain-shadow-section`,
      literal`brain-settled-section`,
    ],
  ],
  [
    "habits",
    [
      literal`brain-ledger-section`,
      literal`brain-near-misses-section`,
      literal`brain-refused-conditions-section`,
      literal`brain-scorecard-section`,
      literal`brain-answers-section`,
      literal`brain-one-offs-section`,
    ],
  ],
  ["files", [literal`brain-edits-section`]],
  ["model", [literal`brain-runs-section`, literal`brain-captures-section`]],
  ["rehearsal", [literal`brain-rehearsal-section`]],
  ["report", [literal`brain-report-section`]],
];

/** The panel's Diagnostics tab. */
@customElement("brain-diagnostics-view")
export class DiagnosticsView extends BrainElement {
  private readonly diagnostics = new ServerData(this, diagnostics);
  private readonly refresh = (): Promise<void> => this.diagnostics.refresh();

  constructor() {
    super();
    // A pass, an answer, an undo or a model's run all change one of these lists.
    for (const source of [subscribeProposals, subscribeFindings, subscribeInsights]) {
      follow(this, source, this.refresh);
    }
  }

  protected override render(): TemplateResult {
    const { state } = this.diagnostics;
    if (state.is !== "loaded") return html`<ha-card>${absence(state, this.refresh)}</ha-card>`;
    const card = (tag: StaticValue): TemplateResult =>
      html`<${tag} .hass=${this.hass} .data=${state.data}></${tag}>`;
    return html`<div class="stack" @brain-changed=${this.refresh}>
      ${card(literal`brain-problems-section`)}
      <nav class="inline" aria-label=${labels.jump}>
        ${PARTS.map(([part]) => html`<button type="button" class="chip" @click=${() => this.jumpTo(part)}><ha-icon icon="mdi:arrow-down"></ha-icon>${labels.parts[part]}</button>`)}
      </nav>
      ${PARTS.map(([part, tags]) => html`<div id=${part} class="stack">${tags.map(card)}</div>`)}
    </div>`;
  }

  private jumpTo(part: Part): void {
    const first = this.renderRoot.querySelector<Section>(`#${part} > *`);
    first?.focus({ preventScroll: true });
    first?.scrollIntoView();
  }

  static override styles = [baseStyles, fieldStyles];
}

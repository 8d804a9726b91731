import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { html, literal } from "lit/static-html.js";

import "../captures/section";
import { board as findings } from "../findings/api";
import { board as insights } from "../insights/api";
import { board as proposals } from "../proposals/api";
import "../rehearsal/section";
import "../report/section";
import { BrainElement } from "../shared/element";
import { absence } from "../shared/notice";
import { follow, Remote } from "../shared/remote";
import { baseStyles } from "../shared/styles";
import { diagnostics } from "./api";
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

/** The tab's cards, top to bottom. Each extends `Section`. */
const SECTIONS = [
  literal`brain-problems-section`,
  literal`brain-checks-section`,
  literal`brain-measures-section`,
  literal`brain-shadow-section`,
  literal`brain-settled-section`,
  literal`brain-ledger-section`,
  literal`brain-near-misses-section`,
  literal`brain-refused-conditions-section`,
  literal`brain-one-offs-section`,
  literal`brain-runs-section`,
  literal`brain-scorecard-section`,
  literal`brain-answers-section`,
  literal`brain-edits-section`,
  literal`brain-captures-section`,
  literal`brain-rehearsal-section`,
  literal`brain-report-section`,
];

/** The panel's Diagnostics tab. */
@customElement("brain-diagnostics-view")
export class DiagnosticsView extends BrainElement {
  private readonly diagnostics = new Remote(this, diagnostics);
  private readonly refresh = (): Promise<void> => this.diagnostics.refresh();

  constructor() {
    super();
    // A pass, an answer, an undo or a model's run all change one of these lists.
    for (const board of [proposals, findings, insights]) follow(this, board, this.refresh);
  }

  protected override render(): TemplateResult {
    const { state } = this.diagnostics;
    if (state.is !== "loaded") return html`<ha-card>${absence(state, this.refresh)}</ha-card>`;
    return html`<div class="stack" @brain-changed=${this.refresh}>
      ${SECTIONS.map((tag) => html`<${tag} .hass=${this.hass} .data=${state.data}></${tag}>`)}
    </div>`;
  }

  static override styles = baseStyles;
}

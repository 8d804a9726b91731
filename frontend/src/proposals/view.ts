import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { BrainElement } from "../shared/element";
import { Remote } from "../shared/remote";
import { board } from "./api";
import "./list";

/** The panel's Proposals tab. */
@customElement("brain-proposals-view")
export class ProposalsView extends BrainElement {
  private readonly board = new Remote(this, board);

  protected override render(): TemplateResult {
    return html`<brain-proposal-list
      .hass=${this.hass}
      .board=${this.board.state}
      @brain-retry=${() => this.board.refresh()}
    ></brain-proposal-list>`;
  }
}

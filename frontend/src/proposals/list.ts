import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import "../ask/bar";
import { fire } from "../ha/hass";
import type { OneOff } from "../one-offs/api";
import "../one-offs/row";
import "../scenes/picker";
import { BoardList } from "../shared/board-list";
import { disclosure, progress } from "../shared/controls";
import { labels as shared } from "../shared/labels";
import { notice, unloaded } from "../shared/notice";
import type { Toast } from "../shared/toasts";
import { type Board, type Proposal, type Status, TOPIC } from "./api";
import { labels } from "./labels";
import { nearMisses } from "./near-misses";
import "./row";
import type { ProposalRow } from "./row";

/** The one-offs, then the proposals or why there are none. Fires `brain-toast` for an Undo. */
@customElement("brain-proposal-list")
export class ProposalList extends BoardList<Board> {
  @property({ type: Boolean }) compact = false;

  protected readonly name = labels.name;
  protected readonly topic = TOPIC;

  constructor() {
    super("brain-one-off, brain-proposal");
  }

  protected renderBoard({ proposals, one_offs: oneOffs, status }: Board): TemplateResult {
    // A one-off that waits for a yes comes first: whoever has just asked is looking for it.
    const asked = proposals.filter(({ one_off }) => one_off);
    const offered = proposals.filter(({ one_off }) => !one_off);
    const shown = offered.slice(0, this.limit);
    const ready = status.phase === "ready";
    const explanation = status.explanation.map((line) => html`<p class="secondary">${line}</p>`);
    return html`
      <p class="unseen-text" role="status">${ready ? labels.waitingCount(proposals.length) : ""}</p>
      ${this.embedded || status.phase === "unloaded" ? nothing : this.frame(this.renderRequests(ready))}
      ${this.renderRows(asked)}
      ${repeat(
        oneOffs,
        ({ id }) => id,
        (oneOff) => this.frame(this.renderOneOff(oneOff)),
      )}
      ${this.renderRows(shown)}
      ${shown.length || asked.length ? nothing : this.frame(this.renderStatus(status))}
      ${this.renderFooter(status, shown.length, offered.length, shown.length ? explanation : nothing)}
    `;
  }

  protected override answered(event: CustomEvent<Toast>): void {
    super.answered(event);
    if (event.detail.undo) fire(this, "brain-toast");
  }

  private renderRequests(ready: boolean): TemplateResult {
    return html`<brain-ask-bar
        .hass=${this.hass}
        tab=${TOPIC}
        @brain-designed=${this.showDesign}
      ></brain-ask-bar>
      ${ready ? this.renderPicker() : nothing}`;
  }

  private renderPicker(): TemplateResult {
    return html`<brain-room-picker
      .hass=${this.hass}
      @brain-designed=${this.showDesign}
    ></brain-room-picker>`;
  }

  private async showDesign({ detail: id }: CustomEvent<string>): Promise<void> {
    // The subscription has delivered the new list before the command is answered.
    await new Promise(requestAnimationFrame);
    const rows = [...this.renderRoot.querySelectorAll<ProposalRow>("brain-proposal")];
    const row = rows.find(({ proposal }) => proposal.id === id);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: "center" });
  }

  private renderOneOff(oneOff: OneOff): TemplateResult {
    return html`<brain-one-off
      .hass=${this.hass}
      .oneOff=${oneOff}
      @brain-answered=${this.answered}
    ></brain-one-off>`;
  }

  private renderRows(proposals: Proposal[]): unknown {
    return repeat(
      proposals,
      ({ id }) => id,
      (proposal) => this.frame(this.renderRow(proposal)),
    );
  }

  private renderRow(proposal: Proposal): TemplateResult {
    return html`<brain-proposal
      .hass=${this.hass}
      .proposal=${proposal}
      .compact=${this.compact}
      @brain-answered=${this.answered}
    ></brain-proposal>`;
  }

  private renderStatus(status: Status): TemplateResult {
    const explanation = status.explanation.map((line) => html`<p>${line}</p>`);
    const misses = status.near_misses;
    switch (status.phase) {
      case "starting":
        return notice(shared.starting, explanation);
      case "unloaded":
        return unloaded();
      case "reading":
        return notice(
          shared.reading,
          html`<p>${labels.readingDetail}</p>
            ${status.progress === null ? nothing : progress(shared.reading, status.progress)}`,
        );
      case "ready":
        return html`${notice(labels.empty, explanation, "mdi:lightbulb-on-outline")}
        ${
          misses.length
            ? html`<div class="misses">
                ${disclosure(labels.nearMisses(misses.length), nearMisses(misses))}
              </div>`
            : nothing
        }`;
    }
  }

  static override styles = [
    BoardList.styles,
    css`
      brain-room-picker {
        border-top: 1px solid var(--divider-color);
      }
      .misses {
        padding: 0 16px 16px;
      }
    `,
  ];
}

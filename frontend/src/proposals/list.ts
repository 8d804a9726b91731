import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import { fire } from "../ha/hass";
import { Action } from "../shared/action";
import { button, disclosure, progress } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { FocusKeeper } from "../shared/focus";
import { absence, notice } from "../shared/notice";
import type { RemoteState } from "../shared/remote";
import { baseStyles } from "../shared/styles";
import { showToast, type Toast } from "../shared/toasts";
import { type Board, type Proposal, runChecks, type Status } from "./api";
import { labels } from "./labels";
import { nearMisses } from "./near-misses";
import "./row";

/** The proposals, or the reason that there are none. Fires `brain-retry` and `brain-toast`. */
@customElement("brain-proposal-list")
export class ProposalList extends BrainElement {
  @property({ attribute: false }) board!: RemoteState<Board>;
  /** Inside a dashboard card, rows are ruled off. Elsewhere each is a card of its own. */
  @property({ type: Boolean }) embedded = false;
  @property({ type: Boolean }) compact = false;
  @property({ attribute: false }) limit?: number;

  private readonly action = new Action(this);

  constructor() {
    super();
    new FocusKeeper(this, "brain-proposal", () => this.renderRoot.querySelector(".list"));
  }

  protected override render(): TemplateResult {
    const { board } = this;
    return html`<div
      class="list ${this.embedded ? "embedded" : "stack"}"
      tabindex="-1"
      role="group"
      aria-label=${labels.name}
    >
      ${
        board.is === "loaded"
          ? this.renderBoard(board.data)
          : this.frame(absence(board, () => fire(this, "brain-retry")))
      }
    </div>`;
  }

  private frame(content: unknown): TemplateResult {
    return this.embedded
      ? html`<div class="ruled">${content}</div>`
      : html`<ha-card>${content}</ha-card>`;
  }

  private renderBoard({ proposals, status }: Board): TemplateResult {
    const shown = proposals.slice(0, this.limit);
    const more = proposals.length - shown.length;
    const ready = status.phase === "ready";
    return html`
      <p class="unseen-text" role="status">${ready ? labels.waitingCount(proposals.length) : ""}</p>
      ${repeat(
        shown,
        ({ id }) => id,
        (proposal) => this.frame(this.renderRow(proposal)),
      )}
      ${shown.length ? nothing : this.frame(this.renderStatus(status))}
      <footer class="stack">
        ${this.action.renderFailure()}
        ${shown.length ? status.explanation.map((line) => html`<p class="secondary">${line}</p>`) : nothing}
        ${more ? html`<a href="/brain/proposals">${labels.more(more)}</a>` : nothing}
        ${ready || shown.length || this.action.running ? this.renderLookAgain(status) : nothing}
      </footer>
    `;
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
        return notice(labels.starting, explanation);
      case "unloaded":
        return notice(labels.unloaded, html`<p>${labels.unloadedDetail}</p>`, "mdi:power-plug-off");
      case "reading":
        return notice(
          labels.reading,
          html`<p>${labels.readingDetail}</p>
            ${status.progress === null ? nothing : progress(labels.reading, status.progress)}`,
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

  private renderLookAgain({ last_pass: last, phase }: Status): TemplateResult {
    const when = last ? labels.lastLooked(this.formats.dateTime(last)) : nothing;
    return html`<div class="inline spread">
      <span class="secondary small">${phase === "ready" ? when : labels[phase]}</span>
      ${button({
        label: labels.lookAgain,
        busy: this.action.running !== undefined,
        press: () => this.action.run("look", () => runChecks(this.hass)),
      })}
    </div>`;
  }

  private answered({ detail: toast }: CustomEvent<Toast>): void {
    showToast(toast);
    if (toast.editId) fire(this, "brain-toast");
  }

  static override styles = [
    baseStyles,
    css`
      .list {
        position: relative;
        outline-offset: -2px;
      }
      .ruled + .ruled,
      .embedded footer:has(*) {
        border-top: 1px solid var(--divider-color);
      }
      footer:has(*) {
        padding-inline: 16px 4px;
      }
      footer.stack {
        gap: 4px;
      }
      .embedded footer:has(*) {
        padding-block: 4px;
      }
      .embedded footer > :is(p, a, .alert) {
        margin-top: 8px;
      }
      .misses {
        padding: 0 16px 16px;
      }
    `,
  ];
}

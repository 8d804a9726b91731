import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import "../ask/bar";
import { fire } from "../ha/hass";
import type { OneOff } from "../one-offs/api";
import "../one-offs/row";
import "../scenes/picker";
import { expectMovement } from "../shared/click-guard";
import { disclosure, progress } from "../shared/controls";
import { labels as shared } from "../shared/labels";
import { notice, unloaded } from "../shared/notice";
import { RowList } from "../shared/row-list";
import { showToast, type Toast } from "../shared/toasts";
import { type ProposalsData, type Proposal, type Question, type Status, TOPIC } from "./api";
import { labels } from "./labels";
import { nearMisses } from "./near-misses";
import "./question";
import { heading } from "./routine";
import "./row";
import type { ProposalRow } from "./row";

/** One-offs, questions, then the proposals or why there are none. Fires `brain-toast` for an Undo. */
@customElement("brain-proposal-list")
export class ProposalList extends RowList<ProposalsData> {
  @property({ type: Boolean }) compact = false;
  /** The ids of the cards that a yes has brought, which stand first so that they are seen. */
  @state() private brought: string[] = [];

  protected readonly name = labels.name;
  protected readonly topic = TOPIC;

  constructor() {
    super("brain-one-off, brain-question, brain-proposal");
  }

  protected renderData({
    proposals,
    one_offs: oneOffs,
    questions,
    status,
  }: ProposalsData): TemplateResult {
    // A one-off that waits for a yes comes first: whoever has just asked is looking for it.
    const asked = proposals.filter(({ one_off }) => one_off);
    const offered = proposals.filter(({ one_off }) => !one_off);
    const brought = offered.filter(({ id }) => this.brought.includes(id));
    const shown = [...new Set([...brought, ...offered])].slice(0, this.limit);
    const ready = status.phase === "ready";
    const explanation = status.explanation.map((line) => html`<p class="secondary">${line}</p>`);
    const withdrawn = this.renderWithdrawn(status.withdrawn);
    const queue = this.renderQueue(status.queued);
    const notes = [withdrawn, shown.length ? explanation : nothing, queue];
    return html`
      <p class="unseen-text" role="status">${ready ? labels.waitingCount(proposals.length) : ""}</p>
      ${this.embedded || status.phase === "unloaded" ? nothing : this.frame(this.renderRequests(ready))}
      ${this.renderRows(asked)}
      ${repeat(
        oneOffs,
        ({ id }) => id,
        (oneOff) => this.frame(this.renderOneOff(oneOff)),
      )}
      ${this.renderRows(shown.filter((proposal) => brought.includes(proposal)))}
      ${repeat(
        questions,
        ({ id }) => id,
        (question) => this.frame(this.renderQuestion(question)),
      )}
      ${this.renderRows(shown.filter((proposal) => !brought.includes(proposal)))}
      ${shown.length || asked.length ? nothing : this.frame(this.renderStatus(status))}
      ${this.renderFooter(status, shown.length, offered.length, notes)}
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
    this.showRow(id);
  }

  private showRow(id: string | undefined): void {
    const rows = [...this.renderRoot.querySelectorAll<ProposalRow>("brain-proposal")];
    const row = rows.find(({ proposal }) => proposal.id === id);
    expectMovement();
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

  private renderQuestion(question: Question): TemplateResult {
    const before = this.data;
    return html`<brain-question
      .hass=${this.hass}
      .question=${question}
      .compact=${this.compact}
      @brain-answered=${({ detail }: CustomEvent<Toast>) => this.showOutcome(detail, before)}
    ></brain-question>`;
  }

  private get data(): ProposalsData | undefined {
    return this.list.is === "loaded" ? this.list.data : undefined;
  }

  /** Goes to the card that an answer brought, or names the routine that joined the queue. */
  private async showOutcome(toast: Toast, before: ProposalsData | undefined): Promise<void> {
    await new Promise(requestAnimationFrame);
    const known = new Set([
      ...(before?.proposals.flatMap(({ id, title }) => [id, title]) ?? []),
      ...(before?.status.queued ?? []),
    ]);
    const cards =
      this.data?.proposals.filter(({ id, title }) => !known.has(id) && !known.has(title)) ?? [];
    const queued = this.data?.status.queued.filter((title) => !known.has(title)) ?? [];
    const titles = cards.length ? cards.map(heading) : queued;
    const text = titles.length ? labels.brought(titles, !cards.length) : toast.text;
    showToast({ text, topic: TOPIC });
    this.brought = [...this.brought, ...cards.map(({ id }) => id)];
    await this.updateComplete;
    this.showRow(cards[0]?.id);
  }

  private renderWithdrawn(withdrawn: Status["withdrawn"]): TemplateResult | typeof nothing {
    if (!withdrawn.length) return nothing;
    const rows = html`<div class="queue">${nearMisses(withdrawn)}</div>`;
    return disclosure(labels.withdrawn(withdrawn.length), rows, true);
  }

  private renderQueue(queued: string[]): TemplateResult | typeof nothing {
    if (!queued.length) return nothing;
    return disclosure(
      labels.queued(queued.length),
      html`<div class="queue stack">
        <ul>
          ${queued.map((title) => html`<li>${title}</li>`)}
        </ul>
        <p class="secondary">${labels.queuedHelp}</p>
      </div>`,
    );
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
    RowList.styles,
    css`
      brain-room-picker {
        border-top: 1px solid var(--divider-color);
      }
      footer summary {
        margin-inline-start: -6px;
      }
      .queue {
        gap: 4px;
        padding-inline: 18px;
      }
      .misses {
        padding: 0 16px 16px;
      }
    `,
  ];
}

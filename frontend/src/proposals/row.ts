import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";

import { labels as oneOffLabels } from "../one-offs/labels";
import { parts, partStyles, said } from "../one-offs/parts";
import { labels as playbookLabels } from "../playbooks/labels";
import "../playbooks/playbook";
import { labels as sceneLabels } from "../scenes/labels";
import "../scenes/swatches";
import { remark } from "../shared/action";
import "../shared/code";
import { button, disclosure, figures, pill } from "../shared/controls";
import { undoOf } from "../shared/edits";
import type { Failure } from "../shared/failure";
import "../shared/note-form";
import { RetainedValue } from "../shared/retained-value";
import { Row } from "../shared/row";
import { accept, decline, type Proposal, startTrial, stopTrial } from "./api";
import "./diff";
import { labels, stripLabels } from "./labels";
import { expectation, heading, routineStyles, steps } from "./routine";
import "./strip";
import { stripTable } from "./strip-text";
import { afterTicks, type PendingTick } from "./ticks";
import "./trial";

/** One proposal, with its evidence and its answers. */
@customElement("brain-proposal")
export class ProposalRow extends Row {
  @property({ attribute: false }) proposal!: Proposal;
  @property({ type: Boolean }) compact = false;

  /** The reason being typed, or null until "No thanks" is clicked. */
  private readonly note = new RetainedValue<string | null>(
    this,
    () => `decline ${this.proposal.id}`,
    null,
  );
  private readonly ticks = new Set<PendingTick>();
  /** The last revision that the user's own ticks did not bring. Each gets a new accept button. */
  private offered?: string;
  /** The revision of the last accept. */
  private sent?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { revision } = this.proposal;
    const revised = changed.has("proposal") && changed.get("proposal")?.revision !== revision;
    if (revised && !this.ticks.size) this.offered = revision;
  }

  protected override render(): TemplateResult {
    const { hass, proposal } = this;
    const {
      icon,
      title,
      evidence,
      trial,
      edits,
      diff,
      playbook,
      design,
      one_off: oneOff,
    } = proposal;
    const strip = this.compact ? null : proposal.strip;
    const { failure, running } = this.action;
    const accepting = running === "accept";
    const refused =
      failure?.of === "accept" &&
      failure.code === "refused" &&
      this.sent === proposal.revision &&
      !edits?.removes;
    const yaml = html`<brain-code .text=${proposal.yaml} .label=${labels.yaml}></brain-code>`;
    const showsYaml = !(refused || diff || edits?.removes);
    // A routine is told in presses, so its count of runs is kept with the YAML.
    const isRoutine = proposal.shape !== null;
    const exact = isRoutine ? html`<div class="stack">${yaml} ${this.renderReplay()}</div>` : yaml;
    return html`<article
      class="stack"
      @brain-ticking=${this.follow}
      aria-labelledby=${proposal.outline ? nothing : "title"}
      aria-label=${proposal.outline ? title : nothing}
    >
      <header>
        <ha-icon .icon=${icon}></ha-icon>
        ${this.renderTitle()}
      </header>
      ${steps(proposal)}
      ${oneOff ? this.renderUnderstanding(oneOff.understood) : html`<p>${evidence}</p>`}
      ${edits?.removes ? nothing : expectation(proposal.expected_agreement, this.formats)}
      ${strip ? html`<brain-strip .hass=${hass} .strip=${strip}></brain-strip>` : nothing}
      ${playbook ? html`<brain-playbook ?inert=${accepting} .hass=${hass} .proposalId=${proposal.id} .playbook=${playbook}></brain-playbook>` : nothing}
      ${design ? html`<brain-swatches ?inert=${accepting} .hass=${hass} .proposalId=${proposal.id} .design=${design}></brain-swatches>` : nothing}
      ${oneOff || (isRoutine && showsYaml) ? nothing : (this.renderComparison() ?? this.renderReplay())}
      ${diff ? html`<brain-diff .text=${diff} .label=${labels.diff(edits?.name ?? title)}></brain-diff>` : nothing}
      ${trial ? html`<brain-trial .hass=${hass} .trial=${trial} .routine=${isRoutine}></brain-trial>` : nothing}
      <div class="details">
        ${strip ? disclosure(stripLabels.table, stripTable(strip, this.formats)) : nothing}
        ${showsYaml ? disclosure(labels.yaml, exact) : nothing}
      </div>
      ${this.action.renderFailure()}
      ${
        refused
          ? html`<p>${edits ? labels.changeByHand : labels.addByHand}</p>
              ${yaml}`
          : nothing
      }
      ${this.note.value === null ? this.renderAnswers() : this.renderDecline(this.note.value)}
    </article>`;
  }

  private renderTitle(): TemplateResult {
    const { trial, edits, playbook, design, one_off: oneOff } = this.proposal;
    if (oneOff) return html`${said(oneOff.sentence)} ${pill(oneOffLabels.pill, "accent")}`;
    return html`<div class="inline">
      <h3 id="title" tabindex="-1">${heading(this.proposal)}</h3>
      ${playbook ? pill(playbookLabels.pill, "bad") : nothing}
      ${design ? pill(sceneLabels.pill, "accent") : nothing}
      ${edits ? pill(edits.removes ? labels.removesAutomation : labels.editsAutomation, "warning") : nothing}
      ${trial ? pill(trial.finished ? labels.trialOver : labels.onTrial, "accent") : nothing}
    </div>`;
  }

  private renderUnderstanding(understood: string): unknown {
    const { replay } = this.proposal;
    return parts([
      [oneOffLabels.understood, understood],
      [oneOffLabels.replay, replay && [replay.summary, ...replay.notes].join(" ")],
    ]);
  }

  private renderComparison(): TemplateResult | undefined {
    const { comparison, replay } = this.proposal;
    if (!comparison) return undefined;
    const shown = (count: number | null): string =>
      count === null ? labels.unknown : this.formats.number(count);
    return html`${figures([
        [labels.before, shown(comparison.before)],
        [labels.after, shown(comparison.after)],
      ])}
      <p class="secondary">${[comparison.summary, ...(replay?.notes ?? [])].join(" ")}</p>`;
  }

  private renderReplay(): TemplateResult | typeof nothing {
    const { replay, shape } = this.proposal;
    const caveat = shape && replay?.count ? [labels.idleRuns] : [];
    const sentences = replay ? [replay.summary, ...caveat, ...replay.notes] : [];
    return sentences.length ? html`<p class="secondary">${sentences.join(" ")}</p>` : nothing;
  }

  private renderAnswers(): TemplateResult {
    const { running } = this.action;
    const disabled = running !== undefined;
    const { status, edits, design, one_off: oneOff, trial_refusal: refusal } = this.proposal;
    const trialling = status === "trialling";
    const enable = trialling ? labels.keep : labels.enable;
    const change = edits?.removes ? labels.remove : labels.change;
    const noTrial = trialling || Boolean(refusal ?? oneOff);
    return html`${refusal && !trialling ? remark(refusal) : nothing}
      <div class="answers inline">
        ${
          noTrial
            ? nothing
            : button({
                label: labels.try,
                look: "filled",
                busy: running === "trial",
                disabled,
                onClick: () =>
                  this.action.run("trial", () => startTrial(this.hass, this.proposal.id)),
              })
        }
        ${keyed(
          this.offered,
          button({
            label: edits ? change : design ? sceneLabels.accept : enable,
            look: noTrial ? "filled" : "tonal",
            busy: running === "accept",
            disabled,
            onClick: () => this.action.run("accept", () => this.accept()),
          }),
        )}
        ${button({
          id: "decline",
          label: labels.decline,
          busy: running === "decline",
          disabled,
          // A one-off can be asked for again, so there is no reason to note.
          onClick: () =>
            oneOff ? this.action.run("decline", () => this.decline("")) : (this.note.value = ""),
        })}
        ${
          trialling
            ? button({
                label: labels.stopTrial,
                busy: running === "stop",
                disabled,
                onClick: () =>
                  this.action.run("stop", () => stopTrial(this.hass, this.proposal.id)),
              })
            : nothing
        }
      </div>`;
  }

  private renderDecline(note: string): TemplateResult {
    return html`<brain-note-form
      .wording=${labels.note}
      .note=${note}
      @brain-note=${({ detail }: CustomEvent<string>) => (this.note.value = detail)}
      .busy=${this.action.running === "decline"}
      @brain-confirm=${({ detail }: CustomEvent<string>) =>
        this.action.run("decline", () => this.decline(detail))}
      @brain-cancel=${this.cancelDecline}
    ></brain-note-form>`;
  }

  private async follow({ detail: tick }: CustomEvent<PendingTick>): Promise<void> {
    this.ticks.add(tick);
    await tick.outcome;
    // The list is sent before the answer, but may not have been drawn yet.
    await new Promise(requestAnimationFrame);
    this.ticks.delete(tick);
  }

  private async accept(): Promise<void> {
    const card = await afterTicks(this.proposal, [...this.ticks]);
    if (card === "refused") throw { code: "changed", message: labels.notAsShown } satisfies Failure;
    // The ticks have left an edit with nothing to change.
    if (!card) return;
    const { config, edits, revision } = card;
    this.sent = revision;
    const { edit_id: editId, summary } = await accept(this.hass, card);
    const link = Array.isArray(config)
      ? { label: sceneLabels.open, href: "/config/scene/dashboard" }
      : {
          label: labels.openAutomation,
          href: `/config/automation/edit/${encodeURIComponent(config.id ?? "")}`,
        };
    this.answered({ text: summary, undo: undoOf(editId), ...(edits?.removes ? {} : { link }) });
  }

  private async decline(note: string): Promise<void> {
    await decline(this.hass, this.proposal.id, note);
    this.note.value = null;
    this.answered({ text: labels.declined(this.proposal.title) });
  }

  private cancelDecline(): void {
    this.note.value = null;
    void this.focusOn("#decline");
  }

  static override styles = [
    Row.styles,
    partStyles,
    routineStyles,
    css`
      header > div.inline {
        flex: 1;
        gap: 4px 8px;
      }
      h3 {
        margin-inline-end: auto;
      }
      /* Lets three answers share a line on a phone. */
      .answers {
        margin-inline-end: -12px;
      }
      .details {
        display: flex;
        flex-wrap: wrap;
        gap: 0 12px;
        margin: -6px 0 -2px;
      }
      .details:not(:has(*)) {
        display: none;
      }
      details[open] {
        width: 100%;
      }
    `,
  ];
}

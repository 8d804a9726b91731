import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { fire } from "../ha/hass";
import { button, pill } from "../shared/controls";
import { undoOf } from "../shared/edits";
import { labels as shared } from "../shared/labels";
import { Row } from "../shared/row";
import { dismiss, type OneOff, remove } from "./api";
import { labels } from "./labels";
import { parts, partStyles, said } from "./parts";

const LOOKS = {
  queued: { icon: "mdi:timer-sand", tone: undefined },
  armed: { icon: "mdi:timer-play-outline", tone: "accent" },
  overdue: { icon: "mdi:timer-alert-outline", tone: "warning" },
  fired: { icon: "mdi:check", tone: "good" },
  failed: { icon: "mdi:alert-circle-outline", tone: "bad" },
  refused: { icon: "mdi:timer-off-outline", tone: "bad" },
} as const;

/** A one-off that waits for brAIn or for the house, has fired, or was refused. */
@customElement("brain-one-off")
export class OneOffRow extends Row {
  @property({ attribute: false }) oneOff!: OneOff;

  protected override render(): TemplateResult {
    const { sentence, understood, status, overdue, failed, reason, note } = this.oneOff;
    const standing = failed ? "failed" : overdue ? "overdue" : status;
    const { icon, tone } = LOOKS[standing];
    return html`<article class="stack ${standing}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${icon}></ha-icon>
        ${said(sentence)} ${pill(labels.checkStates[standing], tone)}
      </header>
      ${parts([
        [labels.readings[status], understood],
        [labels.whyNot, reason],
      ])}
      <p role="status">${note ?? labels.usually[status]}</p>
      ${this.action.renderFailure()}
      <div class="inline spread">
        <div class="inline">${this.renderAnswers()}</div>
        <span class="secondary small">${this.when}</span>
      </div>
    </article>`;
  }

  private get when(): string {
    const { at, armed_at: armed, fired_at: fired } = this.oneOff;
    if (fired) return labels.fired(this.formats.dateTime(fired));
    if (armed) return labels.armed(this.formats.dateTime(armed));
    return labels.asked(this.formats.dateTime(at));
  }

  private renderAnswers(): TemplateResult {
    const { status, entity_id: entityId } = this.oneOff;
    const written = status === "armed" || status === "fired";
    const show = (): void => fire(this, "hass-more-info", { entityId });
    return html`${button({
      label: written ? labels.remove : status === "queued" ? shared.cancel : shared.dismiss,
      look: "tonal",
      busy: this.action.running !== undefined,
      onClick: () => this.action.run("answer", () => (written ? this.removeIt() : this.dismiss())),
    })}
    ${written && entityId ? button({ label: labels.show, onClick: show }) : nothing}`;
  }

  private async removeIt(): Promise<void> {
    const { edit_id: editId, summary } = await remove(this.hass, this.oneOff.id);
    this.answered({ text: summary, undo: editId ? undoOf(editId) : undefined });
  }

  private async dismiss(): Promise<void> {
    await dismiss(this.hass, this.oneOff.id);
    this.answered({ text: labels.dismissed(this.oneOff.sentence) });
  }

  static override styles = [
    Row.styles,
    partStyles,
    css`
      .queued {
        --row-tone: var(--secondary-text-color);
      }
      .overdue {
        --row-tone: var(--warning-color);
      }
      .fired {
        --row-tone: var(--success-color);
      }
      .failed,
      .refused {
        --row-tone: var(--error-color);
      }
      p:empty {
        display: none;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { labels as diagnostics } from "../diagnostics/labels";
import { fire } from "../ha/hass";
import { labels as insights } from "../insights/labels";
import { Action } from "../shared/action";
import "../shared/code";
import { button, pill } from "../shared/controls";
import { download } from "../shared/download";
import { BrainElement } from "../shared/element";
import { labels as shared } from "../shared/labels";
import { baseStyles } from "../shared/styles";
import { showToast } from "../shared/toasts";
import { type Capture, exported, read, remove } from "./api";
import { labels } from "./labels";

/** One captured run, with View, Export and Delete. Fires `brain-changed` once it is deleted. */
@customElement("brain-capture")
export class CaptureRow extends BrainElement {
  @property({ attribute: false }) capture!: Capture;
  @state() private text?: string;
  @state() private asking = false;

  private readonly action = new Action(this);

  private get heading(): string {
    const { model, question } = this.capture;
    return model === null ? labels.damaged : (question ?? insights.review);
  }

  protected override render(): TemplateResult {
    const { id, model, findings, endings } = this.capture;
    const answered = findings ? labels.endings(endings, findings) : labels.noFindings;
    return html`<article class="stack" aria-labelledby="title">
      <div>
        <header>
          <p id="title">${this.heading}</p>
          ${endings ? pill(labels.ended, "good") : pill(labels.notEnded)}
        </header>
        ${model === null ? nothing : html`<p class="secondary">${answered}</p>`}
        <p class="secondary small">${this.facts}</p>
        <p class="secondary small">${diagnostics.runId(id)}</p>
      </div>
      ${this.action.renderFailure()} ${this.asking ? this.renderQuestion() : this.renderButtons()}
      ${
        this.text === undefined
          ? nothing
          : html`<brain-code long .text=${this.text} .label=${labels.file}></brain-code>`
      }
    </article>`;
  }

  private get facts(): string {
    const { at, model, tokens, bytes } = this.capture;
    const { formats } = this;
    const cost = tokens === null ? null : shared.tokens(formats.number(tokens));
    const size = labels.size(formats.number(Math.ceil(bytes / 1000)));
    return [formats.dateTime(at), model, cost, size].filter(Boolean).join(" · ");
  }

  private renderButtons(): TemplateResult {
    const { action } = this;
    return html`<div class="inline">
      ${button({
        label: this.text === undefined ? labels.view : labels.hide,
        look: "tonal",
        busy: action.running === "view",
        onClick: () => action.run("view", () => this.toggle()),
      })}
      ${button({
        label: labels.export,
        busy: action.running === "export",
        onClick: () => action.run("export", () => this.save()),
      })}
      ${button({ label: labels.delete, id: "delete", onClick: () => this.ask(true) })}
    </div>`;
  }

  private renderQuestion(): TemplateResult {
    return html`<div class="inline" role="group" aria-labelledby="sure">
      <p id="sure">${labels.sure}</p>
      <div class="inline">
        ${button({
          label: labels.confirm,
          look: "filled",
          busy: this.action.running === "delete",
          onClick: () => this.action.run("delete", () => this.removeIt()),
        })}
        ${button({ label: shared.cancel, id: "cancel", onClick: () => this.ask(false) })}
      </div>
    </div>`;
  }

  private ask(asking: boolean): Promise<void> {
    this.asking = asking;
    return this.focusOn(asking ? "#cancel" : "#delete");
  }

  private async toggle(): Promise<void> {
    this.text = this.text === undefined ? (await read(this.hass, this.capture.id)).text : undefined;
  }

  private async save(): Promise<void> {
    const { filename, text } = await exported(this.hass, this.capture.id);
    // An ending may have been added since View, and what is on show should be what was saved.
    if (this.text !== undefined) this.text = text;
    download(filename, text);
  }

  private async removeIt(): Promise<void> {
    await remove(this.hass, this.capture.id);
    showToast({ text: labels.deleted(this.heading) });
    fire(this, "brain-changed");
  }

  static override styles = [
    baseStyles,
    css`
      article.stack {
        gap: 8px;
        padding-top: 12px;
        border-top: 1px solid var(--divider-color);
      }
      header {
        display: flex;
        align-items: start;
        justify-content: space-between;
        gap: 8px;
      }
      #title {
        font-weight: 500;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { button, pill } from "../shared/controls";
import { labels as shared } from "../shared/labels";
import { Row } from "../shared/row";
import { dismiss, type Insight } from "./api";
import { labels } from "./labels";

/** One run of the analyst: what it was asked, and its answer or why there is none. */
@customElement("brain-insight")
export class InsightRow extends Row {
  @property({ attribute: false }) insight!: Insight;

  private get heading(): string {
    const { question, scheduled } = this.insight;
    return question || (scheduled ? labels.scheduled : labels.review);
  }

  protected override render(): TemplateResult {
    const { status, summary, reason, findings, guesses, left_out: leftOut } = this.insight;
    return html`<article class="stack ${status}" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:text-search"></ha-icon>
        <h3 id="title" tabindex="-1">${this.heading}</h3>
        ${status === "failed" ? pill(labels.failed, "bad") : nothing}
      </header>
      <div role="status">
        ${
          status === "running"
            ? html`<p class="working secondary"><i class="spinner"></i>${labels.running}</p>`
            : html`<p class="answer">${reason ?? summary}</p>`
        }
      </div>
      ${this.renderFiled(
        labels.findings,
        findings.map(({ title }) => title),
      )}
      ${this.renderFiled(
        labels.guesses,
        guesses.map(({ question }) => question),
      )}
      ${this.renderFiled(labels.leftOut, leftOut)} ${this.action.renderFailure()}
      ${status === "running" ? nothing : this.renderFooter()}
    </article>`;
  }

  private renderFiled(label: string, lines: string[]): TemplateResult | typeof nothing {
    if (!lines.length) return nothing;
    return html`<div class="filed">
      <p class="secondary small">${label}</p>
      <ul aria-label=${label}>
        ${lines.map((line) => html`<li>${line}</li>`)}
      </ul>
    </div>`;
  }

  private renderFooter(): TemplateResult {
    const { at, model, tokens, findings, guesses } = this.insight;
    const { formats } = this;
    const waiting = [...findings, ...guesses].some(({ open }) => open);
    const cost = tokens === null ? null : shared.tokens(formats.number(tokens));
    return html`<div class="inline spread">
      <div class="inline">
        ${
          waiting
            ? html`<a class="button tonal" href="/brain/findings">${labels.answer}</a>`
            : nothing
        }
        ${button({
          label: shared.dismiss,
          look: waiting ? "plain" : "tonal",
          busy: this.action.running !== undefined,
          onClick: () => this.action.run("dismiss", () => this.dismiss()),
        })}
      </div>
      <span class="secondary small">
        ${[formats.dateTime(at), model, cost].filter(Boolean).join(" · ")}
      </span>
    </div>`;
  }

  private async dismiss(): Promise<void> {
    await dismiss(this.hass, this.insight.id);
    this.answered({ text: labels.dismissed(this.heading) });
  }

  static override styles = [
    Row.styles,
    css`
      .failed {
        --row-tone: var(--error-color);
      }
      h3 {
        flex: 1;
      }
      .working {
        display: flex;
        align-items: center;
        gap: 8px;
      }
      .spinner {
        flex: none;
      }
      .answer {
        white-space: pre-line;
      }
      .filed {
        padding: 8px 12px;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      ul {
        padding-inline-start: 18px;
        list-style: disc;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { YesOrNo } from "../findings/yes-or-no";
import { disclosure } from "../shared/controls";
import { Row } from "../shared/row";
import type { Question, Routine } from "./api";
import { labels, stripLabels } from "./labels";
import { expectation, heading, routineStyles, steps } from "./routine";
import "./strip";
import { stripTable } from "./strip-text";

/** Asks who is behind changes with no cause, and shows the routine that a yes would bring. */
@customElement("brain-question")
export class QuestionRow extends YesOrNo {
  @property({ attribute: false }) question!: Question;
  @property({ type: Boolean }) compact = false;

  protected override render(): TemplateResult {
    const { id, ask, question, routine } = this.question;
    return html`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <h3 id="title" tabindex="-1">${ask}</h3>
      </header>
      ${routine ? this.renderRoutine(routine) : html`<p>${question.replace(ask, "")}</p>`}
      ${this.renderAnswers(id, "filled")}
    </article>`;
  }

  private renderRoutine(routine: Routine): TemplateResult {
    const { hass, formats } = this;
    const strip = this.compact ? null : routine.strip;
    return html`<p>${labels.noCause}</p>
      <section class="stack" aria-label=${routine.title}>
        <h4>${heading(routine)}</h4>
        ${steps(routine)}
        <p>${routine.evidence}</p>
        ${expectation(routine.expected_agreement, formats)}
        ${
          strip
            ? html`<brain-strip .hass=${hass} .strip=${strip}></brain-strip>
                ${disclosure(stripLabels.table, stripTable(strip, formats))}`
            : nothing
        }
      </section>
      <p class="secondary">${labels.whatYesDoes}</p>`;
  }

  static override styles = [
    Row.styles,
    routineStyles,
    css`
      section {
        padding: 12px;
        border: 1px solid var(--divider-color);
        border-radius: 8px;
      }
      h4 {
        margin: 0;
        font-size: var(--ha-font-size-l, 16px);
        font-weight: 500;
        line-height: 1.35;
      }
      details {
        margin-block: -8px;
      }
    `,
  ];
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import { button } from "../shared/controls";
import { Row } from "../shared/row";
import { answerGuess, type Guess } from "./api";
import { labels } from "./labels";

/** A yes-or-no question. */
@customElement("brain-guess")
export class GuessRow extends Row {
  @property({ attribute: false }) guess!: Guess;

  protected override render(): TemplateResult {
    const { formats, guess } = this;
    // What follows the question itself is its evidence.
    const [question, ...evidence] = guess.question.split("? ");
    return html`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${question}${evidence.length ? "?" : ""}</h3>
          <p class="secondary small">
            ${labels.guess(formats.day(formats.place(guess.lapses).date))}
          </p>
        </div>
      </header>
      ${evidence.length ? html`<p>${evidence.join("? ")}</p>` : nothing}
      ${this.action.renderFailure()}
      <div class="inline">
        ${this.renderAnswer(labels.yes, true)} ${this.renderAnswer(labels.no, false)}
      </div>
    </article>`;
  }

  private renderAnswer(label: string, answer: boolean): TemplateResult {
    const { running } = this.action;
    return button({
      label,
      look: "tonal",
      busy: running === label,
      disabled: running !== undefined,
      press: () =>
        this.action.run(label, async () => {
          await answerGuess(this.hass, this.guess.id, answer);
          this.answered({ text: labels.guessAnswered });
        }),
    });
  }
}

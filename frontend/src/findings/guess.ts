import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";

import type { Guess } from "./api";
import { labels } from "./labels";
import { YesOrNo } from "./yes-or-no";

/** A yes-or-no question. */
@customElement("brain-guess")
export class GuessRow extends YesOrNo {
  @property({ attribute: false }) guess!: Guess;

  protected override render(): TemplateResult {
    const { formats, guess } = this;
    const until = formats.day(formats.place(guess.lapses).date);
    // What follows the question itself is its evidence.
    const [question, ...evidence] = guess.question.split("? ");
    return html`<article class="stack" aria-labelledby="title">
      <header>
        <ha-icon icon="mdi:help"></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${question}${evidence.length ? "?" : ""}</h3>
          ${guess.run_id === null ? nothing : html`<p class="secondary small">${labels.guess(until)}</p>`}
        </div>
      </header>
      ${evidence.length ? html`<p>${evidence.join("? ")}</p>` : nothing}
      ${this.renderAnswers(guess.id)}
    </article>`;
  }
}

import { html, type TemplateResult } from "lit";

import { button } from "../shared/controls";
import { Row } from "../shared/row";
import { answerGuess } from "./api";
import { labels } from "./labels";

/** A row that asks one of brAIn's questions. */
export abstract class YesOrNo extends Row {
  protected renderAnswers(id: string, yes: "filled" | "tonal" = "tonal"): TemplateResult {
    const { running } = this.action;
    const answerWith = (label: string, answer: boolean): TemplateResult =>
      button({
        label,
        look: answer ? yes : "tonal",
        busy: running === label,
        disabled: running !== undefined,
        onClick: () =>
          this.action.run(label, async () => {
            await answerGuess(this.hass, id, answer);
            this.answered({ text: labels.guessAnswered });
          }),
      });
    return html`${this.action.renderFailure()}
      <div class="inline">${answerWith(labels.yes, true)} ${answerWith(labels.no, false)}</div>`;
  }
}

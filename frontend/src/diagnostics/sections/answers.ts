import type { TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { pill } from "../../shared/controls";
import { labels } from "../labels";
import { Section } from "../section";

/** Every yes and no, with its note. */
@customElement("brain-answers-section")
export class AnswersSection extends Section {
  protected readonly heading = labels.answers;

  protected renderBody(): TemplateResult {
    const rows = this.data.answers.map(({ at, title, outcome, note }) => ({
      title,
      details: [note && `“${note}”`, this.formats.dateTime(at)],
      end: pill(labels.outcomes[outcome], outcome === "accepted" ? "good" : undefined),
    }));
    return this.renderRows(rows, labels.answersEmpty);
  }
}

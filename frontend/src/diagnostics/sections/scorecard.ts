import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { button, pill } from "../../shared/controls";
import { showToast } from "../../shared/toasts";
import { resume, type Score } from "../api";
import { labels } from "../labels";
import { Section } from "../section";

/** How each kind of proposal has been answered, with Resume on those that were paused. */
@customElement("brain-scorecard-section")
export class ScorecardSection extends Section {
  protected readonly heading = labels.scorecard;

  protected renderBody(): TemplateResult {
    const rows = this.data.scorecard.map((score) => ({
      command: score.producer,
      title: score.label,
      details: [labels.score(score.accepted, score.declined)],
      end: score.paused ? this.renderPaused(score) : nothing,
    }));
    return this.renderRows(rows, labels.scorecardEmpty);
  }

  private renderPaused({ producer, label }: Score): TemplateResult {
    return html`${pill(labels.paused, "warning")}
    ${button({
      label: labels.resume,
      name: `${labels.resume}: ${label}`,
      busy: this.action.running === producer,
      onClick: () =>
        this.command(producer, async () => {
          await resume(this.hass, producer);
          showToast({ text: labels.resumed(label) });
        }),
    })}`;
  }
}

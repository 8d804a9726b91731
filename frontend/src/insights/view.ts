import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";

import "../ask/bar";
import { SETTINGS } from "../ha/hass";
import { Action } from "../shared/action";
import { button } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { FocusKeeper } from "../shared/focus";
import { absence, notice, unloaded } from "../shared/notice";
import { ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import { showToast, type Toast } from "../shared/toasts";
import { analyse, type InsightsData, subscribeInsights } from "./api";
import { labels } from "./labels";
import "./row";

/** The panel's Insights tab. */
@customElement("brain-insights-view")
export class InsightsView extends BrainElement {
  private readonly list = new ServerData(this, subscribeInsights);
  private readonly action = new Action(this);

  constructor() {
    super();
    new FocusKeeper(this, "brain-insight", () => this.renderRoot.querySelector(".list"));
  }

  protected override render(): TemplateResult {
    const { state } = this.list;
    if (state.is !== "loaded") {
      return html`<ha-card>${absence(state, () => this.list.refresh())}</ha-card>`;
    }
    const { insights, model, explanation } = state.data;
    if (!model && !explanation) return html`<ha-card>${unloaded()}</ha-card>`;
    return html`<div class="list stack" tabindex="-1" role="group" aria-label=${labels.name}>
      <ha-card><brain-ask-bar .hass=${this.hass} tab="insights"></brain-ask-bar></ha-card>
      ${model && insights.length ? this.renderToolbar(state.data, model) : nothing}
      ${this.action.renderFailure()}
      ${repeat(
        insights,
        ({ id }) => id,
        (insight) =>
          html`<ha-card>
            <brain-insight
              .hass=${this.hass}
              .insight=${insight}
              @brain-answered=${({ detail }: CustomEvent<Toast>) => showToast(detail)}
            ></brain-insight>
          </ha-card>`,
      )}
      ${model && insights.length ? nothing : this.renderNotice(state.data)}
    </div>`;
  }

  private renderToolbar(data: InsightsData, model: string): TemplateResult {
    const next = data.next_review && labels.nextReview(this.formats.dateTime(data.next_review));
    return html`<div class="toolbar inline spread">
      <span class="secondary small"
        >${[labels.model(model), next].filter(Boolean).join(" · ")}</span
      >
      ${this.renderAnalyse(data, "plain")}
    </div>`;
  }

  private renderNotice(data: InsightsData): TemplateResult {
    const { model, explanation } = data;
    const next = model
      ? this.renderAnalyse(data, "tonal")
      : html`<a class="button tonal" href=${SETTINGS}>${labels.setUp}</a>
          <p class="small">${labels.where}</p>`;
    return html`<ha-card>
      ${notice(
        model ? labels.empty : labels.noModel,
        html`${model ? nothing : html`<p>${labels.purpose}</p>`}
          <p>${explanation}</p>
          ${next}`,
        "mdi:text-search",
      )}
    </ha-card>`;
  }

  private renderAnalyse({ insights }: InsightsData, look: "plain" | "tonal"): TemplateResult {
    return button({
      label: labels.analyse,
      look,
      busy: this.action.running !== undefined,
      disabled: insights.some(({ status }) => status === "running"),
      onClick: () => this.action.run("analyse", () => analyse(this.hass)),
    });
  }

  static override styles = [
    baseStyles,
    css`
      .list {
        outline-offset: -2px;
      }
      .toolbar {
        margin-block: -6px;
        padding-inline: 16px 4px;
      }
    `,
  ];
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { disclosure, pill } from "../../shared/controls";
import { labels as shared } from "../../shared/labels";
import type { Run } from "../api";
import { labels } from "../labels";
import { type Row, Section } from "../section";

const UNFOLDED = 5;

/** The run journal: each time that a model was asked, what it cost and how it ended. */
@customElement("brain-runs-section")
export class RunsSection extends Section {
  protected readonly heading = labels.runs;

  protected renderBody(): TemplateResult {
    const { name, tokens_today: used, daily_limit: limit, runs } = this.data.model;
    const { formats } = this;
    const rows = runs.map((run) => this.row(run));
    const older = rows.slice(UNFOLDED);
    return html`
      <p class="secondary">
        ${name ? labels.usage(name, formats.number(used), formats.number(limit)) : labels.noModel}
      </p>
      ${name || rows.length ? this.renderRows(rows.slice(0, UNFOLDED), labels.runsEmpty) : nothing}
      ${older.length ? disclosure(shared.earlier(older.length), this.renderRows(older, "")) : nothing}
    `;
  }

  private row({ id, at, purpose, model, tokens, reason }: Run): Row {
    const { formats } = this;
    const cost = tokens === null ? labels.tokensUnknown : shared.tokens(formats.number(tokens));
    return {
      title: `${labels.purposes[purpose]} · ${formats.dateTime(at)}`,
      details: [reason, `${model} · ${cost}`, labels.runId(id)],
      end: reason ? pill(labels.runFailed, "bad") : pill(labels.runAnswered, "good"),
    };
  }
}

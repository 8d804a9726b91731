import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { Section } from "../diagnostics/section";
import { remark } from "../shared/action";
import "../shared/code";
import { button, disclosure, figures, pill } from "../shared/controls";
import { labels as shared } from "../shared/labels";
import { type Marks, type Outcome, type Plan, plan, type Plant, rehearse } from "./api";
import { labels } from "./labels";

type Verdict = keyof typeof labels.verdicts;

const TONES = {
  found: "good",
  quiet: "good",
  blind: "warning",
  missed: "bad",
  falseAlarm: "bad",
} as const;

type Finished = Outcome & { at: string };

// Kept outside the element, so that a look at another tab loses neither a run nor its scores.
let latest: Promise<Finished> | undefined;

/** What a scorer made of one plant. Nothing, if it was not shown that plant. */
function verdicts({ id, check }: Plant, marks: Marks, blind: string[]): Verdict[] {
  const among = (list: { id: string }[]): boolean => list.some((item) => item.id === id);
  const all: Verdict[] = [];
  if (among(marks.hits)) all.push("found");
  if (among(marks.misses)) all.push(check && blind.includes(check) ? "blind" : "missed");
  if (among(marks.false_alarms)) all.push("falseAlarm");
  else if (!check) all.push(blind.length ? "blind" : "quiet");
  return all;
}

/** Shows what a rehearsal would plant, runs it on a second click, and gives the scores. */
@customElement("brain-rehearsal-section")
export class RehearsalSection extends Section {
  @state() private plan?: Plan;
  @state() private outcome?: Finished;

  protected readonly heading = labels.name;

  override connectedCallback(): void {
    super.connectedCallback();
    if (latest) void this.action.run("run", () => this.collect());
  }

  protected renderBody(): TemplateResult {
    if (this.plan) return this.renderPlan(this.plan);
    if (this.action.running === "run") return remark(labels.running);
    return html`
      ${this.outcome ? this.renderOutcome(this.outcome) : html`<p class="secondary">${labels.help}</p>`}
      <div>
        ${button({
          label: this.outcome ? labels.again : labels.show,
          id: "show",
          look: "tonal",
          busy: this.action.running !== undefined,
          onClick: () => this.action.run("show", () => this.show()),
        })}
      </div>
    `;
  }

  private renderPlan({ planted, explanation, yaml }: Plan): TemplateResult {
    const busy = this.action.running !== undefined;
    const rows = planted.map(({ id, description }) => ({ title: description, details: [id] }));
    return html`
      <h4>${labels.plan}</h4>
      ${this.renderRows(rows, "")}
      ${disclosure(labels.yaml, html`<brain-code long .text=${yaml} .label=${labels.yaml}></brain-code>`)}
      <div id="terms" tabindex="-1" role="status">
        ${remark(busy ? labels.running : explanation)}
      </div>
      <div class="inline">
        ${button({ label: labels.confirm, look: "filled", busy, onClick: () => this.run() })}
        ${button({ label: shared.cancel, disabled: busy, onClick: () => this.cancel() })}
      </div>
    `;
  }

  private renderOutcome({ planted, checks, analyst, summary, at }: Finished): TemplateResult {
    return html`<div>
        <p id="summary" tabindex="-1">${summary}</p>
        <p class="secondary small">${labels.finished(this.formats.dateTime(at))}</p>
      </div>
      ${this.renderMarks(labels.checks, planted, checks, Object.keys(checks.could_not_look))}
      ${analyst ? this.renderMarks(labels.analyst, planted, analyst, []) : nothing}`;
  }

  private renderMarks(who: string, plants: Plant[], marks: Marks, blind: string[]): TemplateResult {
    const rows = plants
      .map((plant) => ({
        title: plant.description,
        details: [],
        end: verdicts(plant, marks, blind).map((one) => pill(labels.verdicts[one], TONES[one])),
      }))
      .filter(({ end }) => end.length);
    const reported = marks.hits.length + marks.false_alarms.length;
    return html`<h4>${who}</h4>
      ${figures([
        [reported ? labels.precision : labels.noReports, this.formats.percent(marks.precision)],
        [labels.recall, this.formats.percent(marks.recall)],
      ])}
      ${this.renderRows(rows, "")}`;
  }

  private async show(): Promise<void> {
    this.plan = await plan(this.hass);
    await this.focusOn("#terms");
  }

  private cancel(): Promise<void> {
    this.plan = undefined;
    return this.focusOn("#show");
  }

  private async run(): Promise<void> {
    this.outcome = undefined;
    latest = rehearse(this.hass).then((outcome) => ({ ...outcome, at: new Date().toISOString() }));
    await this.command("run", () => this.collect());
    // After a refusal too, so that its reason is in view and the next try asks again.
    this.plan = undefined;
    await this.focusOn(this.outcome ? "#summary" : "h3");
  }

  private async collect(): Promise<void> {
    try {
      this.outcome = await latest;
    } finally {
      // A refusal is told once.
      if (!this.outcome && this.isConnected) latest = undefined;
    }
  }

  static override styles = [
    Section.styles,
    css`
      h4 {
        margin: 4px 0 0;
        font-weight: 500;
      }
    `,
  ];
}

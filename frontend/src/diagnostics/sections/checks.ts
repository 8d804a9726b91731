import { css, html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";

import { scoreTable } from "../../findings/scorecard";
import { disclosure, pill } from "../../shared/controls";
import { groupBy } from "../../shared/groups";
import type { Check } from "../api";
import { labels } from "../labels";
import { Section } from "../section";

type CheckState = keyof typeof labels.checkStates;

const CHECK_STATES: CheckState[] = ["ran", "skipped", "failed", "waiting", "off"];
const TONES: Partial<Record<CheckState, "good" | "warning" | "bad">> = {
  ran: "good",
  skipped: "warning",
  failed: "bad",
};

function stateOf({ enabled, status }: Check): CheckState {
  return enabled ? (status ?? "waiting") : "off";
}

/** Each check, by family: how it last ended and why, and its scorecard. */
@customElement("brain-checks-section")
export class ChecksSection extends Section {
  protected readonly heading = labels.checks;

  protected renderBody(): TemplateResult {
    const families = groupBy(this.data.checks, ({ family }) => family);
    return html`<p class="secondary">${families.length ? labels.checksHelp : labels.checksEmpty}</p>
      <div>${families.map(([family, checks]) => this.renderFamily(family, checks))}</div>`;
  }

  private renderFamily(family: string, checks: Check[]): TemplateResult {
    const checkStates = checks.map(stateOf);
    const tallies = CHECK_STATES.map((state) => {
      const count = checkStates.filter((other) => other === state).length;
      return count ? pill(labels.tally(count, labels.checkStates[state]), TONES[state]) : nothing;
    });
    return disclosure(
      html`<span class="family">${family}</span><span class="inline">${tallies}</span>`,
      scoreTable(family, checks, this.formats, (check) => this.renderCheck(check)),
      checkStates.includes("failed"),
    );
  }

  private renderCheck(check: Check): TemplateResult {
    const { guesses } = check;
    return html`
      <p>${check.label} ${check.shadow ? pill(labels.onTrial, "accent") : nothing}</p>
      <p class="standing inline secondary small">
        <span>${this.renderState(check)}</span><span>${check.id}</span>
      </p>
      ${check.enabled && check.reason ? html`<p class="small">${check.reason}</p>` : nothing}
      ${guesses ? html`<p class="small">${labels.guesses(guesses.asked, guesses.yes, guesses.no)}</p>` : nothing}
    `;
  }

  private renderState(check: Check): TemplateResult | string {
    const state = stateOf(check);
    const when = check.last_ran && this.formats.dateTime(check.last_ran);
    if (state === "ran") return when ? labels.ran(when) : labels.checkStates.ran;
    return html`${pill(labels.checkStates[state], TONES[state])}
    ${when ? labels.lastRan(when) : labels.neverRan}`;
  }

  static override styles = [
    Section.styles,
    css`
      details {
        border-top: 1px solid var(--divider-color);
      }
      summary {
        width: auto;
        min-height: 44px;
        padding: 4px 0;
        color: inherit;
      }
      .family {
        flex: 1 0 auto;
        text-transform: capitalize;
      }
      summary .inline {
        justify-content: end;
        gap: 4px;
      }
      .pill {
        color: var(--primary-text-color);
        white-space: nowrap;
      }
      .standing {
        gap: 0 16px;
      }
      th:first-child {
        width: 100%;
      }
    `,
  ];
}

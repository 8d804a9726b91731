import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { evidence } from "../chart/chart";
import { fire, type Hass } from "../ha/hass";
import { button } from "../shared/controls";
import { ago } from "../shared/formats";
import { labels as shared } from "../shared/labels";
import "../shared/note-form";
import { RetainedValue } from "../shared/retained-value";
import { Row } from "../shared/row";
import type { Undo } from "../shared/toasts";
import {
  bringBack,
  end,
  type Ending,
  type Finding,
  type Severity,
  snooze,
  undoEnding,
} from "./api";
import { labels } from "./labels";
import { localPath, members } from "./members";

const ICONS: Record<Severity, string> = {
  info: "mdi:information-outline",
  warning: "mdi:alert-outline",
  serious: "mdi:alert-circle-outline",
  critical: "mdi:alert-octagon",
};
const SNOOZES = [
  [labels.spans.day, 24],
  [labels.spans.week, 7 * 24],
  [labels.spans.month, 30 * 24],
] as const;
const AGE_REDRAW_MS = 60_000;

/** One finding, with its answers. */
@customElement("brain-finding")
export class FindingRow extends Row {
  @property({ attribute: false }) finding!: Finding;
  @state() private askingHowLong = false;

  /** The reason being typed, or null until "Wrong" is clicked. */
  private readonly note = new RetainedValue<string | null>(
    this,
    () => `wrong ${this.finding.id}`,
    null,
  );
  private clock?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.clock = window.setInterval(() => this.requestUpdate(), AGE_REDRAW_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.clearInterval(this.clock);
  }

  protected override render(): TemplateResult {
    const { severity, title, detail, chart, first_seen: since } = this.finding;
    return html`<article class="stack ${severity}" aria-labelledby="title">
      <header>
        <ha-icon .icon=${ICONS[severity]}></ha-icon>
        <div>
          <h3 id="title" tabindex="-1">${title}</h3>
          <p class="secondary small">
            <b>${labels.severities[severity]}</b> ·
            ${this.finding.run_id ? `${labels.fromAnalyst} ·` : nothing}
            <time datetime=${since} title=${this.formats.dateTime(since)}
              >${labels.firstSeen(ago(since))}</time
            >
          </p>
        </div>
      </header>
      <p>${detail} ${this.renderLink()}</p>
      ${evidence(this.hass, chart)}
      <div class="covers">${members(this.hass, this.finding)}</div>
      ${this.action.renderFailure()} ${this.renderStep()}
    </article>`;
  }

  /** The page on which to fix it, or failing that the dialog of its one entity. */
  private renderLink(): TemplateResult | typeof nothing {
    const {
      link,
      title,
      subjects: [entityId, ...others],
    } = this.finding;
    const path = localPath(link);
    const name = labels.named(labels.open, title);
    if (path) return html`<a class="link roomy" href=${path} aria-label=${name}>${labels.open}</a>`;
    if (!entityId || others.length || !Object.hasOwn(this.hass.states, entityId)) return nothing;
    const open = (): void => fire(this, "hass-more-info", { entityId });
    return html`<button type="button" class="link roomy" aria-label=${name} @click=${open}>
      ${labels.open}
    </button>`;
  }

  private renderStep(): TemplateResult {
    if (this.note.value !== null) return this.renderNote(this.note.value);
    if (this.askingHowLong) return this.renderSnoozes();
    const { running } = this.action;
    const disabled = running !== undefined;
    return html`<div class="inline">
      ${button({ label: labels.fixed, look: "tonal", busy: running === "fixed", onClick: () => this.end("fixed") })}
      ${button({ id: "wrong", label: labels.wrong, disabled, onClick: () => (this.note.value = "") })}
      ${button({ id: "snooze", label: labels.snooze, disabled, onClick: () => this.askHowLong() })}
    </div>`;
  }

  private renderNote(note: string): TemplateResult {
    return html`<brain-note-form
      .wording=${labels.note}
      .note=${note}
      @brain-note=${({ detail }: CustomEvent<string>) => (this.note.value = detail)}
      .busy=${this.action.running === "wrong"}
      @brain-confirm=${({ detail }: CustomEvent<string>) => this.end("wrong", detail)}
      @brain-cancel=${this.cancel}
    ></brain-note-form>`;
  }

  private renderSnoozes(): TemplateResult {
    const { running } = this.action;
    return html`<div
      role="group"
      aria-labelledby="how-long"
      @keydown=${({ key }: KeyboardEvent) => key === "Escape" && this.cancel()}
    >
      <p id="how-long">${labels.snoozeFor}</p>
      <div class="inline">
        ${SNOOZES.map(([span, hours]) =>
          button({
            label: span,
            look: "tonal",
            busy: running === span,
            onClick: () => this.snooze(span, hours),
          }),
        )}
        ${button({ label: shared.cancel, onClick: () => this.cancel() })}
      </div>
    </div>`;
  }

  private askHowLong(): void {
    this.askingHowLong = true;
    void this.focusOn("#how-long + div button");
  }

  private cancel(): void {
    const clicked = this.askingHowLong ? "snooze" : "wrong";
    this.askingHowLong = false;
    this.note.value = null;
    void this.focusOn(`#${clicked}`);
  }

  private end(ending: Ending, note = ""): Promise<void> {
    return this.action.run(ending, async () => {
      const { ending_id: id, summary } = await end(this.hass, this.finding, ending, note);
      this.note.value = null;
      this.answered({ text: summary, undo: restoring(id, undoEnding) });
    });
  }

  private snooze(span: string, hours: number): Promise<void> {
    return this.action.run(span, async () => {
      const { id, title } = await snooze(this.hass, this.finding.id, hours, this.finding.revision);
      this.answered({ text: labels.snoozedFor(span, title), undo: restoring(id, bringBack) });
    });
  }

  static override styles = [
    Row.styles,
    css`
      .info {
        --row-tone: var(--info-color);
      }
      .warning {
        --row-tone: var(--warning-color);
      }
      .serious,
      .critical {
        --row-tone: var(--error-color);
      }
      .critical header > ha-icon {
        background: var(--error-color);
        color: #fff;
      }
      b {
        color: var(--primary-text-color);
        font-weight: 500;
      }
      .link {
        padding: 0;
        border: none;
        background: none;
        color: var(--accent);
        font: inherit;
        font-weight: 500;
        text-decoration: underline;
        white-space: nowrap;
        cursor: pointer;
      }
      .covers {
        margin-top: -8px;
      }
      .covers:not(:has(*)) {
        display: none;
      }
      summary {
        margin-inline-start: -6px;
      }
      .members {
        max-height: 320px;
        margin-bottom: 8px;
        padding: 12px;
        overflow-y: auto;
        border-radius: 8px;
        background: var(--quiet-fill);
      }
      .members:has(brain-chart) {
        max-height: 560px;
      }
      #how-long {
        margin-bottom: 4px;
        font-weight: 500;
      }
    `,
  ];
}

function restoring(id: string, restore: (hass: Hass, id: string) => Promise<Finding>): Undo {
  return { id, run: async (hass) => labels.back((await restore(hass, id)).title) };
}

import { css, html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";

import { subscribeProposals } from "../proposals/api";
import { remark } from "../shared/action";
import { button, iconButton } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { chips, fieldStyles, typed } from "../shared/fields";
import { addDays, Formats } from "../shared/formats";
import { labels as shared } from "../shared/labels";
import { absence, notice } from "../shared/notice";
import { pager } from "../shared/pager";
import { RetainedValue } from "../shared/retained-value";
import { ServerData } from "../shared/server-data";
import { baseStyles } from "../shared/styles";
import { type Activity, listActivity, MAX_SEARCH_LENGTH, PAGE_ROWS, type Selection } from "./api";
import { labels } from "./labels";
import { gapText } from "./list";

const TYPING_PAUSE_MS = 250;

/** The panel's Activity tab. */
@customElement("brain-activity-view")
export class ActivityView extends BrainElement {
  /** The selection that the data on show answers. */
  @state() private answered?: Selection;
  private typing?: number;

  private readonly selection = new RetainedValue<Selection>(this, () => "activity", {
    search: "",
    offset: 0,
  });
  private readonly activity = new ServerData<Activity>(this, async (_, deliver) => {
    const selection = this.selection.value;
    deliver(await listActivity(this.hass, selection));
    if (selection === this.selection.value) this.answered = selection;
  });

  constructor() {
    super();
    // The days fill in as the history is read, and the proposals' status tells of each step.
    new ServerData(this, (connection) =>
      subscribeProposals(connection, () => void this.activity.refresh()),
    );
  }

  protected override get formats(): Formats {
    return new Formats(this.hass, "profile");
  }

  protected override render(): TemplateResult {
    const { state } = this.activity;
    if (state.is !== "loaded") {
      return html`<ha-card>${absence(state, () => this.select({ date: undefined }))}</ha-card>`;
    }
    const { data } = state;
    const { formats } = this;
    const found = labels.found(formats.day(data.date, "long"), formats.number(data.total));
    return html`<div class="stack">
      <ha-card>
        <div class="body stack">
          ${this.renderDays(data)} ${this.renderFilters(data)}
          <p class="secondary small">${labels.scope}</p>
        </div>
      </ha-card>
      <p class="unseen-text" role="status">${data.seen ? found : labels.unseen}</p>
      <ha-card>
        <section
          class="body stack"
          tabindex="-1"
          aria-label=${formats.day(data.date, "long")}
          aria-busy=${this.answered !== this.selection.value}
        >
          ${data.seen ? data.gaps.map((gap) => remark(gapText(gap, formats), "mdi:eye-off-outline")) : nothing}
          ${data.notes.map((note) => remark(note))}
          ${data.rows.length ? this.renderRows(data) : this.renderEmpty(data)}
        </section>
      </ha-card>
    </div>`;
  }

  private renderDays({ first_date: first, last_date: last }: Activity): TemplateResult {
    const date = this.selection.value.date ?? last;
    const go = (to: string): void => {
      if (first <= to && to <= last) this.select({ date: to === last ? undefined : to });
    };
    return html`<div class="days">
      ${iconButton("mdi:chevron-left", labels.earlier, () => go(addDays(date, -1)), date <= first)}
      <label>
        <span aria-hidden="true">${this.formats.day(date, "long")}</span>
        <input
          type="date"
          aria-label=${labels.day}
          min=${first}
          max=${last}
          .value=${date}
          @click=${(event: Event) => (event.target as HTMLInputElement).showPicker?.()}
          @change=${(event: Event) => go(typed(event))}
        />
      </label>
      ${iconButton("mdi:chevron-right", labels.later, () => go(addDays(date, 1)), date >= last)}
      ${button({ label: date === last ? labels.refresh : labels.today, onClick: () => go(last) })}
    </div>`;
  }

  private renderFilters({ causes, seen }: Activity): TemplateResult {
    const { cause: chosen, search } = this.selection.value;
    const all = causes.reduce((sum, { count }) => sum + count, 0);
    const options = [
      { cause: undefined, label: shared.all, count: all },
      ...causes.filter(({ cause, count }) => count || cause === chosen),
    ].map(({ cause, label, count }) => ({
      value: cause,
      label,
      // A day that was not seen has no count, not a count of nought.
      count: seen ? this.formats.number(count) : undefined,
    }));
    return html`<div class="search">
        <ha-icon icon="mdi:magnify"></ha-icon>
        <input
          type="search"
          autocomplete="off"
          maxlength=${MAX_SEARCH_LENGTH}
          aria-label=${labels.search}
          placeholder=${labels.search}
          .value=${search}
          @input=${(event: Event) => this.select({ search: typed(event) }, TYPING_PAUSE_MS)}
        />
      </div>
      ${chips(labels.causes, options, chosen, (cause) => this.select({ cause }))}`;
  }

  private renderRows(data: Activity): TemplateResult {
    const turn = (offset: number): void => {
      this.select({ date: data.date, offset, until: offset ? data.end : undefined });
      this.renderRoot.querySelector("section")?.scrollIntoView({ block: "start" });
    };
    return html`<brain-activity-list .hass=${this.hass} .activity=${data}></brain-activity-list>
      ${pager({ offset: data.offset, size: PAGE_ROWS, total: data.total, turn }, this.formats)}`;
  }

  private renderEmpty({ seen, gaps }: Activity): TemplateResult {
    if (!seen) {
      return notice(labels.unseen, html`<p>${labels.unseenDetail}</p>`, "mdi:eye-off-outline");
    }
    if (this.answered?.cause || this.answered?.search) {
      const onClick = (): void => {
        this.select({ cause: undefined, search: "" });
        void this.focusOn("section");
      };
      return notice(labels.noMatch, button({ label: labels.clear, onClick }), "mdi:magnify");
    }
    const heading = gaps.length ? labels.partlyQuiet : labels.quiet;
    return notice(heading, html`<p>${labels.quietDetail}</p>`, "mdi:sleep");
  }

  private select(change: Partial<Selection>, pauseMs = 0): void {
    this.selection.value = { ...this.selection.value, offset: 0, until: undefined, ...change };
    window.clearTimeout(this.typing);
    this.typing = window.setTimeout(() => void this.activity.refresh(), pauseMs);
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      .body {
        padding: 12px 16px 16px;
      }
      section.body {
        padding-bottom: 8px;
        transition: opacity 0.15s 0.15s;
      }
      section[aria-busy="true"] {
        opacity: 0.5;
      }
      section > .alert:first-child {
        margin-top: 4px;
      }
      .days {
        display: flex;
        align-items: center;
        margin-inline: -8px;
      }
      .days > :last-child {
        margin-inline-start: auto;
      }
      .days .icon:dir(rtl) {
        scale: -1 1;
      }
      /* The browser's own date picker, behind the day as the user's profile writes it. */
      .days label {
        position: relative;
        flex: 0 1 180px;
        padding: 8px 0;
        border-radius: 8px;
        font-size: var(--ha-font-size-l, 16px);
        font-weight: 500;
        text-align: center;
      }
      .days label:hover {
        background: var(--quiet-fill);
      }
      .days label:focus-within {
        outline: 2px solid var(--accent);
      }
      .days input {
        position: absolute;
        inset: 0;
        height: 100%;
        opacity: 0;
        cursor: pointer;
      }
    `,
  ];
}

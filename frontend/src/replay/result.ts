import { css, html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";

import { remark } from "../shared/action";
import { disclosure, figures } from "../shared/controls";
import { BrainElement } from "../shared/element";
import { type Chip, chips, fieldStyles } from "../shared/fields";
import { gapList } from "../shared/gaps";
import { labels as shared } from "../shared/labels";
import { pager } from "../shared/pager";
import { baseStyles } from "../shared/styles";
import type { Replay } from "./api";
import { labels } from "./labels";
import { columnsOf, cutsOf, type Mark, marksOf, missedStart, type Outcome } from "./marks";
import { conditionTable, dayTable, triggerTable } from "./tables";
import "./timeline";

const PAGE_ROWS = 20;

/** What a replay found: the counts, the timeline, and the same as tables. */
@customElement("brain-replay-result")
export class ReplayResult extends BrainElement {
  @property({ attribute: false }) replay!: Replay;
  /** How many days were asked for, which may be more than the history holds. */
  @property({ attribute: false }) days!: number;
  @state() private only?: Outcome;
  @state() private offset = 0;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("replay")) this.narrow(undefined);
  }

  protected override render(): TemplateResult {
    const { replay, formats, only } = this;
    const columns = columnsOf(replay, this.days, formats);
    const marks = marksOf(replay).filter(({ outcome }) => only === undefined || outcome === only);
    const covered = [labels.window(formats.dateTime(replay.start), formats.dateTime(replay.end))];
    if (missedStart(replay, this.days)) covered.push(labels.late);
    return html`<div class="stack">
      <div>
        <p>${replay.summary}</p>
        <p class="secondary small">${covered.join(" ")}</p>
      </div>
      ${this.renderFigures()} ${replay.notes.map((note) => html`<p class="secondary">${note}</p>`)}
      ${this.renderChips()}
      <brain-timeline
        .hass=${this.hass}
        .replay=${replay}
        .columns=${columns}
        .marks=${marks}
      ></brain-timeline>
      ${cutsOf(replay).map(({ kind, shown, total }) =>
        remark(labels.cut(kind, formats.number(shown), formats.number(total))),
      )}
      ${triggerTable(replay, formats)} ${conditionTable(replay, formats)}
      <div>
        ${marks.length ? disclosure(labels.eachTime, this.renderMarks(marks)) : nothing}
        ${disclosure(labels.byDay, dayTable(replay, columns, formats))}
        ${gapList(replay.gaps, formats)}
      </div>
    </div>`;
  }

  private renderFigures(): TemplateResult {
    const { replay, formats } = this;
    const fired = formats.number(replay.count ?? 0);
    const stopped = replay.conditions.reduce((sum, { stopped }) => sum + stopped, 0);
    const items: [string, string][] = [
      [labels.fired, replay.upper_bound ? labels.atMost(fired) : fired],
    ];
    if (replay.conditions.length) items.push([labels.byConditions, formats.number(stopped)]);
    if (replay.dropped_count) items.push([labels.byMode, formats.number(replay.dropped_count)]);
    return figures(items);
  }

  private renderChips(): TemplateResult | typeof nothing {
    const { count, conditions, dropped_count: dropped } = this.replay;
    const outcomes: [Outcome, string, number | null][] = [
      ["fired", labels.firedColumn, count],
      ...conditions.map(({ index, stopped }): [Outcome, string, number] => [
        index,
        labels.byCondition(index + 1),
        stopped,
      ]),
      ["dropped", labels.byMode, dropped],
    ];
    const options = outcomes
      .filter(([, , total]) => total)
      .map(([value, label]): Chip<Outcome | undefined> => ({ value, label }));
    if (options.length < 2) return nothing;
    options.unshift({ value: undefined, label: shared.all });
    return chips(labels.show, options, this.only, (value) => this.narrow(value));
  }

  private renderMarks(marks: Mark[]): TemplateResult {
    const { formats, offset } = this;
    const turn = (to: number): unknown => (this.offset = to);
    return html`<ul aria-label=${labels.eachTime}>
        ${marks.slice(offset, offset + PAGE_ROWS).map(
          ({ at, trigger, verdict }) =>
            html`<li>
              <p>${verdict}</p>
              <p class="secondary small">
                ${formats.day(formats.place(at).date, "short")}, ${formats.time(at, "2-digit")} ·
                ${trigger}
              </p>
            </li>`,
        )}
      </ul>
      ${pager({ offset, size: PAGE_ROWS, total: marks.length, turn }, formats)}`;
  }

  private narrow(only: Outcome | undefined): void {
    this.only = only;
    this.offset = 0;
  }

  static override styles = [
    baseStyles,
    fieldStyles,
    css`
      li {
        padding: 6px 0;
      }
      li + li {
        border-top: 1px solid var(--divider-color);
      }
      .count {
        width: 72px;
      }
    `,
  ];
}

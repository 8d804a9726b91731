// A replay's counts, in words and numbers.
import { html, nothing, type TemplateResult } from "lit";

import type { Formats } from "../shared/formats";
import type { Replay } from "./api";
import { labels } from "./labels";
import { type Column, isUnseen } from "./marks";

/** A row with no counts is one that brAIn could not see. */
type Row = [name: string, counts?: number[]];

export function triggerTable({ triggers }: Replay, formats: Formats): unknown {
  return table(
    [labels.trigger, labels.firedColumn, labels.stopped],
    triggers.map(({ index, label, fired, stopped }) => [
      `${index + 1}. ${label}`,
      [fired, stopped],
    ]),
    formats,
  );
}

export function conditionTable({ conditions }: Replay, formats: Formats): unknown {
  return table(
    [labels.condition, labels.stopped],
    conditions.map(({ index, label, stopped }) => [`${index + 1}. ${label}`, [stopped]]),
    formats,
  );
}

export function dayTable({ days }: Replay, columns: Column[], formats: Formats): unknown {
  const rows = columns.map((column): Row => {
    const name = formats.day(column.date, "short");
    const { fired = 0, stopped = 0 } = days.find(({ date }) => date === column.date) ?? {};
    if (isUnseen(column) && !fired && !stopped) return [name];
    return [column.unseen.length ? `${name} (${labels.partly})` : name, [fired, stopped]];
  });
  return table([labels.day, labels.firedColumn, labels.stopped], rows.reverse(), formats);
}

function table(
  [subject, ...heads]: string[],
  rows: Row[],
  formats: Formats,
): TemplateResult | typeof nothing {
  if (!rows.length) return nothing;
  return html`<table aria-label=${subject ?? nothing}>
    <thead>
      <tr>
        <th scope="col">${subject}</th>
        ${heads.map((head) => html`<th scope="col" class="count">${head}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, counts]) =>
          html`<tr>
            <th scope="row">${name}</th>
            ${
              counts?.map((count) => html`<td class="count">${formats.number(count)}</td>`) ??
              html`<td class="count secondary" colspan=${heads.length}>${labels.unseen}</td>`
            }
          </tr>`,
      )}
    </tbody>
  </table>`;
}

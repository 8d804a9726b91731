// The strip in words, for tooltips, screen readers and anyone who wants the exact times.
import { html, nothing, type TemplateResult } from "lit";

import type { Formats } from "../shared/formats";
import type { Strip, StripDay } from "./api";
import { stripLabels as labels } from "./labels";
import { type Look, marksOf } from "./strip-marks";

const LOOKS: Look[] = ["saved", "wrong", "left", "opposite"];

function timesOf(day: StripDay, look: Look, formats: Formats): string {
  const marks = marksOf(day).filter(([own]) => own === look);
  return marks.map(([, { at }]) => formats.time(at)).join(", ");
}

export function dayText(day: StripDay, formats: Formats): string {
  const lines = LOOKS.flatMap((look) => {
    const times = timesOf(day, look, formats);
    return times ? [`${labels.looks[look]}: ${times}`] : [];
  });
  const kind = day.kind === "counted" ? [] : [labels.kinds[day.kind]];
  return [formats.day(day.date, "short"), ...kind, ...lines].join("\n");
}

export function stripTable({ days }: Strip, formats: Formats): TemplateResult {
  const drawn = new Set(days.flatMap(marksOf).map(([look]) => look));
  const looks = LOOKS.filter((look) => drawn.has(look));
  return html`<table class="small days" aria-label=${labels.table}>
    <thead>
      <tr>
        <th scope="col">${labels.day}</th>
        ${looks.map((look) => html`<th scope="col">${labels.looks[look]}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${[...days].reverse().map(
        (day) =>
          html`<tr>
            <th scope="row">
              ${formats.day(day.date, "short")}
              ${day.kind === "counted" ? nothing : html`<div class="secondary">${labels.kinds[day.kind]}</div>`}
            </th>
            ${looks.map((look) => html`<td>${timesOf(day, look, formats)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

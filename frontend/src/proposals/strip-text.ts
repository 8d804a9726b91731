// The strip in words, for tooltips, screen readers and anyone who wants the exact times.
import { html, type TemplateResult } from "lit";

import type { Formats } from "../shared/formats";
import type { Strip, StripDay } from "./api";
import { labels as proposalLabels, stripLabels as labels } from "./labels";

export function dayOutcome(day: StripDay): string {
  if (day.kind !== "counted") return labels.kinds[day.kind];
  return day.matched ? labels.matched : labels.missed;
}

export function pressesText(day: StripDay, formats: Formats): string {
  const times = day.presses.map(({ at, opposite }) =>
    opposite ? labels.oppositeAt(formats.time(at)) : formats.time(at),
  );
  return times.join(", ") || (day.kind === "unseen" ? labels.kinds.unseen : labels.none);
}

export function firingsText(day: StripDay, formats: Formats): string {
  const times = day.firings.map(({ at, verdict }) =>
    verdict ? `${formats.time(at)} (${proposalLabels.verdicts[verdict]})` : formats.time(at),
  );
  return times.join(", ") || (day.replayed ? labels.none : labels.unreplayed);
}

export function stripTable(strip: Strip, formats: Formats): TemplateResult {
  return html`<table class="small" aria-label=${labels.table}>
    <thead>
      <tr>
        <th scope="col">${labels.day}</th>
        <th scope="col">${labels.press}</th>
        <th scope="col">${labels.firing}</th>
      </tr>
    </thead>
    <tbody>
      ${[...strip.days].reverse().map(
        (day) =>
          html`<tr>
            <th scope="row">
              ${formats.day(day.date, "short")}
              <div class="secondary">${dayOutcome(day)}</div>
            </th>
            <td>${pressesText(day, formats)}</td>
            <td>${firingsText(day, formats)}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

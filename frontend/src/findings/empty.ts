// What an empty list means, and what any list leaves out.
import { html, nothing, type TemplateResult } from "lit";

import { disclosure } from "../shared/controls";
import { groupBy } from "../shared/groups";
import { labels as shared } from "../shared/labels";
import { notice, unloaded } from "../shared/notice";
import type { FindingsData, Severity, Status } from "./api";
import { labels } from "./labels";

/** Say why no finding is on show. Only checks that ran can vouch for the house. */
export function emptyNotice(
  { findings, snoozed, scorecard, status }: FindingsData,
  floor: Severity = "info",
): TemplateResult {
  const { phase, ran, blind } = status;
  if (phase === "unloaded") return unloaded();
  if (phase !== "ready") return notice(labels.unchecked, html`<p>${shared[phase]}</p>`);
  if (!ran)
    return notice(
      blind.length ? labels.allBlind : labels.unchecked,
      nothing,
      "mdi:eye-off-outline",
    );
  if (findings.length) {
    return notice(labels.onlyLesser(labels.severities[floor]), nothing, "mdi:filter-outline");
  }
  if (snoozed.length) {
    return notice(
      labels.clearBut(ran),
      html`<p>${labels.onlySnoozed(snoozed.length)}</p>`,
      "mdi:sleep",
    );
  }
  const answered = scorecard?.some(({ fixed, wrong }) => fixed || wrong);
  return notice(
    labels.clear(ran),
    answered ? html`<p>${labels.clearDetail}</p>` : nothing,
    "mdi:check-circle-outline",
  );
}

/** The checks that could not look, above the reason that they share. */
export function blindSpots({ blind }: Status, open: boolean): TemplateResult | typeof nothing {
  if (!blind.length) return nothing;
  const reasons = groupBy(blind, ({ reason }) => reason).map(
    ([reason, checks]) =>
      html`<li>
        <p class="secondary small">${checks.map(({ label }) => label).join(" · ")}</p>
        <p>${reason}</p>
      </li>`,
  );
  return disclosure(
    labels.blind(blind.length),
    html`<ul class="stack">
      ${reasons}
    </ul>`,
    open,
  );
}

import { html, type TemplateResult } from "lit";

import { labels as activity } from "../activity/labels";
import "../activity/view";
import { labels as diagnostics } from "../diagnostics/labels";
import "../diagnostics/view";
import type { FindingsData } from "../findings/api";
import { labels as findings } from "../findings/labels";
import "../findings/list";
import type { Hass } from "../ha/hass";
import { labels as insights } from "../insights/labels";
import "../insights/view";
import { labels as memory } from "../memory/labels";
import "../memory/view";
import type { ProposalsData } from "../proposals/api";
import { labels as proposals } from "../proposals/labels";
import "../proposals/list";
import { labels as replay } from "../replay/labels";
import "../replay/view";
import type { ServerData } from "../shared/server-data";

/** The lists that the panel follows on every tab, for their counts. */
export interface Lists {
  proposals: ServerData<ProposalsData>;
  findings: ServerData<FindingsData>;
}

export interface Tab {
  /** The tab lives at /brain/<path>. */
  path: string;
  label: string;
  /** How many things wait there for an answer. */
  count?: (lists: Lists) => number | undefined;
  render: (hass: Hass, lists: Lists) => TemplateResult;
}

/** Both lists are sent the wall-switch questions, which belong beside their routines. */
function askedOnProposals({ proposals }: Lists): string[] {
  return proposals.data?.questions.map(({ id }) => id) ?? [];
}

/** The panel's tabs, in order. The first is also shown at /brain. */
export const TABS: readonly [Tab, ...Tab[]] = [
  {
    path: "proposals",
    label: proposals.name,
    count: ({ proposals: { data } }) =>
      data && data.proposals.filter(({ one_off }) => !one_off).length + data.questions.length,
    render: (hass, { proposals }) =>
      html`<brain-proposal-list
        .hass=${hass}
        .list=${proposals.state}
        @brain-retry=${() => proposals.refresh()}
      ></brain-proposal-list>`,
  },
  {
    path: "findings",
    label: findings.name,
    count: (lists) => {
      const { data } = lists.findings;
      const guesses = data?.guesses.filter(({ id }) => !askedOnProposals(lists).includes(id)) ?? [];
      return data && data.findings.length + guesses.length;
    },
    render: (hass, lists) =>
      html`<brain-finding-list
        .hass=${hass}
        .list=${lists.findings.state}
        .omit=${askedOnProposals(lists)}
        @brain-retry=${() => lists.findings.refresh()}
      ></brain-finding-list>`,
  },
  {
    path: "insights",
    label: insights.name,
    render: (hass) => html`<brain-insights-view .hass=${hass}></brain-insights-view>`,
  },
  {
    path: "replay",
    label: replay.name,
    render: (hass) => html`<brain-replay-view .hass=${hass}></brain-replay-view>`,
  },
  {
    path: "activity",
    label: activity.name,
    render: (hass) => html`<brain-activity-view .hass=${hass}></brain-activity-view>`,
  },
  {
    path: "memory",
    label: memory.name,
    render: (hass) => html`<brain-memory-view .hass=${hass}></brain-memory-view>`,
  },
  {
    path: "diagnostics",
    label: diagnostics.name,
    render: (hass) => html`<brain-diagnostics-view .hass=${hass}></brain-diagnostics-view>`,
  },
];

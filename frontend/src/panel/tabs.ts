import { html, type TemplateResult } from "lit";

import { labels as activity } from "../activity/labels";
import "../activity/view";
import { labels as diagnostics } from "../diagnostics/labels";
import "../diagnostics/view";
import type { Hass } from "../ha/hass";
import { labels as proposals } from "../proposals/labels";
import "../proposals/view";
import { labels as replay } from "../replay/labels";
import "../replay/view";

export interface Tab {
  /** The tab lives at /brain/<path>. */
  path: string;
  label: string;
  render: (hass: Hass) => TemplateResult;
}

/** The panel's tabs, in order. The first is also shown at /brain. */
export const TABS: readonly [Tab, ...Tab[]] = [
  {
    path: "proposals",
    label: proposals.name,
    render: (hass) => html`<brain-proposals-view .hass=${hass}></brain-proposals-view>`,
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
    path: "diagnostics",
    label: diagnostics.name,
    render: (hass) => html`<brain-diagnostics-view .hass=${hass}></brain-diagnostics-view>`,
  },
];

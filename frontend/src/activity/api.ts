import type { Hass } from "../ha/hass";
import type { Gap } from "../shared/gaps";

export const PAGE_ROWS = 50;
export const MAX_SEARCH_LENGTH = 200;

export interface Selection {
  /** Today, if absent. */
  date?: string;
  cause?: string;
  search: string;
  offset: number;
  /** The first page's end, so that new changes do not shift the later pages. */
  until?: string;
}

export interface Change {
  at: string;
  entity_id: string;
  name: string;
  state_label: string;
  cause: string;
  who: string;
}

export interface Activity {
  date: string;
  first_date: string;
  last_date: string;
  start: string;
  end: string;
  seen: boolean;
  gaps: Gap[];
  notes: string[];
  causes: { cause: string; label: string; count: number }[];
  total: number;
  offset: number;
  rows: Change[];
}

export function listActivity(hass: Hass, selection: Selection): Promise<Activity> {
  return hass.connection.sendMessagePromise({
    type: "brain/activity/list",
    limit: PAGE_ROWS,
    ...selection,
  });
}

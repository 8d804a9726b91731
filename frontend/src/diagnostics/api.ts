import type { Hass } from "../ha/hass";
import type { NearMiss } from "../proposals/api";
import type { Gap } from "../shared/gaps";
import { query } from "../shared/remote";

export interface Ledger {
  since: string | null;
  days_seen: number;
  changes: number;
  presses: number;
  causes: { cause: string; label: string; count: number }[];
  gaps: Gap[];
}

export interface Score {
  producer: string;
  label: string;
  accepted: number;
  declined: number;
  paused: boolean;
}

export interface Answer {
  at: string;
  title: string;
  outcome: "accepted" | "declined";
  note: string | null;
  entity_ids: string[];
}

export interface Edit {
  edit_id: string;
  at: string;
  title: string;
  file: string;
  operation: string;
  entity_ids: string[];
  undone: boolean;
}

export interface Diagnostics {
  ledger: Ledger;
  near_misses: NearMiss[];
  refused_conditions: NearMiss[];
  scorecard: Score[];
  answers: Answer[];
  edits: Edit[];
  problems: string[];
}

export const diagnostics = query<Diagnostics>("brain/diagnostics");

export function resume(hass: Hass, producer: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/scorecard/resume", producer });
}

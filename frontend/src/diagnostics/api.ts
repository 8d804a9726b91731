import type { Ending } from "../findings/api";
import type { Hass } from "../ha/hass";
import type { NearMiss } from "../proposals/api";
import type { Gap } from "../shared/gaps";
import { query } from "../shared/server-data";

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

export interface Check {
  id: string;
  family: string;
  label: string;
  enabled: boolean;
  shadow: boolean;
  /** Null until the check's first turn since Home Assistant started. */
  status: "ran" | "skipped" | "failed" | null;
  reason: string | null;
  last_ran: string | null;
  open: number;
  fixed: number;
  wrong: number;
  /** Only the analyst asks questions. */
  guesses?: { asked: number; yes: number; no: number };
}

export interface Measure {
  label: string;
  state: "collecting" | "ready" | "unavailable";
  detail: string;
  ready_at: string | null;
}

export interface Settled {
  check: string;
  subject: string;
  title: string;
  ending: Ending;
  note: string | null;
  at: string;
}

export interface OneOffCounts {
  queued: number;
  proposed: number;
  armed: number;
  overdue: number;
  fired: number;
  refused: number;
  max_armed: number;
  overdue_days: number;
}

export interface Run {
  id: string;
  at: string;
  purpose: "one_off" | "analysis";
  model: string;
  /** Null when the provider does not say. */
  tokens: number | null;
  /** Why it failed, if it did. */
  reason: string | null;
}

export interface Model {
  name: string | null;
  tokens_today: number;
  daily_limit: number;
  runs: Run[];
}

export interface Diagnostics {
  checks: Check[];
  measures: Measure[];
  one_offs: OneOffCounts;
  model: Model;
  shadow: { check: string; summary: string }[];
  settled: Settled[];
  ledger: Ledger;
  near_misses: NearMiss[];
  refused_conditions: NearMiss[];
  scorecard: Score[];
  answers: Answer[];
  edits: Edit[];
  problems: string[];
}

export const diagnostics = query<Diagnostics>("brain/diagnostics");

export function unsettle(hass: Hass, { check, subject }: Settled): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/findings/unsettle", check, subject });
}

export function resume(hass: Hass, producer: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/scorecard/resume", producer });
}

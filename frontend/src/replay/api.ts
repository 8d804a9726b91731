import type { Hass } from "../ha/hass";
import type { Gap } from "../shared/gaps";

/** A trigger that started no run. With no condition, the automation's mode dropped it. */
export interface Stopped {
  at: string;
  trigger: number;
  condition: number | null;
}

/** `firings` and `stopped` hold only the newest; every count is whole. */
export interface Replay {
  replayable: boolean;
  reason: string | null;
  start: string;
  end: string;
  count: number | null;
  upper_bound: boolean;
  firings: string[];
  fired_by: number[];
  stopped: Stopped[];
  stopped_count: number | null;
  dropped_count: number | null;
  triggers: { index: number; label: string; fired: number; stopped: number }[];
  conditions: { index: number; label: string; stopped: number }[];
  days: { date: string; fired: number; stopped: number }[];
  gaps: Gap[];
  notes: string[];
  summary: string;
}

export type Request = { days: number } & ({ entity_id: string } | { yaml: string });

export function runReplay(hass: Hass, request: Request): Promise<Replay> {
  return hass.connection.sendMessagePromise({ type: "brain/replay", ...request });
}

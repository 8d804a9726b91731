import type { Hass } from "../ha/hass";
import { query } from "../shared/server-data";

export interface Capture {
  id: string;
  at: string;
  /** Null when the file is damaged. */
  model: string | null;
  tokens: number | null;
  /** Null for a look at the whole house. */
  question: string | null;
  bytes: number;
  findings: number;
  endings: number;
}

export interface Captures {
  enabled: boolean;
  limit: number;
  /** Why the latest file could not be written. */
  problem: string | null;
  captures: Capture[];
}

export const captures = query<Captures>("brain/captures/list");

export function enable(hass: Hass, enabled: boolean): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/captures/enable", enabled });
}

export function read(hass: Hass, id: string): Promise<{ text: string }> {
  return hass.connection.sendMessagePromise({ type: "brain/captures/get", run_id: id });
}

export function exported(hass: Hass, id: string): Promise<{ filename: string; text: string }> {
  return hass.connection.sendMessagePromise({ type: "brain/captures/export", run_id: id });
}

export function remove(hass: Hass, id: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/captures/delete", run_id: id });
}

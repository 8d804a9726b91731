import type { Hass } from "../ha/hass";

export interface Plant {
  id: string;
  description: string;
  /** The check that should report it. Null for the healthy control. */
  check: string | null;
}

export interface Plan {
  planted: Plant[];
  explanation: string;
  yaml: string;
}

export interface Marks {
  precision: number;
  recall: number;
  hits: { id: string }[];
  misses: { id: string }[];
  false_alarms: { id: string }[];
}

export interface Outcome {
  planted: Plant[];
  /** `could_not_look` gives the reason by check. */
  checks: Marks & { could_not_look: Record<string, string> };
  analyst: Marks | null;
  summary: string;
}

export function plan(hass: Hass): Promise<Plan> {
  return hass.connection.sendMessagePromise({ type: "brain/rehearse" });
}

export function rehearse(hass: Hass): Promise<Outcome> {
  return hass.connection.sendMessagePromise({ type: "brain/rehearse", confirm: true });
}

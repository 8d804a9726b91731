// What the proposals and the findings have in common: each is a list that a pass fills.
import type { Hass } from "../ha/hass";

export interface PassStatus {
  phase: "starting" | "reading" | "ready" | "unloaded";
  last_pass: string | null;
}

export interface ListData {
  status: PassStatus;
}

export function runChecks(hass: Hass): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/run_checks" });
}

import type { Hass } from "../ha/hass";
import type { Proposal } from "../proposals/api";

export interface Target {
  entity_id: string;
  name: string;
  ticked: boolean;
  /** Why it cannot be ticked. */
  skipped: string | null;
  /** Why it starts unticked. */
  doubt: string | null;
}

export interface Group {
  role: string;
  label: string;
  count: number;
  targets: Target[];
}

export interface Playbook {
  always: string;
  never: string;
  caveat: string;
  groups: Group[];
}

export interface RehearsedEntity {
  entity_id: string;
  name: string;
  state: string | null;
  outcome: "changes" | "already" | "unreachable" | "told" | "listening";
  outcome_label: string;
}

export interface Rehearsal {
  message: string;
  detectors: RehearsedEntity[];
  calls: { action: string; label: string; targets: RehearsedEntity[] }[];
}

export function tick(
  hass: Hass,
  id: string,
  entityId: string,
  ticked: boolean,
): Promise<Proposal | null> {
  return hass.connection.sendMessagePromise({
    type: "brain/proposals/tick",
    proposal_id: id,
    entity_id: entityId,
    ticked,
  });
}

export function rehearse(hass: Hass, id: string): Promise<Rehearsal> {
  return hass.connection.sendMessagePromise({ type: "brain/proposals/rehearse", proposal_id: id });
}

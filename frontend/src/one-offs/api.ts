import type { Hass } from "../ha/hass";

/** Between being understood and being enabled, a one-off is a proposal instead. */
export interface OneOff {
  id: string;
  sentence: string;
  understood: string | null;
  status: "queued" | "armed" | "fired" | "refused";
  overdue: boolean;
  /** It fired, and did not do all that it was to do. */
  failed: boolean;
  reason: string | null;
  entity_id: string | null;
  at: string;
  armed_at: string | null;
  fired_at: string | null;
  /** Whatever is out of the ordinary about how it stands. */
  note: string | null;
}

/** There is no edit if the automation had already left the file. */
export function remove(
  hass: Hass,
  id: string,
): Promise<{ edit_id: string | null; summary: string }> {
  return hass.connection.sendMessagePromise({ type: "brain/one_offs/remove", one_off_id: id });
}

export function dismiss(hass: Hass, id: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/one_offs/dismiss", one_off_id: id });
}

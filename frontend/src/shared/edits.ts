import type { Hass } from "../ha/hass";

/** A change that brAIn made to a file, or took back. */
export interface EditResult {
  edit_id: string;
  summary: string;
}

export function undo(hass: Hass, editId: string): Promise<EditResult> {
  return hass.connection.sendMessagePromise({ type: "brain/undo", edit_id: editId });
}

import type { Hass } from "../ha/hass";
import type { Undo } from "./toasts";

/** A change that brAIn made to a file, or took back. */
export interface EditResult {
  edit_id: string;
  summary: string;
}

export function undo(hass: Hass, editId: string): Promise<EditResult> {
  return hass.connection.sendMessagePromise({ type: "brain/undo", edit_id: editId });
}

/** The Undo of an edit's toast. */
export function undoOf(editId: string): Undo {
  return { id: editId, run: async (hass) => (await undo(hass, editId)).summary };
}

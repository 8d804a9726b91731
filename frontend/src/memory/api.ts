import type { Hass } from "../ha/hass";
import { query } from "../shared/server-data";

export interface Memory {
  text: string;
  revision: number;
  limit: number;
}

export const memory = query<Memory>("brain/memory/get");

export function remember(hass: Hass, text: string): Promise<Memory> {
  return hass.connection.sendMessagePromise({ type: "brain/memory/add", text });
}

/** Refused unless `revision` is still the newest. */
export function rewrite(hass: Hass, text: string, revision: number): Promise<Memory> {
  return hass.connection.sendMessagePromise({ type: "brain/memory/set", text, revision });
}

import type { Hass } from "../ha/hass";

export type Route = "one_off" | "scenes" | "analyst";

/** Where the text went, and a sentence that says so. */
export interface AskResult {
  route: Route;
  message: string;
  proposal_id?: string;
}

export function ask(hass: Hass, text: string): Promise<AskResult> {
  return hass.connection.sendMessagePromise({ type: "brain/ask", text });
}

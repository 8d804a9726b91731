import type { Hass } from "../ha/hass";

export interface Report {
  /** All of it, to paste into a bug. */
  text: string;
}

export function report(hass: Hass, hideNames: boolean): Promise<Report> {
  return hass.connection.sendMessagePromise({ type: "brain/report", hide_names: hideNames });
}

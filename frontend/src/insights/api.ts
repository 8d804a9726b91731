import type { Hass } from "../ha/hass";
import { subscription } from "../shared/remote";

export interface Insight {
  id: string;
  at: string;
  /** Null for a look at the whole house. */
  question: string | null;
  status: "running" | "done" | "failed";
  summary: string | null;
  reason: string | null;
  model: string | null;
  tokens: number | null;
  findings: { id: string; title: string }[];
  guesses: { id: string; question: string }[];
}

export interface Board {
  insights: Insight[];
  /** Null when none is set up. */
  model: string | null;
  explanation: string | null;
}

export const board = subscription<Board>("brain/insights/subscribe");

export function analyse(hass: Hass): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/insights/analyse" });
}

export function dismiss(hass: Hass, id: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/insights/dismiss", insight_id: id });
}

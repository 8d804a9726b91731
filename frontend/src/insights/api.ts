import type { Hass } from "../ha/hass";
import { subscription } from "../shared/server-data";

export interface Insight {
  id: string;
  at: string;
  /** Null for a look at the whole house. */
  question: string | null;
  scheduled: boolean;
  status: "running" | "done" | "failed";
  summary: string | null;
  reason: string | null;
  model: string | null;
  tokens: number | null;
  /** `open` while it waits for an answer. */
  findings: { title: string; open: boolean }[];
  guesses: { question: string; open: boolean }[];
  /** Why something in the answer was not filed. */
  left_out: string[];
}

export interface InsightsData {
  insights: Insight[];
  /** Null when none is set up. */
  model: string | null;
  /** Why there is no model or no insight. With no model either, brAIn is not running. */
  explanation: string | null;
  next_review: string | null;
}

export const subscribeInsights = subscription<InsightsData>("brain/insights/subscribe");

export function analyse(hass: Hass): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/insights/analyse" });
}

export function dismiss(hass: Hass, id: string): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/insights/dismiss", insight_id: id });
}

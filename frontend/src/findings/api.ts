import type { Chart } from "../chart/api";
import type { Hass } from "../ha/hass";
import type { PassStatus } from "../shared/pass";
import { subscription } from "../shared/server-data";

export const TOPIC = "findings";

/** Least first. */
const SEVERITIES = ["info", "warning", "serious", "critical"] as const;

export type Severity = (typeof SEVERITIES)[number];
export type Ending = "fixed" | "wrong";

export interface Member {
  title: string;
  detail: string;
  /** A path in Home Assistant. */
  link: string | null;
  chart: Chart | null;
}

export interface Finding extends Member {
  id: string;
  /** Sent with an answer, which is refused if the row has gained a member since. */
  revision: string;
  severity: Severity;
  subjects: string[];
  first_seen: string;
  snoozed_until: string | null;
  /** The analyst's run, if it was no check that reported this. */
  run_id: string | null;
  /** How many things the row stands for. `members` may list fewer, and none for a plain row. */
  count: number;
  members: Member[];
}

export interface Guess {
  id: string;
  question: string;
  lapses: string;
  /** The analyst's run that asked it. With none it is about a wall switch, and has no deadline. */
  run_id: string | null;
}

export interface Status extends PassStatus {
  ran: number;
  blind: { check: string; label: string; reason: string }[];
}

/** What a check has on the list, and how its findings have been answered. */
export interface Score {
  check: string;
  label: string;
  open: number;
  fixed: number;
  wrong: number;
}

export interface FindingsData {
  findings: Finding[];
  snoozed: Finding[];
  guesses: Guess[];
  /** Absent between an update of the files and the restart that follows it. */
  scorecard?: Score[];
  status: Status;
}

export const subscribeFindings = subscription<FindingsData>("brain/findings/subscribe");

export function atLeast(findings: Finding[], floor: Severity = "info"): Finding[] {
  return findings.filter(
    ({ severity }) => SEVERITIES.indexOf(severity) >= SEVERITIES.indexOf(floor),
  );
}

export function end(
  hass: Hass,
  { id, revision }: Finding,
  ending: Ending,
  note: string,
): Promise<{ ending_id: string; summary: string }> {
  return hass.connection.sendMessagePromise({
    type: "brain/findings/end",
    finding_id: id,
    revision,
    ending,
    note,
  });
}

export function undoEnding(hass: Hass, endingId: string): Promise<Finding> {
  return hass.connection.sendMessagePromise({ type: "brain/findings/undo", ending_id: endingId });
}

export function snooze(hass: Hass, id: string, hours: number, revision?: string): Promise<Finding> {
  return hass.connection.sendMessagePromise({
    type: "brain/findings/snooze",
    finding_id: id,
    revision,
    hours,
  });
}

export function bringBack(hass: Hass, id: string): Promise<Finding> {
  return snooze(hass, id, 0);
}

export function answerGuess(hass: Hass, id: string, answer: boolean): Promise<unknown> {
  return hass.connection.sendMessagePromise({ type: "brain/guesses/answer", guess_id: id, answer });
}

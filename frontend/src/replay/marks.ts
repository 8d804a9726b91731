// Turns a replay into what the timeline and the lists show.
import { addDays, DAY_MS, type Formats } from "../shared/formats";
import type { Replay } from "./api";
import { labels } from "./labels";

export const DAY_MINUTES = 24 * 60;

/** What became of a trigger: a run, a drop by the mode, or the index of the condition that stopped it. */
export type Outcome = "fired" | "dropped" | number;

export interface Mark {
  at: string;
  outcome: Outcome;
  trigger: string;
  verdict: string;
}

/** Minutes of one day's wall clock. */
export type Stretch = [from: number, to: number];

export interface Column {
  date: string;
  asked: Stretch;
  unseen: Stretch[];
}

/** Every listed trigger, newest first. */
export function marksOf(replay: Replay): Mark[] {
  const triggers = new Map(replay.triggers.map(({ index, label }) => [index, label]));
  const conditions = new Map(replay.conditions.map(({ index, label }) => [index, label]));
  const verdict = (outcome: Outcome): string => {
    if (typeof outcome !== "number") return outcome === "fired" ? labels.fired : labels.byMode;
    return `${labels.byCondition(outcome + 1)}: ${conditions.get(outcome)}`;
  };
  const mark = (at: string, trigger: number | undefined, outcome: Outcome): Mark => ({
    at,
    outcome,
    trigger: triggers.get(trigger ?? -1) ?? "",
    verdict: verdict(outcome),
  });
  return [
    ...replay.firings.map((at, i) => mark(at, replay.fired_by[i], "fired")),
    ...replay.stopped.map(({ at, trigger, condition }) =>
      mark(at, trigger, condition ?? "dropped"),
    ),
  ].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

/** The lists that hold only their newest marks, each with the oldest that it does hold. */
export function cutsOf(
  replay: Replay,
): { kind: string; shown: number; total: number; since: string }[] {
  const lists = [
    { kind: labels.firings, times: replay.firings, total: replay.count ?? 0 },
    {
      kind: labels.stops,
      times: replay.stopped.map(({ at }) => at),
      total: replay.stopped_count ?? 0,
    },
  ];
  return lists
    .filter(({ times, total }) => times.length < total)
    .map(({ kind, times, total }) => ({
      kind,
      total,
      shown: times.length,
      since: times[0] ?? replay.end,
    }));
}

/** When the window that was asked for began, if the history begins later than that. */
export function missedStart(replay: Replay, days: number): number | undefined {
  const asked = Date.parse(replay.end) - days * DAY_MS;
  return Date.parse(replay.start) - asked > 60_000 ? asked : undefined;
}

/** Each day that was asked for, with the parts of it that the history cannot answer for. */
export function columnsOf(replay: Replay, days: number, formats: Formats): Column[] {
  const missed = missedStart(replay, days);
  const start = missed ?? replay.start;
  const gaps = [...(missed ? [{ start: missed, end: replay.start }] : []), ...replay.gaps];
  const unseen = gaps.map((gap) => byDay(gap.start, gap.end, formats));
  return [...byDay(start, replay.end, formats)].map(([date, asked]) => ({
    date,
    asked,
    unseen: unseen.map((parts) => parts.get(date)).filter((part) => part !== undefined),
  }));
}

/** Cut a stretch of time at each midnight. */
export function byDay(
  start: string | number,
  end: string | number,
  formats: Formats,
): Map<string, Stretch> {
  const [first, last] = [formats.place(start), formats.place(end)];
  const parts = new Map<string, Stretch>();
  for (let date = first.date; date <= last.date; date = addDays(date, 1)) {
    const from = date === first.date ? first.minute : 0;
    parts.set(date, [from, Math.max(from, date === last.date ? last.minute : DAY_MINUTES)]);
  }
  return parts;
}

export function isUnseen({ asked: [from, to], unseen }: Column): boolean {
  return unseen.length > 0 && unseen.reduce((sum, [a, b]) => sum + b - a, 0) >= to - from;
}

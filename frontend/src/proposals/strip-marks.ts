// Where a strip's marks go. A routine that keeps to a time is drawn around it, any other by the clock.
import type { Formats } from "../shared/formats";
import type { Firing, Press, Strip, StripDay } from "./api";
import { stripLabels as labels } from "./labels";

const DAY_TURNS_AT = "04:00";
const DAY_HOURS = 24;
const INTERVALS = 4;

export type Look = "saved" | "wrong" | "left" | "opposite";

/** The picture's height: its labels, evenly spaced from the top, and a mark's share of the way down. */
export interface Axis {
  ticks: string[];
  down: (mark: Press | Firing) => number;
}

export function axisOf(strip: Strip, formats: Formats): Axis {
  return strip.timed ? aroundTheTime(strip, formats) : byTheClock(strip, formats);
}

function aroundTheTime({ anchor, label, reach }: Strip, formats: Formats): Axis {
  const length = labels.length(reach);
  return {
    // A moment that moves has no clock time.
    ticks:
      label === null
        ? [-reach, 0, reach].map((by) => formats.clock(anchor, by))
        : [labels.earlier(length), label, labels.later(length)],
    down: ({ offset }) => (Math.min(Math.max(offset / reach, -1), 1) + 1) / 2,
  };
}

/** Shows only the hours that hold a mark, so that an evening's habit fills the picture. */
function byTheClock({ days }: Strip, formats: Formats): Axis {
  const hours = days.flatMap(marksOf).map(([, { minute }]) => minute / 60);
  const [first, last] = hours.length ? [Math.min(...hours), Math.max(...hours)] : [0, DAY_HOURS];
  const step = Math.max(Math.ceil((last - Math.floor(first)) / INTERVALS), 1);
  const top = Math.min(Math.floor(first), DAY_HOURS - step * INTERVALS);
  return {
    ticks: Array.from({ length: INTERVALS + 1 }, (_, tick) =>
      formats.clock(DAY_TURNS_AT, (top + tick * step) * 60),
    ),
    down: ({ minute }) => (minute / 60 - top) / (step * INTERVALS),
  };
}

/** A firing that saved a press is drawn as that press, and one that is still open not at all. */
export function marksOf({ presses, firings }: StripDay): [Look, Press | Firing][] {
  const wrong = firings.filter(({ verdict }) => verdict && verdict !== "agreed");
  return [
    ...presses.map((press): [Look, Press] => [lookOf(press), press]),
    ...wrong.map((firing): [Look, Firing] => ["wrong", firing]),
  ];
}

function lookOf({ saved, opposite }: Press): Look {
  if (opposite) return "opposite";
  return saved ? "saved" : "left";
}

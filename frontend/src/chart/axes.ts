// The range of each axis, and its round ticks.
import { DAY_MS, type Formats } from "../shared/formats";

export interface Axis {
  from: number;
  to: number;
  ticks: { at: number; label: string }[];
}

const MINUTE_MS = 60_000;
const TIME_STEPS = [
  ...[5, 10, 15, 30, 60, 120, 180, 360, 720].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 4, 7, 14, 21, 28].map((days) => days * DAY_MS),
];
const A_MONDAY = Date.parse("1970-01-05");
const VALUE_STEPS = 4;
// Numbers are written with three decimals at most.
const FINEST_STEP = 0.001;

/** From a round value below them all to one above. */
export function valueAxis(values: number[], formats: Formats): Axis {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = low === high ? 1 : 0;
  const rough = Math.max((high - low + 2 * margin) / VALUE_STEPS, FINEST_STEP);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const [first, last] = [Math.floor((low - margin) / step), Math.ceil((high + margin) / step)];
  const ticks = Array.from({ length: last - first + 1 }, (_, index) => {
    const at = (first + index) * step;
    return { at, label: formats.number(at) };
  });
  return { from: first * step, to: last * step, ticks };
}

/** From the first moment to the last, with up to `room` ticks on the house's wall clock. */
export function timeAxis(moments: number[], room: number, formats: Formats): Axis {
  const from = Math.min(...moments);
  const to = Math.max(...moments, from + 5 * MINUTE_MS);
  const rough = (to - from) / room;
  const step = TIME_STEPS.find((one) => one >= rough) ?? Math.ceil(rough / DAY_MS) * DAY_MS;
  const offset = (moment: number): number => {
    const { date, minute } = formats.place(moment);
    return Date.parse(date) + minute * MINUTE_MS - Math.floor(moment / MINUTE_MS) * MINUTE_MS;
  };
  const ticks: Axis["ticks"] = [];
  const first = A_MONDAY + Math.ceil((from + offset(from) - A_MONDAY) / step) * step;
  for (let wall = first; wall <= to + offset(to); wall += step) {
    // The offset is asked for twice, because the clocks may have changed since `from`.
    const at = wall - offset(wall - offset(from));
    const written = new Date(wall).toISOString();
    const [date, time] = [written.slice(0, 10), written.slice(11, 16)];
    const skipped = at + offset(at) !== wall;
    if (!skipped)
      ticks.push({ at, label: time === "00:00" ? formats.day(date) : formats.clock(time) });
  }
  return { from, to, ticks };
}

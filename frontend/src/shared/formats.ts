import type { Hass } from "../ha/hass";
import { labels, plural } from "./labels";

const TWELVE_HOUR_PROBE = { hour: "numeric" } as const;
const DATE = { day: "numeric", month: "short" } as const;
const WALL = {
  year: "numeric",
  month: "2-digit",
  day: "2-digit",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
} as const;

export const DAY_MS = 86_400_000;

const UNITS = [
  ["day", DAY_MS],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** "3 days ago", in whole units and never rounded up. */
export function ago(moment: string): string {
  const elapsed = Date.now() - Date.parse(moment);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit ? labels.ago(plural(Math.floor(elapsed / unit[1]), unit[0])) : labels.justNow;
}

export interface Place {
  date: string;
  minute: number;
}

/** The calendar day that is some days after one such as "2026-12-01". */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

// Building a formatter costs far more than using one, and a strip formats hundreds of times.
const formatters = new Map<string, Intl.DateTimeFormat>();

/**
 * Numbers and times in the user's locale, and in the house's time zone wherever the user is.
 * brAIn's sentences and YAML keep the 24-hour clock, and so does every time that stands beside them.
 */
export class Formats {
  constructor(
    private readonly hass: Hass,
    private readonly hours: "24" | "profile" = "24",
  ) {}

  number(value: number): string {
    return value.toLocaleString(this.hass.locale.language);
  }

  percent(share: number): string {
    return share.toLocaleString(this.hass.locale.language, { style: "percent" });
  }

  time(moment: string, second?: "2-digit"): string {
    return this.format(new Date(moment), { ...this.clockStyle, second });
  }

  dateTime(moment: string): string {
    return this.format(new Date(moment), { ...DATE, ...this.clockStyle });
  }

  /** A calendar day such as "2026-12-01", which no time zone may shift. */
  day(date: string, weekday?: "short" | "long"): string {
    return this.format(new Date(`${date}T00:00Z`), { ...DATE, weekday, timeZone: "UTC" });
  }

  /** The same with its year. */
  date(date: string): string {
    return this.format(new Date(`${date}T00:00Z`), { ...DATE, year: "numeric", timeZone: "UTC" });
  }

  /** A time of day such as "18:40", moved by some minutes. */
  clock(time: string, minutes = 0): string {
    const moment = new Date(Date.parse(`2000-01-01T${time}Z`) + minutes * 60_000);
    return this.format(moment, { ...this.clockStyle, timeZone: "UTC" });
  }

  /** Where a moment falls on the house's calendar and wall clock. */
  place(moment: string | number): Place {
    const parts = formatter("en", { ...WALL, timeZone: this.hass.config.time_zone });
    const { year, month, day, hour, minute } = Object.fromEntries(
      parts.formatToParts(new Date(moment)).map(({ type, value }) => [type, value]),
    );
    return { date: `${year}-${month}-${day}`, minute: Number(hour) * 60 + Number(minute) };
  }

  private get clockStyle(): Intl.DateTimeFormatOptions {
    const { language, time_format: preferred } = this.hass.locale;
    const choice = this.hours === "profile" ? preferred : this.hours;
    const usual = formatter(choice === "system" ? undefined : language, TWELVE_HOUR_PROBE);
    const twelve = choice === "12" || (choice !== "24" && usual.resolvedOptions().hour12);
    return twelve
      ? { hour: "numeric", minute: "2-digit", hourCycle: "h12" }
      : { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  }

  private format(moment: Date, options: Intl.DateTimeFormatOptions): string {
    const { locale, config } = this.hass;
    return formatter(locale.language, { timeZone: config.time_zone, ...options }).format(moment);
  }
}

function formatter(
  language: string | undefined,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  const key = JSON.stringify([language, options]);
  const found = formatters.get(key) ?? new Intl.DateTimeFormat(language, options);
  formatters.set(key, found);
  return found;
}

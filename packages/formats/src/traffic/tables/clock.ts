import { InputError } from "@rungs/planner/deployment";
import { quoted } from "../amounts.ts";

const DAY = 86_400;
const TIME_OF_DAY =
  /(?:^|,? +|T)(\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?\s*([AP]M)?\s*(?:Z|UTC|GMT)?(?:([+-])(\d\d):?(\d\d)?)?$/i;
const NUMERIC_DATE = /^(\d{1,4})([-/.])(\d{1,2})\2(\d{1,4})$/;
const NAMED_MONTH = /^(?=.*\d.*\d).*\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;

function dayNumber(year: number, month: number, day: number): number {
  const date = new Date(Date.UTC(year < 100 ? 2000 + year : year, month - 1, day));
  return date.getUTCMonth() === month - 1 ? date.getTime() / 1000 / DAY : Number.NaN;
}

/** The day that a date names, read with the month first and with the day first. NaN where that is no date. */
function readingsOf(date: string): [monthFirst: number, dayFirst: number] {
  if (date === "") return [0, 0];
  const parts = NUMERIC_DATE.exec(date);
  if (!parts) {
    const day = NAMED_MONTH.test(date) ? Date.parse(`${date} UTC`) / 1000 / DAY : Number.NaN;
    return [day, day];
  }
  const [first, second, third] = [Number(parts[1]), Number(parts[3]), Number(parts[4])];
  if (first > 31) return [dayNumber(first, second, third), dayNumber(first, second, third)];
  return [parts[2] === "." ? Number.NaN : dayNumber(third, first, second), dayNumber(third, second, first)];
}

/** Seconds, from a time since 1970 in any unit. Smaller numbers are `unit` seconds from an origin of their own. */
export function secondsOf(time: number, unit: number): number {
  for (const perSecond of [1e9, 1e6, 1e3]) if (time > 1e8 * perSecond) return time / perSecond;
  return time * unit;
}

/** Turns the dates of one column into seconds from the start of its first day. */
export class Clock {
  #origin: number[] | undefined;
  /** The readings, of `readingsOf`, that every date so far allows. */
  #orders = [0, 1];
  #date: string | undefined;
  #day = 0;

  /** NaN for a text that is no date. */
  seconds(text: string): number {
    if (text.length > 64) return Number.NaN;
    const time = TIME_OF_DAY.exec(text);
    const date = text.slice(0, time?.index);
    if (date !== this.#date) this.#day = this.#dayOf(date);
    this.#date = date;
    if (!time) return this.#day * DAY;
    const [, hour, minute, second = "0", half, sign, zoneHour = 0, zoneMinute = 0] = time;
    const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
    const zone = (sign === "-" ? -60 : 60) * (Number(zoneHour) * 60 + Number(zoneMinute));
    return this.#day * DAY + hours * 3600 + Number(minute) * 60 + Number(second.replace(",", ".")) - zone;
  }

  #dayOf(date: string): number {
    const readings = readingsOf(date);
    this.#origin ??= readings;
    const days = readings.map((day, order) => day - (this.#origin?.[order] ?? 0));
    this.#orders = this.#orders.filter((order) => !Number.isNaN(days[order]));
    if (this.#orders.length === 2 && days[0] !== days[1]) {
      // 02/03 and then 02/04 is the next day, and not the next month.
      this.#orders = this.#orders.filter((order) => Math.abs((days[order] ?? 0) - this.#day) <= 1);
      if (this.#orders.length !== 1) {
        throw new InputError(`${quoted(date)} may have its day or its month first. Write dates as 2026-02-03.`);
      }
    }
    return days[this.#orders[0] ?? -1] ?? Number.NaN;
  }
}

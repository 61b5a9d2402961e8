import { ValueError } from "../diagnostics.ts";
import { unknown, type Value } from "../values.ts";
import { type FunctionSet, fn, type Param, text } from "./define.ts";

interface Timestamp {
  /** Since 1970, on the clock of its own zone. */
  readonly localNanoseconds: bigint;
  /** "Z", or like "+05:30". */
  readonly zone: string;
}

const SECOND = 1_000_000_000n;
const RFC_3339 = /^(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(\.\d+)?(Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DURATION_PART = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|us|µs|μs|ms|s|m|h)/g;
const UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};
const MONTHS = "January February March April May June July August September October November December".split(" ");
const DAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** From groups for year, month, day, hour, minute, second, fraction and zone. Undefined if there is no such time. */
export function timestampOf(match: RegExpExecArray | null): Timestamp | undefined {
  if (match === null) return undefined;
  const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0] = match
    .slice(1, 7)
    .map((field) => Number(field ?? 0));
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  if (date.getUTCMonth() !== month - 1 || hour > 23 || minute > 59 || second > 59) return undefined;
  const fraction = BigInt((match[7] ?? "").slice(1, 10).padEnd(9, "0"));
  const zone = (match[8] ?? "Z").replace(/[+-]00:00/, "Z");
  return { localNanoseconds: BigInt(date.setUTCHours(hour, minute, second)) * 1_000_000n + fraction, zone };
}

const timestamp: Param<Timestamp> = {
  read(value: Value): Timestamp {
    const parsed = timestampOf(RFC_3339.exec(text.read(value)));
    if (parsed === undefined)
      throw new ValueError("this is not an RFC 3339 timestamp", 'Write it like "2024-01-31T09:30:00Z".');
    return parsed;
  },
};

function parseDuration(written: string): bigint {
  const unsigned = written.replace(/^[+-]/, "");
  let total = 0n;
  for (const [, whole = "", fraction = "", unit = ""] of unsigned.matchAll(DURATION_PART)) {
    total += (BigInt(whole + fraction) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
  }
  const valid = unsigned === "0" || (unsigned !== "" && unsigned.replace(DURATION_PART, "") === "");
  if (!valid || total >= 2n ** 63n)
    throw new ValueError("this is not a duration", 'Write it like "1h30m". The largest unit is h.');
  return written.startsWith("-") ? -total : total;
}

function instant({ localNanoseconds, zone }: Timestamp): bigint {
  return zone === "Z" ? localNanoseconds : localNanoseconds - parseDuration(`${zone.replace(":", "h")}m`);
}

function fieldsOf({ localNanoseconds, zone }: Timestamp): ReadonlyMap<string, string | undefined> {
  const seconds = localNanoseconds / SECOND - (localNanoseconds % SECOND < 0n ? 1n : 0n);
  const date = new Date(Number(seconds) * 1000);
  const hour = date.getUTCHours();
  const [month, day] = [MONTHS[date.getUTCMonth()], DAYS[date.getUTCDay()]];
  const offset = zone === "Z" ? "+00:00" : zone;
  const year = String(date.getUTCFullYear()).padStart(4, "0");
  const numbers = {
    M: date.getUTCMonth() + 1,
    D: date.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: date.getUTCMinutes(),
    s: date.getUTCSeconds(),
  };
  return new Map([
    ...Object.entries(numbers).flatMap(
      ([letter, n]) =>
        [
          [letter, String(n)],
          [letter + letter, String(n).padStart(2, "0")],
        ] as const,
    ),
    ...Object.entries({
      YYYY: year,
      YY: year.slice(-2),
      MMMM: month,
      MMM: month?.slice(0, 3),
      EEEE: day,
      EEE: day?.slice(0, 3),
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      Z: zone,
      ZZZ: zone === "Z" ? "UTC" : zone.replace(":", ""),
      ZZZZ: offset.replace(":", ""),
      ZZZZZ: offset,
    }),
  ]);
}

export function formatTimestamp(time: Timestamp, layout = "YYYY-MM-DD'T'hh:mm:ssZ"): string {
  const fields = fieldsOf(time);
  return layout.replace(/''|'((?:[^']|'')*)'|([A-Za-z])\2*|'/g, (token, inside?: string) => {
    const field = token === "''" ? "'" : (inside?.replaceAll("''", "'") ?? fields.get(token));
    if (field === undefined)
      throw new ValueError(`"${token}" is not a date field`, "Put plain letters between single quotes, like 'T'.");
    return field;
  });
}

export const DATE_FUNCTIONS: FunctionSet = {
  formatdate: fn([text, timestamp], ([layout, time]) => formatTimestamp(time, layout)),
  timeadd: fn([timestamp, text], ([time, duration]) =>
    formatTimestamp({ ...time, localNanoseconds: time.localNanoseconds + parseDuration(duration) }),
  ),
  timecmp: fn([timestamp, timestamp], ([a, b]) => Math.sign(Number(instant(a) - instant(b)))),
  timestamp: fn(
    [],
    (_, { scope, range }) =>
      scope.host.system?.now().toISOString().replace(/\.\d+/, "") ?? unknown("the present time", range),
  ),
};

const RFC_3339 = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)/g;
const HOUR = 3_600_000;
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** For values read from live objects, whose times of last backup or last use move between any two plans. */
export function withoutTimes(text: string): string {
  return text.replace(RFC_3339, "<time>");
}

/**
 * Gives a function that rewrites what `plantimestamp()` put in a text, so that it reads the same in every plan:
 * the time itself, `timeadd` of whole hours, and the usual `formatdate` layouts that go down to the minute.
 * Any other time stays, since an expiry date is a value to review.
 */
export function relativeToPlanTime(timestamp: string | undefined): (text: string) => string {
  const planned = Date.parse(timestamp ?? "");
  if (Number.isNaN(planned)) return (text) => text;
  const formatted = layoutsOf(new Date(planned));
  const relative = (time: string): string => {
    const hours = (Date.parse(time) - planned) / HOUR;
    return Number.isInteger(hours) ? `<plan time + ${hours}h>` : time;
  };
  return (text) => text.replace(RFC_3339, relative).replace(formatted, "<plan time>");
}

function layoutsOf(time: Date): RegExp {
  const [year, month, day, hour, minute, second] = time.toISOString().split(/\D/);
  const dates = [`${year}\\D?${month}\\D?${day}`, `${day}\\D${MONTHS[time.getUTCMonth()]}\\D${year}`];
  // Other seconds after the plan's minute mean some other time.
  return new RegExp(`(?:${dates.join("|")})\\D?${hour}\\D?${minute}(?:\\D?${second}|(?!:?\\d))`, "g");
}

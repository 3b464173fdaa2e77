/** A moment, with the calendar day that its author meant. */
export interface PostDate {
  /** Such as `2025-03-18`. */
  day: string;
  /** In milliseconds since 1970. A date with no time zone is in UTC, so that every machine builds the same site. */
  time: number;
}

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const DAYS = [
  /^(?<year>\d{4})(?<separator>[-/.])(?<month>\d{1,2})\k<separator>(?<day>\d{1,2})/,
  /^(?<month>[a-z]{3,})\.? (?<day>\d{1,2})(?:st|nd|rd|th)?,? (?<year>\d{4})/i,
  /^(?<day>\d{1,2})(?:st|nd|rd|th)? (?<month>[a-z]{3,})\.?,? (?<year>\d{4})/i,
];
const TIME = /^(?:T|,? )(\d{1,2}):(\d{2})(?::(\d{2}(?:\.\d+)?))? ?(?:Z|UTC|GMT|([+-])(\d{1,2}):?(\d{2})?)?$/i;

/** Reads a date whose order is certain, with an optional time. `01/02/2024` is not one. */
export function parseDate(written: string): PostDate | undefined {
  const text = written.trim().replace(/\s+/g, ' ');
  const match = DAYS.map((pattern) => pattern.exec(text)).find(Boolean);
  if (!match) return undefined;
  const { year, month = '', day } = match.groups ?? {};
  const monthIndex = /^\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
  const midnight = new Date(Date.UTC(Number(year), monthIndex, Number(day)));
  if (midnight.getUTCMonth() !== monthIndex) return undefined;

  const rest = text.slice(match[0].length);
  const time = rest === '' ? [] : TIME.exec(rest);
  if (!time) return undefined;
  const [, hours = 0, minutes = 0, seconds = 0, sign, zoneHours = 0, zoneMinutes = 0] = time;
  if (Number(hours) > 24 || Number(minutes) > 59) return undefined;
  const zone = (sign === '-' ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const sinceMidnight = ((Number(hours) * 60 + Number(minutes) - zone) * 60 + Number(seconds)) * 1000;
  return { day: midnight.toISOString().slice(0, 10), time: midnight.getTime() + sinceMidnight };
}

export const dateAt = (time: number): PostDate => ({ day: new Date(time).toISOString().slice(0, 10), time });

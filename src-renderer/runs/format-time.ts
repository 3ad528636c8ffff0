/** "0.4 ms", "12 ms", "3.1 s", "4 min". */
export function formatDuration(milliseconds: number): string {
  if (milliseconds >= 90_000) return `${Math.round(milliseconds / 60_000)} min`;
  if (milliseconds >= 1000) return `${(milliseconds / 1000).toFixed(1)} s`;
  return `${milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms`;
}

const TIME_FORMAT = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** Formats `timestamp` as a time if it is today, and otherwise as a date. */
export const formatTimestamp = (timestamp: number): string =>
  (new Date(timestamp).toDateString() === new Date().toDateString() ? TIME_FORMAT : DATE_FORMAT).format(timestamp);

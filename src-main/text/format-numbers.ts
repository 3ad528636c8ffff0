const getDefaultDigits = (value: number): number => (Math.abs(value) >= 1000 ? 0 : 2);

/** Formats `value` with a Unicode minus sign. A value that rounds to zero has no sign. */
export function formatDecimal(value: number, fractionDigits = getDefaultDigits(value)): string {
  const magnitudeText = Math.abs(value).toFixed(fractionDigits);
  return value < 0 && Number(magnitudeText) > 0 ? `−${magnitudeText}` : magnitudeText;
}

/** Formats `value` as `+0.38`, `−0.38` or `0`. */
export function formatSigned(value: number, fractionDigits = getDefaultDigits(value)): string {
  const text = formatDecimal(value, fractionDigits);
  return Number(text) === 0 ? '0' : value > 0 ? `+${text}` : text;
}

/** Formats an integer without decimals, and any other value with two. */
export const formatCompact = (value: number): string => formatDecimal(value, Number.isInteger(value) ? 0 : undefined);

/** Formats `value` with three significant digits, or in exponential notation if its magnitude is below 0.001. */
export function formatSignificant(value: number): string {
  const usesExponent = value !== 0 && Math.abs(value) < 0.001;
  return (usesExponent ? value.toExponential(1) : String(Number(value.toPrecision(3)))).replaceAll('-', '−');
}

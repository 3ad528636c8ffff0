export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** The 0.975 quantile of the standard normal distribution. */
const Z_CRITICAL = 1.959963984540054;

/**
 * Returns Wilson's (1927) 95% interval for the proportion `count` / `total`. Unlike the Wald interval, it is valid at
 * proportions of 0 and 1.
 */
export function computeWilsonInterval(count: number, total: number): Interval {
  if (total === 0) return { low: 0, high: 1 };
  const centre = (count + Z_CRITICAL ** 2 / 2) / (total + Z_CRITICAL ** 2);
  const halfWidth =
    (Z_CRITICAL * Math.sqrt((count * (total - count)) / total + Z_CRITICAL ** 2 / 4)) / (total + Z_CRITICAL ** 2);
  return { low: count === 0 ? 0 : centre - halfWidth, high: count === total ? 1 : centre + halfWidth };
}

/**
 * Returns a 95% interval for Spearman's `rho` on `pairCount` pairs, by Fisher's transformation with Bonett & Wright's
 * (2000) variance.
 */
export function computeCorrelationInterval(rho: number, pairCount: number): Interval {
  const centre = Math.atanh(Math.max(-1, Math.min(1, rho)));
  const halfWidth = Z_CRITICAL * Math.sqrt((1 + rho ** 2 / 2) / (pairCount - 3));
  return { low: Math.tanh(centre - halfWidth), high: Math.tanh(centre + halfWidth) };
}

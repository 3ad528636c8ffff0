import erfc from '@stdlib/math-base-special-erfc';

/** A smaller p value is reported as this upper bound, because it would soon underflow to 0. */
const MIN_P_VALUE = 1e-300;

/**
 * Returns the upper tail Q of χ² with integer `degreesOfFreedom`. Unlike 1 − CDF, it retains its precision below 1e-16.
 * With x = χ² / 2: Q(0) = 0, Q(1) = erfc √x, and Q(d + 2) = Q(d) + x^(d/2) e^−x / Γ(d/2 + 1).
 */
export function computePValue(chiSquared: number, degreesOfFreedom: number): number {
  if (chiSquared === 0) return 1;
  const x = chiSquared / 2;
  const parity = degreesOfFreedom % 2;
  let tail = parity === 1 ? erfc(Math.sqrt(x)) : 0;
  let logTerm = parity === 1 ? Math.log(2 * Math.sqrt(x / Math.PI)) - x : -x;
  for (let degree = parity; degree < degreesOfFreedom; degree += 2) {
    tail += Math.exp(logTerm);
    logTerm += Math.log(x / (degree / 2 + 1));
  }
  return Math.min(1, Math.max(MIN_P_VALUE, tail));
}

/** Returns p for one weight tested at its lower bound, where half of the null distribution lies at χ² = 0. */
export const computeBoundaryPValue = (chiSquared: number): number =>
  chiSquared > 0 ? computePValue(chiSquared, 1) / 2 : 1;

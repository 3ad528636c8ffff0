/** Exact verification that no nonnegative weights satisfy a set of comparisons. */
import type { ViolationDifference } from './grammar-solver.ts';

/** Violations are written in decimal, and a double retains this many of their significant digits. */
const SIGNIFICANT_DIGIT_COUNT = 15;

/** Multiplies `row` by a power of 10 that makes every entry an integer. */
function convertToIntegers(row: ViolationDifference): bigint[] {
  if (row.every(Number.isSafeInteger)) return row.map(BigInt);
  const decimals = row.map((value) => value.toExponential(SIGNIFICANT_DIGIT_COUNT - 1).split('e'));
  const minExponent = Math.min(...decimals.map(([, exponent]) => Number(exponent)));
  return decimals.map(
    ([mantissa, exponent]) => BigInt(mantissa.replace('.', '')) * 10n ** BigInt(Number(exponent) - minExponent),
  );
}

/**
 * Returns whether `multipliers` are positive and certainly have Σ multiplier · row ≤ 0, which proves that no w ≥ 0 has
 * w · row > 0 for all of `rows`. Each sum must be exact, or negative by more than its greatest possible error.
 */
export function isInfeasibilityCertificate(
  rows: readonly ViolationDifference[],
  multipliers: readonly number[],
): boolean {
  if (rows.length === 0 || !multipliers.every((multiplier) => multiplier > 0)) return false;
  const maxRelativeError = 10 ** (1 - SIGNIFICANT_DIGIT_COUNT) + rows.length * Number.EPSILON;
  return rows[0].every((_, constraintIndex) => {
    let sum = 0;
    let magnitude = 0;
    let hasIntegerFactors = true;
    for (let rowIndex = 0; rowIndex < rows.length; rowIndex++) {
      const difference = rows[rowIndex][constraintIndex];
      if (difference === 0) continue;
      hasIntegerFactors &&= Number.isInteger(difference) && Number.isInteger(multipliers[rowIndex]);
      sum += multipliers[rowIndex] * difference;
      magnitude += multipliers[rowIndex] * Math.abs(difference);
    }
    return hasIntegerFactors && magnitude <= Number.MAX_SAFE_INTEGER ? sum <= 0 : sum < -maxRelativeError * magnitude;
  });
}

/** Bland's rule: returns the eligible index of `variables` with the least variable number, or −1 if there is none. */
const selectPivotIndex = (variables: readonly number[], isEligible: (index: number) => boolean): number =>
  variables.reduce(
    (bestIndex, variable, index) =>
      isEligible(index) && (bestIndex < 0 || variable < variables[bestIndex]) ? index : bestIndex,
    -1,
  );

/**
 * Returns whether no w ≥ 0 has w · row > 0 for all of `rows`. By Ville's theorem that holds if and only if some nonzero
 * y ≥ 0 has Σ yᵢ · rowᵢ ≤ 0, that is, if Σ y is unbounded under those conditions. This is decided by the simplex method
 * with integer pivoting, in which every division is exact. `onPivot` receives the number of entries that each pivot updates.
 */
export function isInfeasible(rows: readonly ViolationDifference[], onPivot?: (entryCount: number) => void): boolean {
  const integerRows = rows.map(convertToIntegers);
  const inequalities = (integerRows.at(0) ?? [])
    .map((_, constraintIndex) => integerRows.map((row) => row[constraintIndex]))
    .filter((coefficients) => coefficients.some((coefficient) => coefficient > 0n));
  const negatedObjective = rows.map(() => -1n);
  const nonbasicVariables = [...rows.keys()];
  const basicVariables = inequalities.map((_, index) => rows.length + index);
  for (let determinant = 1n; ;) {
    const columnIndex = selectPivotIndex(nonbasicVariables, (index) => negatedObjective[index] < 0n);
    if (columnIndex < 0) return false;
    // Every right-hand side is 0, so all the rows with a positive coefficient tie in the ratio test.
    const rowIndex = selectPivotIndex(basicVariables, (index) => inequalities[index][columnIndex] > 0n);
    if (rowIndex < 0) return true;
    onPivot?.(inequalities.length * rows.length);
    const pivotRow = inequalities[rowIndex];
    const pivot = pivotRow[columnIndex];
    for (const row of [negatedObjective, ...inequalities.toSpliced(rowIndex, 1)]) {
      const multiplier = row[columnIndex];
      for (let index = 0; index < row.length; index++)
        row[index] = (row[index] * pivot - multiplier * pivotRow[index]) / determinant;
      row[columnIndex] = -multiplier;
    }
    pivotRow[columnIndex] = determinant;
    determinant = pivot;
    [basicVariables[rowIndex], nonbasicVariables[columnIndex]] = [
      nonbasicVariables[columnIndex],
      basicVariables[rowIndex],
    ];
  }
}

import loadHighs from 'highs';
import { describe, expect, it } from 'vitest';
import { isInfeasibilityCertificate, isInfeasible } from '../../../src-main/learners/solver/infeasibility.ts';
import { createWeightingSolver } from '../../../src-main/learners/solver/weighting-solver.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';

const highs = await loadHighs();

const computeMargin = (row) => Math.min(1, ...row.filter(Boolean).map(Math.abs));

/** Returns the least sum of weights that gives each of `rows` its margin, or null if there is none. */
function minimizeWithHighs(rows, isInteger) {
  const names = rows[0].map((_, index) => `w${index}`);
  const formatRow = (row) => row.map((value, index) => `${value < 0 ? '-' : '+'} ${Math.abs(value)} ${names[index]}`);
  const lines = [
    `Minimize\n obj: ${names.join(' + ')}\nSubject To`,
    ...rows.map((row, index) => ` r${index}: ${formatRow(row).join(' ')} >= ${computeMargin(row)}`),
    isInteger ? `General\n ${names.join(' ')}\nEnd` : 'End',
  ];
  const { Status, ObjectiveValue } = highs.solve(lines.join('\n'));
  expect(['Optimal', 'Infeasible']).toContain(Status);
  return Status === 'Optimal' ? ObjectiveValue : null;
}

const ENTRY_SAMPLERS = {
  'sparse integer': (random) => (random.sampleUniform() < 0.6 ? 0 : random.sampleInteger(4) - 1 || -1),
  'dense integer': (random) => random.sampleInteger(15) - 6,
  decimal: (random) => (random.sampleInteger(2000) - 850) / 1000,
};

function sampleRow(random, constraintCount, sampleEntry) {
  const row = Array.from({ length: constraintCount }, () => sampleEntry(random));
  return row.some((value) => value > 0) ? row : sampleRow(random, constraintCount, sampleEntry);
}

describe('the weighting solver', () => {
  it.each(Object.entries(ENTRY_SAMPLERS))('agrees with HiGHS as %s rows are added and removed', (_, sampleEntry) => {
    const random = new Random(1);
    const counts = { feasible: 0, infeasible: 0 };
    for (const constraintCount of [2, 3, 5, 8, 12, 20]) {
      const { findFeasible } = createWeightingSolver(constraintCount, false);
      let rows = [];
      for (let stepIndex = 0; stepIndex < 20; stepIndex++) {
        rows = [
          ...rows,
          ...Array.from({ length: constraintCount }, () => sampleRow(random, constraintCount, sampleEntry)),
        ];
        const [result, expectedSum] = [findFeasible(rows), minimizeWithHighs(rows, false)];
        counts[expectedSum === null ? 'infeasible' : 'feasible']++;
        if (expectedSum === null) {
          expect(isInfeasible(result.conflictingRows.map((index) => rows[index]))).toBe(true);
          rows = rows.slice(0, random.sampleInteger(rows.length / 2));
          continue;
        }
        const { weights } = result.solution;
        expect(sumValues(weights) / expectedSum).toBeCloseTo(1, 5);
        expect(Math.min(...weights)).toBeGreaterThanOrEqual(0);
        const margins = rows.map(
          (row) => sumValues(row.map((value, index) => value * weights[index])) / computeMargin(row),
        );
        expect(Math.min(...margins)).toBeGreaterThan(0.999);
      }
    }
    expect(Math.min(counts.feasible, counts.infeasible)).toBeGreaterThan(20);
  });

  it('finds integer weights with the same least sum as HiGHS', () => {
    const random = new Random(2);
    let fractionalCount = 0;
    for (let problemIndex = 0; problemIndex < 30; problemIndex++) {
      const rows = Array.from({ length: 8 }, () => sampleRow(random, 6, ENTRY_SAMPLERS['dense integer']));
      const { findFeasible, findCanonical } = createWeightingSolver(6, false);
      const relaxedWeights = findFeasible(rows).solution?.weights;
      if (!relaxedWeights) continue;
      fractionalCount += Number(!relaxedWeights.every(Number.isInteger));
      const { weights } = findCanonical(rows).solution;
      expect(weights.every(Number.isInteger)).toBe(true);
      expect(sumValues(weights)).toBeCloseTo(minimizeWithHighs(rows, true), 5);
    }
    expect(fractionalCount).toBeGreaterThan(15);
  });

  it('gives the same verdict when each constraint has a scale from 10⁻⁶ to 10⁶', () => {
    const random = new Random(3);
    for (let problemIndex = 0; problemIndex < 100; problemIndex++) {
      const rows = Array.from({ length: 10 }, () => sampleRow(random, 4, ENTRY_SAMPLERS['dense integer']));
      const scales = rows[0].map(() => 10 ** (random.sampleInteger(13) - 6));
      const scaledRows = rows.map((row) => row.map((value, index) => value * scales[index]));
      expect('conflictingRows' in createWeightingSolver(4, false).findFeasible(scaledRows)).toBe(isInfeasible(rows));
    }
  });
});

it.each([
  ['an exact integer sum of 0', true, [2, 1], [1, -1], [-2, 2]],
  ['a sum that is clearly negative', true, [0.5, 0.5], [0.1, -0.3], [-0.2, 0.2]],
  ['a positive sum', false, [1, 1], [1, -1], [-1, 2]],
  ['a sum of 0 that may be rounded', false, [0.5, 0.5], [0.1, -0.1], [-0.1, 0.1]],
  ['an integer sum beyond 2⁵³', false, [1, 1, 1], [2 ** 53], [1], [-(2 ** 53)]],
  ['multipliers of 0', false, [0, 0], [1, 0], [0, 1]],
])('isInfeasibilityCertificate, given %s, returns %s', (_, expected, multipliers, ...rows) => {
  expect(isInfeasibilityCertificate(rows, multipliers)).toBe(expected);
});

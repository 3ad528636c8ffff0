import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { normalizeGrammarVector } from '../../../src-main/studies/optima/model/grammar-vector.ts';
import { computePrincipalProjection } from '../../../src-main/studies/optima/model/projection.ts';
import { computeLossProfile, computeLossGrid } from '../../../src-main/studies/optima/model/loss-sampling.ts';
import {
  findBestInitialOrderRule,
  computeInitialWeightEffects,
} from '../../../src-main/studies/optima/model/initial-weights.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';

describe('the principal component projection', () => {
  it('preserves the distances among points that lie in a plane', async () => {
    const coordinatesArbitrary = fc.array(fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -9, max: 9 })), {
      minLength: 2,
    });
    const computeDistance = (a, b) => Math.hypot(...a.map((value, index) => value - b[index]));
    await fc.assert(
      fc.property(coordinatesArbitrary, (coordinates) => {
        const points = coordinates.map(([s, t]) => [s + t, 5, 2 * s, s - 3 * t]);
        const [a, b] = points.map(computePrincipalProjection(points).projectVector);
        expect(computeDistance(a, b)).toBeCloseTo(computeDistance(points[0], points[1]), 6);
      }),
    );
  });

  it('orders components by descending variance', () => {
    // prettier-ignore
    const [first, second] = computePrincipalProjection([[1, 0], [-1, 0], [0, 3], [0, -3]]).components;
    expect([first.explainedVariance, second.explainedVariance, first.loadings[1]]).toEqual(
      [0.9, 0.1, 1].map((x) => expect.closeTo(x, 9)),
    );
  });

  it('handles a single run, a single constraint and weights of zero', () => {
    expect(computePrincipalProjection([[1, 2]]).projectVector([1, 2])).toEqual([0, 0]);
    expect(computePrincipalProjection([[1], [3]]).projectVector([3])).toEqual([1, 0]);
    expect(normalizeGrammarVector([0, 0])).toEqual([0, 0]);
  });
});

describe('loss profiles and grids', () => {
  it('find no barrier on a convex surface', () => {
    expect(computeLossProfile(([x]) => x ** 2, [-1], [2]).barrier).toBe(0);
  });

  it('vary two constraints in row-major order, and fix the others', () => {
    const { xs, ys, losses } = computeLossGrid(
      ([x, fixedValue, y]) => x + 100 * y + fixedValue,
      [0, 0.5, 5],
      [20, 9, 0],
      [0, 2],
      3,
    );
    expect({ xs, ys }).toEqual({ xs: [0, 15, 30], ys: [0, 5, 10] });
    expect(losses.slice(0, 4)).toEqual([0.5, 15.5, 30.5, 500.5]);
  });

  it('sample the weights of the run even if its minimum is narrower than a grid step', () => {
    const { losses } = computeLossGrid(([x, y]) => Math.hypot(x - 3.3, y + 7.1), [3.3, -7.1], [90, 40], [0, 1]);
    expect(Math.min(...losses)).toBeCloseTo(0, 9);
  });
});

describe('initial weights', () => {
  const random = new Random(5);
  const points = Array.from({ length: 400 }, () => Array.from({ length: 5 }, () => random.sampleUniform()));

  it('have the effect size given by a count over all pairs of runs, including ties', async () => {
    const initializationsArbitrary = fc.array(
      fc.record({ values: fc.tuple(fc.nat(4)), reachesAnalysis: fc.boolean() }),
      { minLength: 1 },
    );
    await fc.assert(
      fc.property(initializationsArbitrary, (initializations) => {
        const [reachingRuns, otherRuns] = [true, false].map((expectedValue) =>
          initializations.filter(({ reachesAnalysis }) => reachesAnalysis === expectedValue),
        );
        const signs = reachingRuns.flatMap((a) => otherRuns.map((b) => Math.sign(a.values[0] - b.values[0])));
        expect(computeInitialWeightEffects(initializations)[0].effect).toBeCloseTo(
          sumValues(signs) / (signs.length || 1),
          12,
        );
      }),
    );
  });

  it('identify the pair of constraints whose order determines the analysis', () => {
    const initializations = points.map((values) => ({ values, reachesAnalysis: values[3] > values[1] }));
    expect(findBestInitialOrderRule(initializations)).toMatchObject({
      higherIndex: 3,
      lowerIndex: 1,
      countsOtherwise: { reachedCount: 0 },
    });
    expect(
      computeInitialWeightEffects(initializations).map(({ effect, isSignificant }) =>
        isSignificant ? Math.sign(effect) : 0,
      ),
    ).toEqual([0, -1, 0, 1, 0]);
  });

  it('have no significant effect when the analysis is independent of them', () => {
    const initializations = points.map((values) => ({ values, reachesAnalysis: random.sampleUniform() < 0.3 }));
    expect(findBestInitialOrderRule(initializations)).toBeUndefined();
    expect(computeInitialWeightEffects(initializations).some(({ isSignificant }) => isSignificant)).toBe(false);
  });
});

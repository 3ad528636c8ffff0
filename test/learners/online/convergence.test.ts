import { describe, expect, it } from 'vitest';
import { ConvergenceMonitor } from '../../../src-main/learners/online/convergence.ts';
import { createExplicitProblem } from './problems.ts';

/** Returns the number of examples after which a run stops, if convergence is checked every 100 examples. */
function findStoppingTime(frequencies, isSuccessfulAt) {
  const convergence = new ConvergenceMonitor(
    createExplicitProblem(...frequencies.map((frequency) => [[frequency, [0]]])),
  );
  let exampleCount = 100;
  while (!convergence.checkConvergence(exampleCount, isSuccessfulAt(exampleCount))) exampleCount += 100;
  return exampleCount;
}

describe('convergence', () => {
  it('requires 200 expected examples of the least frequent form', () => {
    expect(findStoppingTime([1, 1, 0], () => true)).toBe(100 + 400);
    expect(findStoppingTime([99, 1], () => true)).toBe(100 + 20_000);
  });

  it('requires success for as many examples as preceded the first success', () => {
    expect(findStoppingTime([1, 1], (exampleCount) => exampleCount >= 5000)).toBe(10_000);
  });

  it('resets after a failed check', () => {
    expect(findStoppingTime([1, 1], (exampleCount) => exampleCount >= 5000 && exampleCount !== 9000)).toBe(18_200);
  });
});

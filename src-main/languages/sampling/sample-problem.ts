import { replaceData, type Problem } from '../../grammar/problem.ts';
import type { TokenSample } from './draw-sample.ts';

/** A learner need not evaluate its output distribution on a sample, since its outcome is judged on the language. */
export interface SampleProblem extends Problem {
  readonly isSample: true;
}

export const isSampleProblem = (problem: Problem): problem is SampleProblem => 'isSample' in problem;

/** Returns the tableaux of `targetProblem` with the token counts of `sample` as their data. An unheard input has none. */
export const buildSampleProblem = (targetProblem: Problem, { formsByInput }: TokenSample): SampleProblem => ({
  ...replaceData(targetProblem, formsByInput),
  isSample: true,
});

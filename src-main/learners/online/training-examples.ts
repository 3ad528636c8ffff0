import type { Problem } from '../../grammar/problem.ts';
import { AliasSampler } from '../../numerics/alias-sampler.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';

/** An observed form. Every one must have a candidate. */
export interface TrainingExample {
  /** Its index among all the problem's observed forms. */
  readonly index: number;
  readonly inputIndex: number;
  /** Its index among the observed forms of its input. */
  readonly formIndex: number;
  /** The lattice root of its parses. */
  readonly root: number;
}

/** Returns a problem's observed forms, and a sampler that draws their indices by frequency. */
export const getTrainingExamples = memoizeByIdentity(
  ({ inputs }: Problem): { examples: readonly TrainingExample[]; sampler: AliasSampler } => {
    let index = 0;
    return {
      examples: inputs.flatMap(({ observed }, inputIndex) =>
        observed.map(({ root }, formIndex) => ({ index: index++, inputIndex, formIndex, root })),
      ),
      sampler: new AliasSampler(inputs.flatMap(({ observed }) => observed.map(({ frequency }) => frequency))),
    };
  },
);

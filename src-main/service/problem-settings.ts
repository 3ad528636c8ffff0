/** The settings of a request that determine a learner's training data: their schema and resolution. */
import { z } from 'zod';
import { DEFAULT_CONSTRAINT_SET } from '../grammar/constraints/constraint-set.ts';
import type { ProblemOptions } from '../languages/conversions.ts';
import type { sampleSettings } from '../languages/sampling/settings.ts';
import { addErrorContext } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { resolveFrequencyTable } from './frequency-table.ts';
import { resolveConstraintSet } from './references.ts';

/** The settings that determine the tableaux of a constraint learner. */
export const problemSettings = z.strictObject({
  constraints: z
    .string()
    .default(DEFAULT_CONSTRAINT_SET)
    .describe('The constraint set, for languages without tableaux of their own'),
  shapes: z.string().optional().describe('The word shapes: "standard", lengths such as 2-6, or a list such as LL,LHL'),
  frequencies: z
    .record(z.string(), z.number().min(0).max(1e12), 'Expected INPUT=FACTOR,INPUT=FACTOR…')
    .optional()
    .describe('Multiply the frequency of some inputs, as in LL=10,LH=0'),
  without: z.array(z.string()).optional().describe('The constraints to disable, separated by commas'),
});

/** The settings that only some commands add to `problemSettings`. */
type OptionalSettings = z.output<typeof sampleSettings> & Pick<ProblemOptions, 'verifySyllables'>;

export function resolveProblemOptions(
  context: AppContext,
  request: z.output<typeof problemSettings> & OptionalSettings,
): ProblemOptions {
  const { constraints, shapes, frequencies, without, verifySyllables } = request;
  const { tokens, errorRate, lengthFrequencies, frequenciesFrom } = request;
  return {
    constraints: addErrorContext({ setting: 'constraints' }, () => resolveConstraintSet(context, constraints)),
    shapes,
    frequencies,
    without,
    verifySyllables,
    tokens,
    errorRate,
    lengthFrequencies,
    frequencyTable:
      frequenciesFrom === undefined
        ? undefined
        : addErrorContext({ setting: 'frequenciesFrom' }, () => resolveFrequencyTable(context, frequenciesFrom)),
  };
}

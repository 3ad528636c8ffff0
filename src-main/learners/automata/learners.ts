import { z } from 'zod';
import { compareSymbols, getAlphabet } from '../../automata/acceptor.ts';
import type { AutomatonSample } from '../../languages/sample.ts';
import { formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { Learner } from '../learner.ts';
import type { InferenceMethod } from './inference.ts';
import type { AcceptorOutcome } from './outcome.ts';
import { learnFromAcceptor, learnFromWords } from './run.ts';
import { COUNTED_FACTOR_WIDTH } from './threshold.ts';

const syllableCountSchema = z.int().min(1).max(30);

const createLongestSampleSchema = (defaultLength: number): z.ZodDefault<z.ZodInt> =>
  syllableCountSchema
    .default(defaultLength)
    .describe('The maximum word length, in syllables, in the search for a sufficient sample');

const sampleSettings = z.strictObject({
  longestSample: createLongestSampleSchema(12),
  sampleSyllables: syllableCountSchema
    .optional()
    .describe('Learn only from the words of up to this many syllables, with no search'),
  minShare: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('In tokens or a list, ignore a form that has less than this share of its shape, such as 0.3'),
  minCount: z
    .int()
    .min(0)
    .optional()
    .describe(
      `In tokens or a list, ignore a form with a ${COUNTED_FACTOR_WIDTH}-gram that fewer than this many tokens have, such as 2`,
    ),
});

const createOrderSchema = (defaultOrder: number): z.ZodDefault<z.ZodInt> =>
  z
    .int()
    .min(2)
    .max(8)
    .default(defaultOrder)
    .describe('The number of adjacent syllables in an n-gram, counting a word edge as one');

const subsequenceLengthSchema = z
  .int()
  .min(2)
  .max(5)
  .default(3)
  .describe('The number of syllables in a subsequence, which need not be adjacent');

const ngramSettings = sampleSettings.extend({ order: createOrderSchema(3) });

const piecewiseSettings = sampleSettings.extend({ subsequenceLength: subsequenceLengthSchema });

const tierSettings = ngramSettings.extend({
  tier: z
    .array(z.string().min(1))
    .min(1)
    .optional()
    .describe('The symbols on the tier, such as L1,H1,H. By default it is inferred from the sample'),
});

const localPiecewiseSettings = sampleSettings.extend({
  // Some factors of six syllables first occur in a long word: in quaternary stress, one of 13 syllables.
  longestSample: createLongestSampleSchema(20),
  order: createOrderSchema(6),
  subsequenceLength: subsequenceLengthSchema,
});

/** A tier may name symbols that some languages of a suite lack, but one that shares none with `sample` is a mistake. */
function validateTier(tier: readonly string[], sample: AutomatonSample): void {
  const language = (sample.kind === 'words' ? sample.target : undefined) ?? sample;
  const alphabet = new Set(language.kind === 'words' ? language.words.flat() : getAlphabet(language.acceptor));
  if (tier.some((symbol) => alphabet.has(symbol))) return;
  throw new InputError(
    `The language has no symbol of the tier "${tier.join(',')}". Its symbols are ${formatList([...alphabet].sort(compareSymbols), 20)}.`,
    { setting: 'tier' },
  );
}

function runAutomatonLearner(
  method: InferenceMethod,
  sample: AutomatonSample,
  { longestSample, sampleSyllables, minShare, minCount }: z.output<typeof sampleSettings>,
): AcceptorOutcome {
  if (method.name === 'tier-strictly-local' && method.tier) validateTier(method.tier, sample);
  if (sample.kind === 'acceptor')
    return learnFromAcceptor(method, sample.acceptor, sampleSyllables ?? 1, sampleSyllables ?? longestSample);
  const threshold = (minShare ?? minCount) === undefined ? undefined : { minShare, minCount };
  return learnFromWords(method, sample, sampleSyllables, threshold);
}

const createAutomatonLearner = <Schema extends typeof sampleSettings>(
  name: InferenceMethod['name'],
  description: string,
  settings: Schema,
  getMethod: (settings: z.output<Schema>) => InferenceMethod,
): Learner<'sample', Schema> => ({
  name,
  description,
  inputKind: 'sample',
  settings,
  isDeterministic: () => true,
  learn: (sample, settingValues) => runAutomatonLearner(getMethod(settingValues), sample, settingValues),
});

const createNeighborhoodLearner = (
  name: 'forward' | 'backward' | 'forward-backward',
  description: string,
): Learner<'sample', typeof sampleSettings> =>
  createAutomatonLearner(name, description, sampleSettings, () => ({ name }));

const createLocalPiecewiseLearner = (
  name: 'local-piecewise' | 'neighborhood-local-piecewise',
  description: string,
): Learner<'sample', typeof localPiecewiseSettings> =>
  createAutomatonLearner(name, description, localPiecewiseSettings, ({ order, subsequenceLength }) => ({
    name,
    order,
    subsequenceLength,
  }));

export const forwardLearner = createNeighborhoodLearner(
  'forward',
  'Merges the states of the prefix tree that have the same neighborhood',
);

export const backwardLearner = createNeighborhoodLearner(
  'backward',
  'Merges the states of the suffix tree that have the same neighborhood',
);

export const forwardBackwardLearner = createNeighborhoodLearner(
  'forward-backward',
  'Keeps the generalisations that the forward and backward learners both make',
);

export const ngramLearner = createAutomatonLearner(
  'ngram',
  'Accepts the words whose n-grams all occur in the sample',
  ngramSettings,
  ({ order }) => ({ name: 'ngram', order }),
);

const strictlyPiecewiseLearner = createAutomatonLearner(
  'strictly-piecewise',
  'Accepts the words whose subsequences all occur in the sample',
  piecewiseSettings,
  ({ subsequenceLength }) => ({ name: 'strictly-piecewise', subsequenceLength }),
);

const tierStrictlyLocalLearner = createAutomatonLearner(
  'tier-strictly-local',
  'Accepts the words whose n-grams on a tier all occur in the sample',
  tierSettings,
  ({ order, tier }) => ({ name: 'tier-strictly-local', order, ...(tier && { tier }) }),
);

const localPiecewiseLearner = createLocalPiecewiseLearner(
  'local-piecewise',
  'Accepts the words with a primary stress whose n-grams and subsequences all occur in the sample',
);

const neighborhoodLocalPiecewiseLearner = createLocalPiecewiseLearner(
  'neighborhood-local-piecewise',
  'Keeps the generalisations that the forward-backward and local-piecewise learners both make',
);

export const AUTOMATON_LEARNERS: readonly Learner<'sample'>[] = [
  forwardLearner,
  backwardLearner,
  forwardBackwardLearner,
  ngramLearner,
  strictlyPiecewiseLearner,
  tierStrictlyLocalLearner,
  localPiecewiseLearner,
  neighborhoodLocalPiecewiseLearner,
];

/** The settings of a finite sample: their schema, and their resolved form in a condition. */
import { z } from 'zod';
import { InputError } from '../../text/input-error.ts';

/** Drawing takes time in proportion to the token count. */
const MAX_TOKEN_COUNT = 10_000_000;

const LENGTH_PATTERN = /^[1-9]\d?$/;
const LENGTH_FREQUENCIES_MESSAGE = 'Expected LENGTH=FREQUENCY,LENGTH=FREQUENCY…';

/** They are not part of `problemSettings`, so only a command that draws samples accepts them. */
export const sampleSettings = z.strictObject({
  tokens: z
    .int()
    .min(1)
    .max(MAX_TOKEN_COUNT)
    .optional()
    .describe('Learn from a random sample of this many tokens, and be judged on the whole language'),
  errorRate: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe('The probability that a token is a slip: another form of the same input'),
  lengthFrequencies: z
    .record(z.string(), z.number().min(0).max(1e12), LENGTH_FREQUENCIES_MESSAGE)
    .refine((table) => Object.keys(table).every((key) => LENGTH_PATTERN.test(key)), LENGTH_FREQUENCIES_MESSAGE)
    .optional()
    .describe('The relative frequency of each word length in the sample, as in 2=50,3=30,4=20'),
  frequenciesFrom: z
    .string()
    .min(1)
    .optional()
    .describe('A word list, as a file or a saved language, that gives the frequency of each shape in the sample'),
});

/** The input frequencies of a word list. A condition stores them whole, so that its runs repeat without the list. */
export interface FrequencyTable {
  /** The list's name, which is only a label. */
  readonly name: string;
  /** The hash of `frequencies`. */
  readonly hash: string;
  /** Keyed by input name without delimiters, such as `LHL`. */
  readonly frequencies: Readonly<Record<string, number>>;
}

/** `sampleSettings` with the word list resolved. A condition draws samples if and only if it has `tokens`. */
export interface SampleOverrides extends Omit<z.output<typeof sampleSettings>, 'frequenciesFrom'> {
  readonly frequencyTable?: FrequencyTable;
}

/** Throws an InputError if a setting would have no effect, or contradicts another. */
export function validateSampleOverrides({
  tokens,
  errorRate = 0,
  lengthFrequencies,
  frequencyTable,
}: SampleOverrides): void {
  if (lengthFrequencies && frequencyTable) {
    throw new InputError('Frequencies come from word lengths or from a word list, but not from both.', {
      setting: 'frequenciesFrom',
    });
  }
  if (tokens !== undefined) return;
  if (errorRate > 0)
    throw new InputError(`The error rate ${errorRate} also requires a number of tokens.`, { setting: 'tokens' });
  if (lengthFrequencies ?? frequencyTable) {
    throw new InputError('Frequencies by word length or from a word list also require a number of tokens.', {
      setting: 'tokens',
    });
  }
}

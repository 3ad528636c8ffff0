import { z } from 'zod';

const symbolListSchema = z.string().max(1000);

/** Settings for syllabification and syllable weight. See docs/word-lists.md. */
export const wordRules = z.strictObject({
  transcription: z
    .enum(['arpabet', 'spaced', 'running'])
    .optional()
    .describe(
      'How the words are written: in ARPAbet, as IPA segments with spaces between, or in running IPA; without it, the content decides',
    ),
  commas: z
    .enum(['separators', 'stress'])
    .optional()
    .describe(
      'Whether a comma before a letter separates cells and variants or marks secondary stress; without it, the content decides',
    ),
  longVowels: z.enum(['heavy', 'light']).default('heavy').describe('The weight of a syllable with a long vowel'),
  codas: z
    .enum(['light', 'heavy', 'heavy-except-final', 'sonorants'])
    .default('light')
    .describe('The weight of a closed syllable; "sonorants" makes it heavy only if a sonorant closes it'),
  diphthongs: z.enum(['heavy', 'light']).default('heavy').describe('The weight of a syllable with a diphthong'),
  joinVowels: z
    .enum(['closing', 'all', 'none'])
    .default('closing')
    .describe(
      'Which unlike vowels make a diphthong where no dot says; "closing" ones rise to a high vowel, like ai and eu',
    ),
  superheavy: z.boolean().default(false).describe('Make a syllable superheavy if both its vowel and its coda count'),
  onsets: z
    .enum(['single', 'obstruent-liquid', 'attested'])
    .default('single')
    .describe(
      'What may begin a syllable where no dot says: one consonant, also clusters like "pr", or any cluster that begins a word of the list',
    ),
  vowels: symbolListSchema.default('').describe('More symbols that are vowels, with spaces between'),
  consonants: symbolListSchema
    .default('')
    .describe('Symbols or digraphs that are one consonant, such as "y ng", with spaces between'),
  primaryDigit: z
    .enum(['1', '2'])
    .default('1')
    .describe('The digit on a vowel that marks primary stress; the other marks secondary'),
  unmarked: z
    .enum(['monosyllables', 'skip', 'stressless'])
    .default('monosyllables')
    .describe(
      'Of the words with no stress mark, stress the monosyllables and leave out the rest, leave out all, or keep all as stressless',
    ),
  acceptLeftOut: z
    .boolean()
    .default(false)
    .describe('Read a word list even if more than a tenth of its words are left out'),
});
export type WordRules = z.output<typeof wordRules>;

// The patterns of StressTyp2 (Goedemans, Heinz & van der Hulst 2015) that Pater & Prickett test, with their StressTyp2
// ids. Each maps to one of Heinz's patterns, and uses only light and heavy syllables.
import patternMappings from '../../../resources/languages/stresstyp2.json' with { type: 'json' };
import type { LanguageSuite } from '../language.ts';
import { HEINZ_PATTERNS, createPatternEntry } from './heinz.ts';

export const stressTyp2Suite: LanguageSuite = {
  name: 'st2',
  description: '61 patterns from StressTyp2',
  listEntries: () => patternMappings.map(({ id, heinz }) => createPatternEntry(id, HEINZ_PATTERNS[heinz - 1])),
};

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import patterns from '../../../resources/languages/heinz.json' with { type: 'json' };
import { describeCode } from '../../../src-main/languages/codes/describe.ts';
import { parseCode } from '../../../src-main/languages/codes/parse.ts';
import { stressCodeArbitrary } from './random-codes.ts';

const describeText = (text) => describeCode(parseCode(text));

describe('a stress code in English', () => {
  it('returns the complete descriptions of Pintupi and Latin', () => {
    expect(describeText('1L;i2@1L, no 1R')).toBe(
      'Main stress falls on the first syllable. Secondary stress falls on every second syllable, counting rightward ' +
        'from the first syllable. The last syllable loses any secondary stress.',
    );
    expect(describeText('23/3R (3+), 1L (2-);None;no light monosyllables')).toBe(
      'In words of 3 or more syllables, main stress falls on the penult if it is heavy, and otherwise on the ' +
        'antepenult. In words of up to 2 syllables, main stress falls on the first syllable. There is no secondary ' +
        'stress. There are no light monosyllables.',
    );
  });

  it.each([
    ['12..89/9L', 'on the leftmost heavy syllable, and otherwise on the last syllable'],
    ['23..89/9R', 'the rightmost heavy syllable (not counting the last syllable)'],
    ['98..21/1L', 'the rightmost heavy syllable'],
    ['1/2/3R', 'the last syllable if it is superheavy; otherwise on the penult if it is heavy or heavier'],
    ['213/2R', 'whichever of the penult, the last syllable and the antepenult (tried in that order) is heavy'],
    ['1/0L', 'and otherwise nowhere'],
    ["12@sL;i('H,'LL)R", 'A beat falls on the heads of moraic trochees, (ˈH) or (ˈLL), built from right to left'],
    ["23@sR;i(H',LX')L (invisible)", 'but is not heard as secondary stress'],
    ['1R;i2@m < m', 'counting leftward from the main stress.'],
    ['1L;m < H', 'every heavy syllable, but is heard only after the main stress'],
    [
      '1L;2R or 3R (5+)',
      'In words of 5 or more syllables, secondary stress falls on either the penult or the antepenult',
    ],
    ['1L;i2@1L, optional no 1R', 'The last syllable may lose any secondary stress'],
    ["1L;H, no 'L'H", 'A light syllable loses any secondary stress just before a stressed heavy syllable'],
    ["1L;m'LL", 'a light syllable just after the main stress, unless the second on that side is heavy'],
    ['1L, 1R', 'Where two rules cover a word, it may follow either'],
    ['1L;Not included', 'Any secondary stress is left out'],
    ['1L;;no light monosyllables', 'There are no monosyllables'],
  ])('describes %s with the phrase: %s', (text, expectedPhrase) => {
    expect(describeText(text)).toContain(expectedPhrase);
  });

  it('describes any code in well-formed sentences', async () => {
    for (const text of [...patterns.map(({ code }) => code), ...(await fc.sample(stressCodeArbitrary, 300))]) {
      expect(describeText(text)).toMatch(/^[A-Z].*\.$/);
      expect(describeText(text)).not.toMatch(/undefined|NaN|Infinity|object| {2}| [.,;]/);
    }
  });
});

import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCode } from '../../../src-main/languages/codes/parse.ts';
import { InputError } from '../../../src-main/text/input-error.ts';
import { NotationError } from '../../../src-main/text/scanner.ts';
import { stressCodeArbitrary } from './random-codes.ts';

function catchParseError(text) {
  try {
    parseCode(text);
  } catch (error) {
    return error;
  }
}

describe('parsing a stress code', () => {
  it.each([
    [' 12 / 2 r ', '12/2R'],
    ['1L;', '1L'],
    ['1L;;No Monosyllables', '1L;;no monosyllables'],
    ['LEXICAL ; NONE', 'lexical;None'],
    ['Even by heavy', 'even-by-heavy'],
    ['12…89/ 1L', '12..89/1L'],
    ['1...9/1L', '12..89/1L'],
    ['1L (2–), 3R(3+)', '1L (2-), 3R (3+)'],
    ['23@SR; I(h’, lx’)l (invs) (3+)', "23@sR;i(H',LX')L (invisible) (3+)"],
    ['1L;i(‘H,ˈLL)R', "1L;i('H,'LL)R"],
    ["1L;i('H',L'X)R", "1L;i(H',LX')R"],
    ['2R;ʼHmʼH, mʼLL', "2R;'Hm'H, m'LL"],
    ['1L;If 3r=s and 2r=h Then 2r', '1L;if 3R=SH,2R=H then 2R'],
    ['1L;m<h, Optional No 1r', '1L;m < H, optional no 1R'],
    ['1L;;At most one heavy per word', '1L;;at most one heavy'],
    ['1L;;Heavy syllables only word-initially', '1L;;heavies only initially'],
    ['1R;;Light syllables occur only immediately following heavy syllables', '1R;;lights only after heavies'],
  ])('parses %s as %s', (variant, canonical) => {
    expect(parseCode(variant)).toEqual(parseCode(canonical));
  });

  it.each([
    ['1L', 1],
    ["1L;i('XX)L;no light monosyllables", 1],
    ['23R', 2],
    ['1L;H', 2],
    ['1L;;at most one heavy', 2],
    ['1L;H (w2=H)', 3],
    ['1@w4/23@sR', 4],
    ['123/123/123/123/1R', 5],
    ['1L;;3 weights', 3],
  ])('finds that %s has %i weights', (text, weightLevelCount) => {
    expect(parseCode(text).weightLevelCount).toBe(weightLevelCount);
  });

  it('distinguishes omitted secondary stress from no secondary stress', () => {
    expect(parseCode('1L;Not included').omitsSecondary).toBe(true);
    expect(parseCode('1L;None').omitsSecondary).toBe(false);
  });

  it('requires no rule for monosyllables if they are prohibited', () => {
    expect(parseCode('2R (2+);;no monosyllables').main).toHaveLength(1);
  });

  // ▸ marks the expected error offset.
  it.each([
    ['▸', /position for main stress/],
    ['12/2▸', /L or R/],
    ['12/▸/2R', /position for main stress/],
    ['1@▸x/2R', /s or w/],
    ['1@w▸6/2R', /weight level from 1 to 5/],
    ['1/1/1/1/1/▸1R', /at most 5 terms/],
    ['1▸..3L', /two ends of the word/],
    ['1L ▸i2@1L', /",", ";" or the end/],
    ['1L (3+)▸', /main stress for words of up to 2 syllables/],
    ['1L (▸99+)', /length from 1 to 20/],
    ['1L ▸(5-3)', /shorter length first/],
    ['1L;▸banana', /Expected secondary stress such as/],
    ['1L;▸main', /Expected secondary stress such as/],
    ['1L;2R,▸', /Expected secondary stress such as/],
    ['1L;▸9R', /position from 1 to 6/],
    ['1L;i▸0@1L', /interval/],
    ['1L;i2▸', /starting point/],
    ["1L;i('H,▸LL)R", /exactly one syllable marked/],
    ["1L;i(▸'LLLLL)R", /at most 4 syllables/],
    ["1L;i('H,'LL)▸", /where the feet start/],
    ["1L;no 'H▸L", /clash/],
    ['1L;m < H ▸< m', /both after and before/],
    ['1L;H ▸(w7=H)', /w1=H/],
    ['1L;2R (4+), H▸', /since the earlier clauses have one/],
    ['1L;if ▸1L=H then 2R', /one edge/],
    ['12@sL;1R, ▸i2@m', /cannot start from m/],
    ['1L;;▸no codas', /"no monosyllables"/],
    ['1/2/3R;;▸2 weights', /at least 3 weights/],
    ['1L;;2 weights, ▸3 weights', /second time/],
    ['1L;;2 weights▸;H', /end of the code/],
  ])('reports the error offset in %s', (markedText, reason) => {
    const error = catchParseError(markedText.replace('▸', ''));
    expect(error).toBeInstanceOf(NotationError);
    expect(error.reason).toMatch(reason);
    expect(error.offset).toBe(markedText.indexOf('▸'));
  });

  it('rejects a code that exceeds the character or clause limit', () => {
    expect(() => parseCode(`1L;${'H, '.repeat(200)}H`)).toThrow(/at most 400 characters/);
    expect(() => parseCode(`1L, 1R;${'H, '.repeat(20)}H`)).toThrow(/at most 40 rules and clauses/);
  });

  it('parses a truncated or mutated code, or throws an InputError', async () => {
    await fc.assert(
      fc.property(stressCodeArbitrary, fc.nat(), fc.string({ maxLength: 2 }), (text, randomOffset, replacement) => {
        const index = randomOffset % text.length;
        for (const mutatedText of [text.slice(0, index), text.slice(0, index) + replacement + text.slice(index + 1)]) {
          expect(catchParseError(mutatedText) ?? new InputError('')).toBeInstanceOf(InputError);
        }
      }),
      { numRuns: 500 },
    );
  });
});

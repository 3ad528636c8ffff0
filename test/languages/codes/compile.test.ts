import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import patterns from '../../../resources/languages/heinz.json' with { type: 'json' };
import { minimizeAcceptor } from '../../../src-main/automata/minimize.ts';
import { createFormGenerator } from '../../../src-main/languages/acceptor-forms.ts';
import { compileCode } from '../../../src-main/languages/codes/compile.ts';
import { parseCode } from '../../../src-main/languages/codes/parse.ts';
import { listAllShapes, parseShape, formatForm } from '../../../src-main/prosody/word.ts';
import { InputError } from '../../../src-main/text/input-error.ts';
import { interpretCode } from './interpreter.ts';
import { stressCodeArbitrary } from './random-codes.ts';

const compileText = (text) => compileCode(parseCode(text));

function createFormLister(text) {
  const { acceptor, levels: weightLevelCount } = compileText(text);
  const generateForms = createFormGenerator(acceptor, weightLevelCount);
  return (shape) => generateForms(shape).map(formatForm).sort();
}

/** `maxLengths[n - 1]` is the length up to which every shape is tested, for a code with n weight levels. */
function expectToMatchInterpreter(text, maxLengths, longShapes = []) {
  const code = parseCode(text);
  const generateForms = createFormLister(text);
  const shapes = [
    ...listAllShapes(code.weightLevelCount, 1, maxLengths[code.weightLevelCount - 1]),
    ...longShapes.map((shape) => shape.map((weight) => weight % code.weightLevelCount)),
  ];
  const mismatchedShape = shapes.find((shape) => generateForms(shape).join() !== interpretCode(code, shape).join());
  if (mismatchedShape) expect(generateForms(mismatchedShape), text).toEqual(interpretCode(code, mismatchedShape));
}

describe('compiling a stress code', () => {
  it.each([
    ['1L;i2@1L, no 1R', 'LLLLLLL', '[L1 L L2 L L2 L L]'],
    ['23/3R', 'LHH', '[L H1 H]'],
    ['23R', 'HLL', '[H1 L L]'],
    ['3R', 'LL', '[L1 L]'],
    ['12..89/9L', 'LLHH', '[L L H1 H]'],
    ['23..891/9R', 'LHLH', '[L H1 L H]'],
    ['98..21/1L', 'HHL', '[H H1 L]'],
    ['1@w3/23R', 'LHS', '[L H S1]'],
    ['1/0L', 'LH', '[L H]'],
    ['lexical', 'LL', '[L L1] [L1 L]'],
    ['even-by-heavy;i2@m < m', 'LLLLHL', '[L L2 L L1 H L]'],
    ["23@sR;i('H,'LL)L (invisible)", 'HLLL', '[H L1 L L]'],
    ["12@sL;i('H,'LL)R, no 'H'L", 'HLL', '[H1 L L]'],
    ["1L;i('XX,'XXL)L", 'LLLLLL', '[L1 L L L2 L L] [L1 L L2 L L2 L]'],
    ["1L;m'LL", 'LL', '[L1 L2]'],
    ['1L;2R (4+)', 'LLL', '[L1 L L]'],
    ['1L;None;no light monosyllables', 'H', ''],
    ['1L;None;no light monosyllables, 2 weights', 'H', '[H1]'],
  ])('under %s gives %s the forms %s', (text, shape, expectedForms) => {
    expect(createFormLister(text)(parseShape(shape)).join(' ')).toBe(expectedForms);
  });

  it('agrees with the word-by-word interpreter on all 109 patterns', async () => {
    const longShapes = await fc.sample(fc.array(fc.nat(4), { minLength: 9, maxLength: 14 }), 40);
    for (const { code } of patterns) expectToMatchInterpreter(code, [14, 8, 6, 5, 4], longShapes);
  }, 30_000);

  it('agrees with the interpreter on random codes', async () => {
    const longShapes = fc.array(fc.array(fc.nat(2), { minLength: 6, maxLength: 10 }), { minLength: 10 });
    await fc.assert(
      fc.property(stressCodeArbitrary, longShapes, (text, shapes) =>
        expectToMatchInterpreter(text, [10, 6, 4], shapes),
      ),
      { numRuns: 150 },
    );
  }, 30_000);

  it('returns minimal acceptors, so that equivalent codes compile to equal data', () => {
    for (const { code } of patterns) {
      const { acceptor } = compileText(code);
      expect(minimizeAcceptor(acceptor)).toEqual(acceptor);
    }
    expect(compileText("1L;i('XX)L")).toEqual(compileText('1L;i2@1L, no 1R'));
    expect(compileText('12..89/9L')).toEqual(compileText('98..21/1R'));
    expect(compileText('1L;i2@1L, no 1R').acceptor.size).toBe(5);
  });

  it('rejects a code whose acceptor exceeds the state limit', () => {
    const compileOversizedCode = () => compileText('1L;i9@1L, i8@1L, i7@1L, i5@1L, i9@1R, i8@1R, i7@1R, i5@1R');
    expect(compileOversizedCode).toThrow(InputError);
    expect(compileOversizedCode).toThrow(/too large to build/);
  });
});

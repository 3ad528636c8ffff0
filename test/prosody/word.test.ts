import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listAllSyllables } from '../../src-main/prosody/syllable.ts';
import { listAllShapes, parseForm, listStandardShapes, formatForm, formatShape } from '../../src-main/prosody/word.ts';

it('round-trips every form through formatForm and parseForm', async () => {
  const formArbitrary = fc.array(fc.constantFrom(...listAllSyllables(5)), { minLength: 1 });
  await fc.assert(fc.property(formArbitrary, (form) => void expect(parseForm(formatForm(form))).toEqual(form)));
});

it.each(['[L H1 L2]', 'LH1L2', ' l0 h1  l2 ', '[ LH1 L2 ]'])('parses the notation variant %s', (text) => {
  expect(formatForm(parseForm(text))).toBe('[L H1 L2]');
});

it.each([
  ['[L H3]', 3],
  ['[L H1', 5],
  ['[L] H', 4],
  ['', 0],
])('reports the offset of the syntax error in "%s"', (text, offset) => {
  expect(() => parseForm(text)).toThrow(expect.objectContaining({ offset }));
});

it('lists the 62 standard shapes, ordered by length and then by weight', () => {
  expect(listStandardShapes()).toHaveLength(62);
  expect(listAllShapes(2, 1, 2).map(formatShape)).toEqual(['[L]', '[H]', '[L L]', '[L H]', '[H L]', '[H H]']);
});

import { expect, it } from 'vitest';
import { InputError, addErrorContext } from '../../src-main/text/input-error.ts';
import { formatCount, formatSuggestion, formatList, formatPercent } from '../../src-main/text/format-text.ts';
import { Scanner } from '../../src-main/text/scanner.ts';

const createThrowingAction = (error) => () => {
  throw error;
};

it('prefixes an InputError with its location, and rethrows other errors unchanged', () => {
  expect(() =>
    addErrorContext('a.csv', () => addErrorContext('line 3', createThrowingAction(new InputError('No.')))),
  ).toThrow('a.csv: line 3: No.');
  expect(() => addErrorContext('a.csv', createThrowingAction(new RangeError('Ours')))).toThrow(/^Ours$/);
});

it('formats counts, percentages and lists in English', () => {
  expect([formatCount(1, 'run'), formatCount(1_234_567, 'run'), formatPercent(0.8876, 1)]).toEqual([
    '1 run',
    '1,234,567 runs',
    '88.8%',
  ]);
  expect([formatList([]), formatList(['a']), formatList(['a', 'b', 'c'])]).toEqual(['', 'a', 'a, b and c']);
  expect(formatList(['a', 'b', 'c', 'd'], 2)).toBe('a, b and 2 more');
});

it('suggests a name only within a small edit distance', () => {
  expect(formatSuggestion('Iambc', ['Parse', 'Iambic'])).toBe(' Did you mean "Iambic"?');
  expect(formatSuggestion('Clash', ['Iambic'])).toBe('');
  expect(formatSuggestion('Clash', [])).toBe('');
});

it('skips whitespace between tokens, and reports the offset of a syntax error', () => {
  const scanner = new Scanner(' ( 12 ]');
  expect([scanner.consumeToken('['), scanner.consumeToken('('), scanner.consumePattern(/\d+/y)[0]]).toEqual([
    false,
    true,
    '12',
  ]);
  expect(() => scanner.expectToken(')')).toThrow('Expected ")" at character 7:\n   ( 12 ]\n        ^');
});

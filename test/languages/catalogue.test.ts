import { describe, expect, it } from 'vitest';
import { resolveBuiltInLanguages, searchCatalogue } from '../../src-main/languages/catalogue.ts';

const resolveNames = (reference) => resolveBuiltInLanguages(reference).map(({ name }) => name);

describe('a reference to built-in languages', () => {
  it.each([
    ['ts:52', ['ts:52']],
    ['TS: 1-3, 52', ['ts:1', 'ts:2', 'ts:3', 'ts:52']],
    ['st2:119-127', ['st2:119', 'st2:127']],
    ['heinz:Pintupi', ['heinz:26']],
    ['heinz:latin-classical', ['heinz:75']],
    ['heinz:asheninca', ['heinz:105']],
    ['unattested:primes', ['unattested:primes']],
    ['code:12/2R', ['code:12/2R']],
  ])('%s resolves to %j', (reference, expectedNames) => expect(resolveNames(reference)).toEqual(expectedNames));

  it.each([
    ['ts:0', 'from 1 to 124'],
    ['ts:120-130', 'from 1 to 124'],
    ['ts:', 'has no language'],
    ['heinz:pintupy', 'Did you mean "pintupi"?'],
    ['heinz:hindi', 'could be heinz:'],
  ])('%s is rejected', (reference, message) => expect(() => resolveNames(reference)).toThrow(message));
});

describe('the catalogue', () => {
  it('is searched by name, code and type', () => {
    const searchNames = (query) => searchCatalogue(query).map(({ name }) => name);
    expect(searchNames('heinz pirahã')).toEqual(searchNames('heinz: Piraha'));
    expect(searchNames('heinz 23/3R')).toContain('heinz:75');
    expect(searchNames('heinz unbounded')).toHaveLength(26);
  });
});

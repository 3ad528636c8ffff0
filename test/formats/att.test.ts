import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { acceptsWord, listWords } from '../../src-main/automata/words.ts';
import { looksLikeAtt, readAtt, writeAtt } from '../../src-main/formats/att.ts';
import { acceptorArbitrary, enumerateWords, parseAcceptorSpec } from '../automata/brute-force.ts';
import { describePublished, readPublishedFile } from '../support/requirements.ts';
import { importLanguageData, readTableFixture } from './import-fixtures.ts';
import { expectValidResultOrInputError } from './mutations.ts';

const TEXT = '0\t1\tʃa\tʃa\n1\t0\tb\tb\n1\n';
const ACCEPTOR = parseAcceptorSpec('0 ʃa 1, 1 b 0', [1]);

describe('AT&T format', () => {
  it.each([
    TEXT,
    '\uFEFF5 3 ʃa\r\n\r\n3  5 b \r\n3',
    '0\t1\tʃa\tʃa\t0.000000\n1\t0.000000\n1\t0\tb\tb\t0\t\n',
    '0 1 ʃa 0\n1 0 b 0.0\n1 0',
  ])('detects and parses %j', (text) => {
    expect(looksLikeAtt(text)).toBe(true);
    expect(readAtt(text)).toEqual(ACCEPTOR);
  });

  it('uses the first listed state as the start state, even on a final-state line', () => {
    expect(listWords(readAtt('4\n2 4 a\n4 2 b'), 2)).toEqual([[], ['b', 'a']]);
  });

  it('removes epsilon transitions, including cycles', () => {
    const acceptor = readAtt('0 1 <eps>\n1 0 @0@ @0@\n1 2 a\n2 3 ε\n3 4 b\n3\n4');
    expect(listWords(acceptor, 5)).toEqual([['a'], ['a', 'b']]);
  });

  it('reads an empty label between tabs as epsilon, and not the weight after it', async () => {
    const { acceptor } = await importLanguageData(readTableFixture('att-empty-label-with-weight.att'));
    expect(listWords(acceptor, 3)).toEqual([['H1'], ['H1', 'L'], ['H1', 'L', 'L']]);
  });

  it('is rejected above the limit of states', async () => {
    const lines = Array.from({ length: 100_000 }, (_, state) => `${state} ${state + 1} a\n`);
    await expect(importLanguageData(`${lines.join('')}0\n`)).rejects.toThrow(
      'The acceptor has 100,001 states. Ictus reads at most 100,000.',
    );
  });

  it.each([
    ['0 1 a b\n1', 'Line 1: The label "a" is followed by "b". Transducers'],
    ['0 1 7 0\n1', 'Line 1: The label "7" is followed by "0"'],
    ['0 1 a a 0.5\n1', 'Line 1: "0.5" stands where a weight would'],
    ['0 1 a\n1 2.5', 'Line 2: "2.5" stands where a weight would'],
    ['0 1 a a 0 0\n1', 'Line 1: There are 6 fields'],
    ['0 1 a\nq 1 a', 'Line 2: "q" is not a state'],
    ['0 1 @_IDENTITY_SYMBOL_@\n1', 'a wildcard or a flag'],
    ['0 1 a', 'no final state'],
  ])('reports the error in %j', (text, message) => {
    expect(() => readAtt(text)).toThrow(message);
  });

  it('is not detected in files of other formats', () => {
    expect(['0!\n0,1,w0.s2!\n1', '[L H1 L]', '', '1\n2', '12 L H1 L', 'a\tb\t1\t0'].filter(looksLikeAtt)).toEqual([]);
  });

  it('preserves the language in a round trip', async () => {
    expect(writeAtt(ACCEPTOR)).toBe(TEXT);
    await fc.assert(
      fc.property(acceptorArbitrary, (acceptor) => {
        fc.pre(minimizeAcceptor(acceptor).size > 0);
        expect(minimizeAcceptor(readAtt(writeAtt(acceptor)))).toEqual(minimizeAcceptor(acceptor));
      }),
    );
  });

  it('preserves spaces in symbols, and rejects symbols that cannot round-trip', () => {
    const createSingleSymbolAcceptor = (symbol) => ({
      size: 2,
      starts: [0],
      finals: [1],
      transitions: [{ from: 0, symbol, to: 1 }],
    });
    for (const symbol of [' ', 'a b', '0'])
      expect(readAtt(writeAtt(createSingleSymbolAcceptor(symbol)))).toEqual(createSingleSymbolAcceptor(symbol));
    for (const symbol of ['a\tb', '<eps>'])
      expect(() => writeAtt(createSingleSymbolAcceptor(symbol))).toThrow('no way to write');
  });

  it('returns an acceptor or throws an InputError for mutated text', async () => {
    await expectValidResultOrInputError(readAtt, TEXT, ['\t', ' ', '\n', '<eps>', '-1', '0.5', '99999999999999999999']);
  });
});

describePublished('AT&T files from a benchmark of regular languages', () => {
  it.each([
    ['SL', (word) => !word.join('').includes('aa')],
    ['Zp', (word) => word.filter((symbol) => symbol === 'c').length % 2 === 0],
  ])('reads the %s language', (languageClass, isInLanguage) => {
    const acceptor = readAtt(readPublishedFile(`peer-files/att/04.04.${languageClass}.2.1.0.att`));
    const words = enumerateWords(4, ['a', 'b', 'c', 'd']);
    expect(words.filter((word) => acceptsWord(acceptor, word))).toEqual(words.filter(isInLanguage));
  });
});

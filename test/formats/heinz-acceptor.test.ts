import { describe, expect, it } from 'vitest';
import {
  looksLikeHeinzAcceptor,
  readHeinzAcceptor,
  writeHeinzAcceptor,
} from '../../src-main/formats/heinz-acceptor.ts';
import { parseAcceptorSpec } from '../automata/brute-force.ts';
import { expectValidResultOrInputError } from './mutations.ts';

const TEXT = '0!\n0,1,w1.s2\n1,2,w0.s0\n2,1,w2.s1!\n1,2\n';
const ACCEPTOR = parseAcceptorSpec('0 H1 1, 1 L 2, 2 S2 1', [1, 2]);

describe("Heinz's acceptor format", () => {
  it('reads and writes stress 2 as primary', () => {
    expect(readHeinzAcceptor(TEXT)).toEqual(ACCEPTOR);
    expect(writeHeinzAcceptor(ACCEPTOR)).toBe(TEXT);
  });

  it.each([
    TEXT.replaceAll('\n', '\r\n'),
    `\uFEFF${TEXT.replaceAll(',', ' , ')}`,
    TEXT.replaceAll(',', '\t'),
    '7\n!\n\n7,900,W1_2\n900,08,W0_0\n8,900,W2_1\n!\n900,\n8!',
  ])('detects and parses %j', (text) => {
    expect(looksLikeHeinzAcceptor(text)).toBe(true);
    expect(readHeinzAcceptor(text)).toEqual(ACCEPTOR);
  });

  it.each([
    ['w0.s0', 'L', 'Line 3: "L" is not a syllable'],
    ['w0.s0', 'w5.s0', 'Line 3: "w5.s0" has weight 5'],
    ['w0.s0', 'w0.s3', 'Line 3: "w0.s3" has stress 3'],
    ['1,2,w0', '1,w0', 'Line 3: "1,w0.s0" is not a transition'],
    ['0!', 'q0!', 'Line 1: "q0" is not a state'],
    ['0!', '!', 'no start state'],
    ['!\n1,2\n', '!', 'no final state'],
    ['!\n1,2\n', '', 'A "!" is missing'],
    ['!\n1,2\n', '!1!2', 'more after a third "!"'],
  ])('reports the error when %j is replaced by %j', (original, replacement, message) => {
    expect(() => readHeinzAcceptor(TEXT.replace(original, replacement))).toThrow(message);
  });

  it('is not detected in files of other formats', () => {
    expect(['0\t1\tw0.s2\n1', '[L H1]', '', 'UR,SR,p'].filter(looksLikeHeinzAcceptor)).toEqual([]);
  });

  it('throws when writing a symbol that is not a syllable', () => {
    expect(() => writeHeinzAcceptor(parseAcceptorSpec('0 a 1', [1]))).toThrow('"a" is not one');
  });

  it('returns an acceptor or throws an InputError for mutated text', async () => {
    await expectValidResultOrInputError(readHeinzAcceptor, TEXT, [
      '!',
      ',',
      '\n',
      '9',
      '-1',
      'w',
      '99999999999999999999',
    ]);
  });
});

import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { getErrorData, importContent } from './import-fixtures.ts';

const readFixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures/word-lists', name));
const readWordForms = async (content, settings) =>
  (await importContent(content, settings)).words.map((word) => word.form ?? word.skipReason.text);

describe('A dictionary as it is published', () => {
  it.each([
    ['arpabet-without-spaces.tsv', ['[H1 L2]', '[H1 L]', '[H1 L]']],
    ['arpabet-schwa-without-digit.dict', ['[H1 L]', '[H1 H]', '[L1 L]', '[L H1]']],
    ['arpabet-word-of-one-phone.dict', ['[H1]', '[H1 L]', '[H1]']],
    ['word-list-trailing-comment.dict', ['[H1 L]', '[L1 L]', '[H1 L]']],
    ['spaced-segments-regrouped.csv', ['[H1 L]', '[H1]', '[H1]', '[L1 L]']],
    ['zero-width-joiner-as-tie.txt', ['[H1]', '[L1 L]', '[L1 L]']],
    ['stress-digit-on-both-halves-of-diphthong.csv', ['[H1 L]', '[L L1]', '[H1 L]']],
    ['comma-as-secondary-stress.txt', ['[L2 L L1 L]', '[L1 L]', '[L L1 L]', '[L L2 L L1 L]', '[L2 L L1 L]']],
  ])('is read from %s', async (name, expected) => expect(await readWordForms(readFixture(name))).toEqual(expected));

  it.each([
    [
      ';;; A dictionary; version 1\n;;;\n;;; # by Kim, 2020\nBLEEM  B L IY1 M\nA  AH0\nA(1)  EY1\n',
      ['[H1]', '[L1]', '[H1]'],
    ],
    ['bleemish b l iy1 m ih0 sh\nglappa g l ae1 p ah0\n', ['[H1 L]', '[L1 L]']],
    ['adulthood\tAH0DAH1LTHHUH2D\nchaos\tKEY1AA0S\n', ['[L L1 L2]', '[H1 H]']],
    ['10 T EH1 N\nten T EH1 N\nbee B IY1\ntea T IY1\n', ['[L1]', '[L1]', '[H1]', '[H1]']],
    ['p1 a1 n1 t0 a0\nt0 a0 k1 a1 i1\n', ['[L1 L]', '[L H1]']],
    ['pi1e1lma\nku1a1nde2o2s\n', ['[H1 L]', '[H1 H2]']],
    ['ˈblæk # ˌbɚd\nˈpata # rare\n', ['[L1 L2]', '[L1 L]']],
    ["pata\t,pata'kala\t3\ntaka\t'taka, ta'ka\t2\n", ['[L2 L L1 L]', '[L1 L]', '[L L1]']],
    ["pata,pa'ta\ntakala,ta'kala\n", ['[L L1]', '[L L1 L]']],
    ["'pata,pa'ta\n'taka\n", ['[L1 L]', '[L L1]', '[L1 L]']],
  ])('is read from %j', async (text, expected) => expect(await readWordForms(text)).toEqual(expected));

  it.each([
    readFixture('accented-spelling-beside-stressless-ipa.tsv').toString(),
    'tolár t o l aː r\nkémes k eː m ɛ ʃ\nbarivó b ɒ r i v oː\n',
    'word,ipa\ncása,kasa\npapél,papel\n',
  ])('gives no stress from the spellings of %j', async (text) => {
    expect(await getErrorData(importContent(text))).toMatchObject({
      setting: 'column',
      reason: expect.stringContaining('The transcriptions in column 2 have no stress marks'),
    });
    expect((await importContent(text, { column: '1', acceptLeftOut: true })).language.forms).not.toEqual([]);
  });

  it.each([
    ['word\tipa\tcount\npata\tˈpata\t#DIV/0!\ntaka\tˈtaka\t2\n', '"#DIV/0!", the count, is not a number'],
    ['word\tipa\tcount\ntext\ttext\tper million\npata\tˈpata\t9\n', '"per million", the count, is not a number'],
  ])('does not lose the counts of %j', (text, message) => expect(importContent(text)).rejects.toThrow(message));

  it('asks which column of patterns to read', async () => {
    const content = readFixture('patterns-as-columns.csv');
    expect(await getErrorData(importContent(content))).toMatchObject({
      setting: 'column',
      reason: expect.stringContaining('"first" and "last"'),
    });
    expect((await importContent(content, { column: 'last' })).language.forms[0].form).toBe('[L L1]');
  });

  it('asks about commas that could be separators or stress marks', async () => {
    const text = "mi,paka'tolo\nsu,reni'kama\n";
    expect(await getErrorData(importContent(text))).toMatchObject({ setting: 'commas' });
    expect(await readWordForms(text, { commas: 'stress' })).toEqual(['[L L2 L L1 L]', '[L L2 L L1 L]']);
    expect(await readWordForms(text, { commas: 'separators' })).toEqual(['[L L L1 L]', '[L L L1 L]']);
  });

  it('names the transcription system, and lets it be changed', async () => {
    const { notes } = await importContent('BAA1 TAE0\n', { inputFormat: 'word-list' });
    expect(notes).toContainEqual({ text: 'The words were read as ARPAbet.', setting: 'transcription' });
    expect(await readWordForms('BAA1TAE0\n')).toEqual(['[H1 L]']);
    expect(await readWordForms('BAA1TAE0\n', { transcription: 'running' })).toEqual(['[H1 H]']);
  });

  it('leaves out a word in another system, and names an invisible character', async () => {
    expect(await readWordForms('ˈp a t a\nˈt a k a\nˈk a\u200C p a\nˈpata\n', { acceptLeftOut: true })).toEqual([
      '[L1 L]',
      '[L1 L]',
      expect.stringContaining('U+200C'),
      expect.stringContaining('lacks spaces'),
    ]);
  });

  it('stops if more than a tenth of the words are left out, and names the commonest cause', async () => {
    const readList = (goodCount) => importContent(`ˈp$ta\npata\ntaka\n${'ˈpata\n'.repeat(goodCount)}`);
    expect(await getErrorData(readList(26))).toMatchObject({
      setting: 'acceptLeftOut',
      reason: expect.stringMatching(/^3 of 29 words.* affects 2, such as "pata" on line 2: It has no stress mark/),
    });
    expect((await readList(27)).language.forms).toEqual([{ form: '[L1 L]', frequency: 27 }]);
  });
});

describe('Random words', () => {
  // Each phone is [IPA, ARPAbet]. A nucleus also has its weight.
  const ONSETS = [
    ['p', 'P'],
    ['t', 'T'],
    ['ʃ', 'SH'],
    ['h', 'HH'],
    ['tʃ', 'CH'],
    ['ɡ', 'G'],
    ['m', 'M'],
  ];
  const NUCLEI = [
    ['ɛ', 'EH', 'L'],
    ['ʌ', 'AH', 'L'],
    ['ɪ', 'IH', 'L'],
    ['iː', 'IY', 'H'],
    ['aɪ', 'AY', 'H'],
    ['oʊ', 'OW', 'H'],
  ];
  const CODAS = [undefined, ['n', 'N'], ['s', 'S'], ['t', 'T']];
  const syllableArbitrary = fc.record({
    onset: fc.constantFrom(...ONSETS),
    nucleus: fc.constantFrom(...NUCLEI),
    coda: fc.constantFrom(...CODAS),
    digit: fc.constantFrom(0, 0, 2),
  });
  const wordArbitrary = fc
    .tuple(fc.array(syllableArbitrary, { minLength: 1, maxLength: 5 }), fc.nat())
    .map(([syllables, index]) =>
      syllables.with(index % syllables.length, { ...syllables[index % syllables.length], digit: 1 }),
    );

  const writePhones = (word, alphabetIndex, markNucleus) =>
    word.flatMap(({ onset, nucleus, coda, digit }) => [
      onset[alphabetIndex],
      markNucleus(nucleus[alphabetIndex], digit),
      ...(coda ? [coda[alphabetIndex]] : []),
    ]);
  const appendDigit = (nucleus, digit) => nucleus + digit;
  const prependSign = (nucleus, digit) => ['', 'ˈ', 'ˌ'][digit] + nucleus;
  const writeSyllables = (word, marks, separator) =>
    word.map((syllable) => marks[syllable.digit] + writePhones([syllable], 0, String).join('')).join(separator);
  const WRITERS = {
    'spaced ARPAbet': (word) => writePhones(word, 1, appendDigit).join(' '),
    'unspaced ARPAbet': (word) => writePhones(word, 1, appendDigit).join(''),
    'spaced segments with digits': (word) => writePhones(word, 0, appendDigit).join(' '),
    'spaced segments with signs': (word) => writePhones(word, 0, prependSign).join(' '),
    'running IPA with digits': (word) => writePhones(word, 0, appendDigit).join(''),
    'running IPA with dots': (word) => `/${writeSyllables(word, ['', 'ˈ', 'ˌ'], '.')}/`,
    'running IPA with zero-width joiners': (word) =>
      writePhones(word, 0, prependSign)
        .join('')
        .replace(/aɪ|oʊ|tʃ/g, ([a, b]) => `${a}\u200D${b}`),
    'apostrophes and commas': (word) => writeSyllables(word, ['', "'", ','], ''),
  };
  const LAYOUTS = [
    (text) => text,
    (text, index) => `spelling${'xyz'[index % 3]}\t${text}\t${index + 7}`,
    (text, index) => `WORD${'XYZ'[index % 3]}  ${text} # a comment, with a comma`,
  ];

  it.each(Object.keys(WRITERS))('in %s read back equal, or are refused with the setting to give', async (name) => {
    let acceptedCount = 0;
    await fc.assert(
      fc.property(
        fc.array(wordArbitrary, { minLength: 1, maxLength: 8, size: 'max' }),
        fc.constantFrom(...LAYOUTS),
        async (words, formatLine) => {
          const text = words.map((word, index) => `${formatLine(WRITERS[name](word), index)}\n`).join('');
          const expected = words.map(
            (word) => `[${word.map(({ nucleus, digit }) => nucleus[2] + (digit || '')).join(' ')}]`,
          );
          const errorData = await getErrorData(importContent(text));
          if (errorData) return void expect(errorData.setting, text).toBeDefined();
          acceptedCount++;
          expect(await readWordForms(text), text).toEqual(expected);
        },
      ),
      { numRuns: 200 },
    );
    expect(acceptedCount).toBeGreaterThan(180);
  });
});

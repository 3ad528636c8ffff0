import { describe, expect, it } from 'vitest';
import {
  getErrorData,
  getObservedFrequencies,
  importContent,
  readSampleFile,
  formatTsv,
  importTableaux,
} from './import-fixtures.ts';

const HEADER = '|||*Coda|Max';
const listViolations = ({ tableaux }) =>
  tableaux.flatMap(({ outputs }) => outputs.flatMap(({ parses }) => parses.map(({ violations }) => violations)));

describe('OTSoft and similar formats', () => {
  it('continues a tableau under a blank input, reads a blank as 0, and keeps abbreviations', async () => {
    const { language } = await importContent(formatTsv('|||No coda|Max', '|||*Coda|Max', 'at|a|0.75||1', '|at||1'));
    expect(language.tableaux).toEqual({
      constraints: ['No coda', 'Max'],
      tableaux: [
        {
          input: 'at',
          outputs: [
            { form: 'a', frequency: 0.75, parses: [{ parse: 'a', violations: [0, 1] }] },
            { form: 'at', frequency: 0, parses: [{ parse: 'at', violations: [1, 0] }] },
          ],
        },
      ],
    });
    expect(language.abbreviations).toEqual({ '*Coda': 'No coda' });
    expect(language.description).toBe('OTSoft: 1 tableau, 2 candidates, 1 observed form and 2 constraints.');
  });

  it('reads real and negative violations, and asterisks', async () => {
    const tableaux = await importTableaux(formatTsv(HEADER, 'at|a|1|-2|0.25', '|at||**!|1e2'));
    expect(listViolations(tableaux)).toEqual([
      [-2, 0.25],
      [2, 100],
    ]);
  });

  it('ignores the headings of the first three columns', async () => {
    const tableaux = await importTableaux(formatTsv('Eingabe|Kandidat|Anzahl|Max', 'at|a|2|1', '|at|1'));
    expect(getObservedFrequencies(tableaux)).toEqual({ 'at → a': 2, 'at → at': 1 });
  });

  it('groups rows by their input when each row has one', async () => {
    const { tableaux } = await importTableaux(formatTsv(HEADER, 'at|a|1||1', 'ip|i|1||1', 'at|at||1'));
    expect(tableaux.map(({ input, outputs }) => [input, outputs.length])).toEqual([
      ['at', 2],
      ['ip', 1],
    ]);
  });

  it('numbers homophonous inputs and candidates, and adds notes', async () => {
    const { language, notes } = await importContent(formatTsv(HEADER, 'at|a|1||1', '|a|2|1', 'at|a|3||2'));
    expect(getObservedFrequencies(language.tableaux)).toEqual({ 'at → a': 1, 'at → a (2)': 2, 'at (2) → a': 3 });
    expect(notes.map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Line 4: An input/),
      expect.stringMatching(/^Line 3: A candidate/),
    ]);
  });

  it('skips a number that a candidate of the file already has', async () => {
    const { tableaux } = await importTableaux(formatTsv(HEADER, 'at|a|1', '|a (3)', '|a||1', '|a||2', '|a||3'));
    expect(tableaux[0].outputs.map(({ form }) => form)).toEqual(['a', 'a (3)', 'a (2)', 'a (4)', 'a (5)']);
  });

  it('counts blank leading columns in the column of an error', async () => {
    const text = formatTsv(`|${HEADER}`, '|at|a|1||x');
    expect(await getErrorData(importContent(text))).toMatchObject({ file: 'file', line: 2, column: 6 });
  });

  it("skips OT-Help's comments and the options after its end marker", async () => {
    const importResult = await importContent(
      formatTsv(
        '/** Codas',
        HEADER,
        HEADER,
        'at|a|1||1',
        '/** next',
        '|at||1',
        '[end of tableaux]',
        '[minimal weight]|1',
      ),
    );
    expect(importResult.language.description).toMatch(/^OT-Help: 1 tableau, 2 candidates/);
    expect(importResult.notes[0].text).toMatch(/^Lines 1 and 5: A comment/);
  });

  it('finds named columns in any order, ignoring row numbers and comment columns', async () => {
    const { language, notes } = await importContent(
      '"",Max,Output,Notes,Input,Frequency\n1,1,a,check,at,3\n2,0,at,,at,1\n',
    );
    expect(language.tableaux.constraints).toEqual(['Max']);
    expect(getObservedFrequencies(language.tableaux)).toEqual({ 'at → a': 3, 'at → at': 1 });
    expect(notes).toHaveLength(2);
  });

  it("keeps SAMPA's stress marks, even where two of them look like a pair of quotes", async () => {
    const tableaux = await importTableaux(formatTsv(HEADER, 'pata|"pata|1||1', '|pata"||1', "|'@ta|2|1"));
    expect(tableaux.tableaux[0].outputs.map(({ form }) => form)).toEqual(['"pata', 'pata"', "'@ta"]);
  });

  it('warns about tableaux with no data, and violations that are all negative', async () => {
    const { notes } = await importContent(formatTsv(HEADER, 'at|a|1||-1', 'ip|i|||-1'));
    expect(notes.map(({ text }) => text)).toEqual([
      '1 tableau has no data: "ip".',
      expect.stringContaining('counts as a reward'),
    ]);
  });

  it.each([
    [[HEADER, 'at|a|1||l'], 'file: Line 2: "l", under Max, is not a number.'],
    [[HEADER, 'at|a|one'], 'file: Line 2: "one", the frequency, is not a number.'],
    [[HEADER, 'at|a|-1'], 'Line 2: The frequency -1 is below 0.'],
    [[HEADER, 'at|a|1|1e99'], 'Line 2: "1e99", under *Coda, is too large.'],
    [[HEADER, 'at|a|1|0|1|1'], 'Line 2: "1" is in column 6, which has no constraint\'s name.'],
    [[HEADER, '', '|a|1', 'at|a|1'], 'Line 3: The first candidate has no input.'],
    [[HEADER, 'at|a|1', 'ip||1'], 'Line 3: There is no candidate in column 2.'],
    [['|||Max|Max', 'at|a|1'], 'Line 1: Two constraints are named "Max".'],
    [['Input|Frequency|*Coda|Max', 'at|1|1|0'], 'Line 1: The header has no column "output".'],
    [['Input|Output|Frequency|Max'], 'Line 1: There are no candidates'],
  ])('rejects %j with a line number and cause', (lines, message) =>
    expect(importContent(formatTsv(...lines))).rejects.toThrow(message),
  );
});

describe('Tables with hidden structure', () => {
  const HGR_HEADER = 'input|output|hidden|probability|Iamb';

  it("groups the parses of each overt form in Pater & Prickett's layout", async () => {
    const { tableaux } = await importTableaux(readSampleFile('hidden-feet.csv'));
    expect(tableaux[1].outputs[1]).toEqual({
      form: '[L L1 L]',
      frequency: 1,
      parses: [
        { parse: '[(L L1) L]', violations: [1, 0, 0, 1] },
        { parse: '[L (L1 L)]', violations: [0, 1, 1, 0] },
      ],
    });
  });

  it("does not sum the probability that HGR repeats on a form's non-adjacent parses", async () => {
    const textWithHiddenColumn = formatTsv(
      HGR_HEADER,
      'ata|Ata|(Ata)|0.7|1',
      'ata|atA|(atA)|0.3|0',
      'ata|Ata|(A)ta|0.7|0',
    );
    const textWithoutHiddenColumn = textWithHiddenColumn.replace(/\thidden|\t\([^\t]*/g, '');
    for (const text of [textWithHiddenColumn, textWithoutHiddenColumn]) {
      const tableaux = await importTableaux(text);
      expect(getObservedFrequencies(tableaux)).toEqual({ 'ata → Ata': 0.7, 'ata → atA': 0.3 });
      expect(tableaux.tableaux[0].outputs[0].parses).toHaveLength(2);
    }
  });

  it('rejects a form with two frequencies, or with no parse', async () => {
    await expect(importContent(formatTsv(HGR_HEADER, 'a|A|(A)|1|1', 'a|A|A|0|0'))).rejects.toThrow(
      /Line 3: "A" has the frequency 0 here, but 1 on line 2/,
    );
    await expect(importContent('UR,SR,p,HR,Max\na\n,A,1\n,B,0\n,,,b,1\n')).rejects.toThrow('Line 3: "A" has no parse');
  });
});

describe('Numbers in tables', () => {
  const readFrequencies = async (cells, settings, delimiter = '\t') => {
    const text = formatTsv(HEADER, ...cells.map((cell, index) => `at|c${index}|${cell}|1`)).replaceAll('\t', delimiter);
    return Object.values(getObservedFrequencies(await importTableaux(text, settings)));
  };

  it('infers the decimal mark of 1,234 and 1.234 from the other numbers', async () => {
    expect(await readFrequencies(['1,234', '0,5', '1.234'])).toEqual([1.234, 0.5, 1234]);
    expect(await readFrequencies(['1,234', '0.5', '1.234'])).toEqual([1234, 0.5, 1.234]);
    expect(await readFrequencies(['1.2340', '12 500', '7%'])).toEqual([1.234, 12500, 0.07]);
  });

  it('requires decimalMark if the decimal mark cannot be inferred', async () => {
    await expect(readFrequencies(['2', '1,234'])).rejects.toThrow(/Line 3: "1,234".*1234 or 1.234/);
    expect(await getErrorData(readFrequencies(['1.234'], {}, ';'))).toMatchObject({
      file: 'file',
      line: 2,
      column: 3,
      setting: 'decimalMark',
    });
    expect(await readFrequencies(['1,234'], { decimalMark: 'comma' })).toEqual([1.234]);
  });
});

import { describe, expect, it } from 'vitest';
import {
  getErrorData,
  getObservedFrequencies,
  importLanguageData,
  importContent,
  readSampleFile,
  readTableFixture,
  importTableaux,
} from './import-fixtures.ts';

const formatPraatFile = (className, body) => `File type = "ooTextFile"\nObject class = "${className}"\n\n${body}\n`;
const FOOT_GRAMMAR = formatPraatFile(
  'OTGrammar 2',
  `<OptimalityTheory>
0 ! leak, not "2"
2 constraints
constraint [1]: "Say ""no""" 100 100 1
constraint [2]: "Iamb" 100 100 1
0 fixed rankings
1 tableaus
input [1]: "|L L|" 3
  candidate [1]: "[L1 L] \\-> /(L1) L/" 0 1
  candidate [2]: "[L L1] \\-> /(L
     L1)/" 1 0
  candidate [3]: "[L1 L] \\-> /(L1 L)/" -1 2`,
);

describe('A Praat grammar', () => {
  it('has doubled quotes, strings across lines, and hidden structure after an arrow', async () => {
    const { constraints, tableaux } = await importTableaux(FOOT_GRAMMAR);
    expect(constraints).toEqual(['Say "no"', 'Iamb']);
    expect(tableaux[0].outputs.map(({ form, parses }) => [form, ...parses.map(({ parse }) => parse)])).toEqual([
      ['[L1 L]', '/(L1) L/', '/(L1 L)/'],
      ['[L L1]', '/(L L1)/'],
    ]);
  });

  it('parses identically in the short form of an older version, with a fixed ranking', async () => {
    const shortFormGrammar = `"ooTextFile" "OTGrammar" 2 "Say ""no""" 90 90 "Iamb" 80 80 1 1 2 1 "|L L|" 3
      "[L1 L] \\-> /(L1) L/" 0 1 "[L L1] \\-> /(L L1)/" 1 0 "[L1 L] \\-> /(L1 L)/" -1 2`;
    expect(await importLanguageData(shortFormGrammar)).toEqual(await importLanguageData(FOOT_GRAMMAR));
    expect((await importContent(shortFormGrammar)).notes.slice(0, 2)).toEqual([
      { text: 'The ranking values were left out.' },
      { text: 'The fixed rankings were left out.' },
    ]);
  });

  it('reports the line and column of an invalid token', async () => {
    const text = '"ooTextFile" "OTGrammar"\n1 "A" 9,5';
    expect(await getErrorData(importContent(text))).toMatchObject({ line: 2, column: 7 });
  });

  it.each([
    ['" 0 1', '" 0', 'Line 12: "[L1 L] \\-> /(L1) L/" should be followed by 2 numbers, but has 1.'],
    ['|" 3', '|" 4', 'Expected a candidate for "|L L|", in quotes, but the file ends.'],
    ['|" 3', '|" 2', 'Line 15: Expected the end after 1 tableau'],
    ['"Iamb"', '"Iamb', 'Line 8: A string is not closed.'],
    ['-1 2', '-1 2,5', 'Line 15: "2,5" is not a number'],
    ['OTGrammar 2', 'TextGrid', 'This is a Praat TextGrid.'],
  ])('is rejected when %s is replaced by %s', (original, replacement, message) =>
    expect(importContent(FOOT_GRAMMAR.replace(original, replacement))).rejects.toThrow(message),
  );
});

describe('A data file', () => {
  const readDataFrequencies = async (data, settings) =>
    getObservedFrequencies(await importTableaux(FOOT_GRAMMAR, { data, ...settings }));
  const formatTwoColumnDistributions = (rows) =>
    formatPraatFile('Distributions', `numberOfColumns = 2\n"east" "west"\nnumberOfRows = 2\n${rows}`);

  it('combines with a grammar, in either order, into the same tableaux as the OTSoft file', async () => {
    const [grammar, pairs] = [
      readSampleFile('final-devoicing.OTGrammar'),
      readSampleFile('final-devoicing.PairDistribution'),
    ];
    const expected = await importTableaux(readSampleFile('final-devoicing.txt'));
    expect(await importTableaux(grammar, { data: pairs })).toEqual(expected);
    expect(await importTableaux(pairs, { data: grammar })).toEqual(expected);
  });

  it('sums repeated pairs, in the long form too', async () => {
    const formatPair = (weight) => `pairs [1]:\n string1 = "|L L|"\n string2 = "[L L1]"\n weight = ${weight}\n`;
    expect(
      await readDataFrequencies(
        formatPraatFile('PairDistribution', `pairs: size = 2\n${formatPair(2)}${formatPair(0.5)}`),
      ),
    ).toEqual({
      '|L L| → [L L1]': 2.5,
    });
  });

  it('finds the tableau of an overt form, in the selected column', async () => {
    const data = formatTwoColumnDistributions('row [1]: "[L1 L]" 3 0\nrow [2]: "|L L| \\-> [L L1]" 1 5');
    await expect(readDataFrequencies(data)).rejects.toThrow('data: The file has 2 columns');
    expect(await readDataFrequencies(data, { column: 'east' })).toEqual({ '|L L| → [L1 L]': 3, '|L L| → [L L1]': 1 });
    expect(await readDataFrequencies(data, { column: '2' })).toEqual({ '|L L| → [L L1]': 5 });
  });

  it('is rejected if it has an unknown input or candidate, or an incorrect row count', async () => {
    const readPairDistribution = (body) => readDataFrequencies(formatPraatFile('PairDistribution', body));
    await expect(readPairDistribution('1 pairs\n"|L L|" "[L2 L]" 1')).rejects.toThrow(
      'data: Line 5: "|L L|" has no candidate "[L2 L]".',
    );
    await expect(readPairDistribution('1 pairs\n"|L H|" "[L1 L]" 1')).rejects.toThrow('Did you mean "|L L|"?');
    await expect(readPairDistribution('2 pairs\n"|L L|" "[L1 L]" 1')).rejects.toThrow(
      'Line 4: The file declares 2 rows, but has 1 row.',
    );
  });
});

describe("The Hidden Structure Suite's files", () => {
  const grammar = formatPraatFile(
    'OTGrammar',
    '1 constraints\n"A" 1 100\n0 fixed rankings\n1 tableaus\n"|L-L|" 3\n"[L1-L]" 0\n"[L-L1]" 1\n"[L1-L]" 2',
  );
  const data = '"ooTextFile"\nPairDistribution\n1 pairs\n"unused"\t"[L1-L]"\t4\t1\t|L-L|\n';

  it('take the input from the last field, and repeated candidates as parses', async () => {
    const { tableaux, forms } = await importLanguageData(grammar, { data });
    expect(getObservedFrequencies(tableaux)).toEqual({ '|L-L| → [L1-L]': 4 });
    expect(tableaux.tableaux[0].outputs[0].parses).toHaveLength(2);
    expect(forms).toEqual([{ form: '[L1 L]', frequency: 4 }]);
  });

  it('need no Praat header, in either order', async () => {
    const files = ['', '-dist'].map((suffix) => readTableFixture(`suite-grammar-without-praat-header${suffix}.txt`));
    for (const [first, second] of [files, files.toReversed()]) {
      const tableaux = await importTableaux(first, { data: second });
      expect(tableaux.constraints).toEqual(['NoVoice', 'Ident']);
      expect(getObservedFrequencies(tableaux)).toEqual({ 'mab → map': 5, 'lud → lut': 3 });
    }
  });

  it('need no grammar if the data are patterns of stress', async () => {
    expect(await importLanguageData(data)).toEqual({ forms: [{ form: '[L1 L]', frequency: 4 }] });
  });
});

import { strFromU8, unzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readLanguage } from '../../src-main/formats/read.ts';
import { getErrorData, importLanguageData, importContent, readSampleFile } from './import-fixtures.ts';

const encodeUtf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
const TEXT_VARIANTS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'UTF-16LE': encodeUtf16,
  'UTF-16BE': (text) => encodeUtf16(text).swap16(),
  'decomposed accents': (text) => text.normalize('NFD'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}`,
  'no final newline': (text) => text.trimEnd(),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
};

const serializeRows = (rows, delimiter, quotes = false) => Papa.unparse(rows, { delimiter, quotes, newline: '\n' });
const mapCells = (rows, transformCell) => rows.map((cells) => cells.map(transformCell));
const convertToDecimalCommas = (rows) => mapCells(rows, (cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2'));
const TABLE_VARIANTS = {
  commas: (rows) => serializeRows(rows, ','),
  tabs: (rows) => serializeRows(rows, '\t'),
  'semicolons and decimal commas': (rows) => serializeRows(convertToDecimalCommas(rows), ';'),
  'quoted decimal commas': (rows) => serializeRows(convertToDecimalCommas(rows), ','),
  'every cell quoted': (rows) => serializeRows(rows, ',', true),
  'spaces around cells': (rows) => rows.map((cells) => cells.join(' , ')).join('\n'),
  'trailing delimiters': (rows) =>
    serializeRows(
      rows.map((cells) => [...cells, '', '']),
      ',',
    ),
  'rows of blank cells': (rows) =>
    serializeRows(
      rows.flatMap((cells) => [cells, ['', '', '']]),
      ';',
    ),
  'a blank first column': (rows) =>
    serializeRows(
      rows.map((cells) => ['', ...cells]),
      '\t',
    ),
  'a title': (rows) => `Field notes, second trip\n\n${serializeRows(rows, '\t')}`,
  'headers in capitals': (rows) =>
    serializeRows(rows, ',').replace(/^(Input,Output,Frequency|UR,SR,p|word,ipa)/, (names) => names.toUpperCase()),
};

const TABLE_SAMPLE_NAMES = [
  'final-devoicing.txt',
  'variable-deletion.csv',
  'hidden-feet.csv',
  'penult-forms.txt',
  'latin-words.tsv',
  'no-clash.att',
];

describe('Encoding and delimiter variants of a file', () => {
  it.each([...TABLE_SAMPLE_NAMES, 'final-devoicing.OTGrammar'])(
    'reads %s identically in each encoding and line ending',
    async (name) => {
      const expected = await importLanguageData(readSampleFile(name));
      for (const [variantName, createVariant] of Object.entries(TEXT_VARIANTS))
        expect(await importLanguageData(createVariant(readSampleFile(name))), variantName).toEqual(expected);
    },
  );

  it.each(TABLE_SAMPLE_NAMES)('reads %s identically in each spreadsheet dialect', async (name) => {
    const expected = await importLanguageData(readSampleFile(name));
    const rows = Papa.parse(readSampleFile(name).trimEnd(), { delimiter: name.endsWith('.csv') ? ',' : '\t' }).data;
    for (const [variantName, createVariant] of Object.entries(TABLE_VARIANTS))
      expect(await importLanguageData(createVariant(rows)), variantName).toEqual(expected);
  });

  it('reports the line of invalid UTF-8, and decodes the file with the encoding setting', async () => {
    const text = 'Input,Output,Frequency,Max\ncafe,ca,0,2\ncafe,café,1,0\n';
    const bytes = Buffer.from(text, 'latin1');
    expect(await getErrorData(importContent(bytes))).toMatchObject({
      file: 'file',
      line: 3,
      column: 9,
      setting: 'encoding',
    });
    expect(await importLanguageData(bytes, { encoding: 'windows-1252' })).toEqual(await importLanguageData(text));
    await expect(importContent(bytes, { encoding: 'klingon' })).rejects.toThrow('"klingon" is not an encoding');
  });

  it('reports correct line numbers after multiline cells and across parse blocks', async () => {
    const rows = Array.from({ length: 3000 }, (_, index) => `"in\nput ${index}",out,1,0\n`).join('');
    const text = `Input,Output,Frequency,Max\n${rows}`;
    expect((await importContent(text)).language.tableaux.tableaux).toHaveLength(3000);
    await expect(importContent(`${text}a,b,1,x\n`)).rejects.toThrow('Line 6002: "x"');
    await expect(importContent(`${text}a,"b,1,0\n`)).rejects.toThrow('Line 6002: A quote is not closed');
  });
});

describe('A workbook', () => {
  const readWorkbookFixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures', name));

  it('is read from its only non-empty sheet', async () => {
    expect(await importLanguageData(readWorkbookFixture('one-sheet.xlsx'))).toEqual(
      await importLanguageData(readSampleFile('final-devoicing.txt')),
    );
  });

  it('requires the sheet setting if several sheets have data', async () => {
    const bytes = readWorkbookFixture('two-sheets.xlsx');
    expect(await getErrorData(importContent(bytes))).toMatchObject({
      setting: 'sheet',
      reason: expect.stringContaining('Choose "Deletion" or "Words"'),
    });
    expect(await importLanguageData(bytes, { sheet: 'deletion' })).toEqual(
      await importLanguageData(readSampleFile('variable-deletion.csv')),
    );
    expect(await importLanguageData(bytes, { sheet: 'Words' })).toEqual(
      await importLanguageData(readSampleFile('latin-words.tsv')),
    );
  });

  it.each([
    ['<c r="C5" t="e"><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c r="C5"><f>1+1</f><v/></c>', '=1+1'],
  ])('does not read %s as a blank', async (cell, expectedText) => {
    const zipEntries = unzipSync(readWorkbookFixture('one-sheet.xlsx'));
    const path = 'xl/worksheets/sheet1.xml';
    zipEntries[path] = Buffer.from(strFromU8(zipEntries[path]).replace('<c r="C5"><v>1</v></c>', cell));
    await expect(importContent(zipSync(zipEntries))).rejects.toThrow(
      `Line 5: "${expectedText}", the frequency, is not a number.`,
    );
  });

  it('is rejected if it is corrupt or its dimensions exceed the cell limit', async () => {
    await expect(importContent(readWorkbookFixture('one-sheet.xlsx').subarray(0, 500))).rejects.toThrow(
      'file: This is not an .xlsx workbook',
    );
    const oversizedWorkbook = zipSync({ 'xl/worksheets/sheet1.xml': Buffer.from('<c r="XFD1048576"><v>1</v></c>') });
    await expect(importContent(oversizedWorkbook)).rejects.toThrow('With cell XFD1048576');
  });
});

describe('A file that is not a language', () => {
  it.each([
    [' \n', 'The file is empty', undefined],
    ['Dear reader\n', 'Line 1: "Dear reader" does not begin tableaux', 'inputFormat'],
    [readSampleFile('variable-deletion-prior.csv'), 'This is a prior file', 'prior'],
    [readSampleFile('final-devoicing.PairDistribution'), 'Read its grammar', 'dataFile'],
    ['ooBinaryFile\x0BOTGrammar 2\0', 'Save as text file', undefined],
  ])('is rejected with a message that identifies its type (%#)', async (content, message, setting) => {
    await expect(importContent(content)).rejects.toThrow(message);
    expect((await getErrorData(importContent(content))).setting).toBe(setting);
  });

  it('is parsed as inputFormat regardless of its content', async () => {
    await expect(importContent('[L H1]\n', { inputFormat: 'att' })).rejects.toThrow('file: ');
    expect((await importContent('pat\n', { inputFormat: 'word-list' })).language.forms).toEqual([
      { form: '[L1]', frequency: 1 },
    ]);
  });

  it('is rejected if it exceeds a size limit', async () => {
    await expect(readLanguage({ name: 'big', bytes: new Uint8Array(100_000_001) })).rejects.toThrow(
      'larger than the limit of 100 MB',
    );
    await expect(importContent(`[L1]${'\n'.repeat(2_000_001)}`)).rejects.toThrow('at most 2,000,000 lines');
    await expect(importContent(`[L1]\n${'x'.repeat(1_100_000)}`)).rejects.toThrow(
      'Line 2: Ictus reads lines of at most',
    );
    const constraintNames = Array.from({ length: 2001 }, (_, index) => `C${index}`);
    await expect(importContent(`,,,${constraintNames.join()}\na,b,1\n`)).rejects.toThrow('at most 2,000 constraints');
  });
});

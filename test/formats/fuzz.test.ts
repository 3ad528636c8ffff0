import * as fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readPrior } from '../../src-main/formats/prior.ts';
import { parseForm } from '../../src-main/prosody/word.ts';
import { InputError } from '../../src-main/text/input-error.ts';
import { createMutatedTextArbitrary } from './mutations.ts';
import { createSourceFile, importContent, readSampleFile } from './import-fixtures.ts';

const INSERTIONS = [...'\t\n,;"\' -.01ˈˌː[]/!*%', '1e999', '99999999999', '\\->', '/**', '__proto__', 'constructor'];

/** An error has a line number or the setting that resolves it, unless the file is blank or a corrupt workbook. */
function checkErrorLocation({ file, line, column, setting, reason }, content) {
  expect(['file', 'data']).toContain(file);
  expect(reason).not.toMatch(/^(file|data|Line \d+): | --[a-z]/);
  if (typeof content !== 'string' || content.trim() === '') return;
  expect(line ?? setting, reason).toBeDefined();
  if (line === undefined) return;
  expect(line).toBeGreaterThanOrEqual(1);
  expect(line).toBeLessThanOrEqual(content.split('\n').length);
  if (column !== undefined) expect(column).toBeGreaterThanOrEqual(1);
}

function isValidImport({ language: { tableaux, forms, acceptor } }) {
  const isValidFrequency = (frequency) => Number.isFinite(frequency) && frequency >= 0;
  const isValidParse = ({ violations }) =>
    violations.length === tableaux.constraints.length && violations.every(Number.isFinite);
  const isValidOutput = ({ form, frequency, parses }) =>
    form && isValidFrequency(frequency) && parses.length > 0 && parses.every(isValidParse);
  if (tableaux) return tableaux.tableaux.every(({ outputs }) => outputs.length > 0 && outputs.every(isValidOutput));
  return acceptor
    ? acceptor.size > 0
    : forms.length > 0 && forms.every(({ form, frequency }) => parseForm(form) && isValidFrequency(frequency));
}

const expectValidResultOrLocatedError = async (contentArbitrary, readAndValidate, numRuns = 400) =>
  await fc.assert(
    fc.property(contentArbitrary, (content) =>
      readAndValidate(content).then(
        (isValid) => void expect(isValid).toBe(true),
        (error) => {
          if (!(error instanceof InputError)) throw error;
          checkErrorLocation(error.data, content);
        },
      ),
    ),
    { numRuns },
  );

const LANGUAGE_FILES = {
  ...Object.fromEntries(
    [
      'final-devoicing.txt',
      'variable-deletion.csv',
      'hidden-feet.csv',
      'final-devoicing.OTGrammar',
      'penult-forms.txt',
      'no-clash.att',
    ].map((name) => [name, readSampleFile(name)]),
  ),
  'IPA words': 'word\tipa\tcount\nrosa\t/ˈrosa/\t2\ncausa\tˈkau̯.sa, kauˈt͡sːa\t1\n',
  'words with digits': 'b a1 b a0\nb aa1 nj a0 y\nB AH0 N AE1\n',
  HGR: 'input\toutput\thidden\tprobability\tA\na\tb\t(b)\t1\t0\na\tc\t(c)\t0\t1\na\tb\tb\t1\t1\n',
  "Heinz's acceptor": '0!\n0,1,w0.s2\n1,1,w0.s0!\n1\n',
};
const DATA_FILES = {
  PairDistribution: readSampleFile('final-devoicing.PairDistribution'),
  Distributions: '"ooTextFile"\n"Distributions"\n1\n""\n2\n"rad \\-> rat" 1\n"bunt" 2\n',
  'Hidden Structure Suite': '"ooTextFile"\nPairDistribution\n2 pairs\n"" "rat" 1 1 rad\n"" "bunt" 2 2 bund\n',
};

describe('After random mutations, a reader returns a valid value or throws an InputError with a location', () => {
  it.each(Object.keys(LANGUAGE_FILES))('in %s', (name) =>
    expectValidResultOrLocatedError(createMutatedTextArbitrary(LANGUAGE_FILES[name], INSERTIONS), (text) =>
      importContent(text).then(isValidImport),
    ),
  );

  it.each(Object.keys(DATA_FILES))('in a data file: %s', (name) =>
    expectValidResultOrLocatedError(createMutatedTextArbitrary(DATA_FILES[name], INSERTIONS), (data) =>
      importContent(LANGUAGE_FILES['final-devoicing.OTGrammar'], { data }).then(isValidImport),
    ),
  );

  it('in a file of priors', () =>
    expectValidResultOrLocatedError(
      createMutatedTextArbitrary(readSampleFile('variable-deletion-prior.csv'), INSERTIONS),
      async (text) => {
        const { rows } = await readPrior(createSourceFile(text));
        return rows.every(({ mu, sigma }) => Number.isFinite(mu) && sigma > 0);
      },
    ));

  it('in a workbook', () => {
    const bytes = readFileSync(join(import.meta.dirname, 'fixtures/one-sheet.xlsx'));
    const corruptedBytesArbitrary = fc
      .tuple(fc.nat(bytes.length - 1), fc.nat(255))
      .map(([index, byte]) => Uint8Array.from(bytes).with(index, byte));
    return expectValidResultOrLocatedError(
      corruptedBytesArbitrary,
      (content) => importContent(content).then(isValidImport),
      100,
    );
  });
});

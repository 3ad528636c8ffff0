import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLanguage } from '../../src-main/formats/read.ts';

export const getSamplePath = (name) => join(import.meta.dirname, '../../resources/samples', name);
export const readSampleFile = (name) => readFileSync(getSamplePath(name), 'utf8');
export const readTableFixture = (name) => readFileSync(join(import.meta.dirname, 'fixtures/tables', name), 'utf8');

/** Creates a `SourceFile` from `content`, which is text or bytes. */
export const createSourceFile = (content, name = 'file') => ({ name, bytes: Buffer.from(content) });

export const importContent = (content, { data, ...settings } = {}) =>
  readLanguage(createSourceFile(content), { ...settings, dataFile: data && createSourceFile(data, 'data') });

/** Returns the imported language without its name, title and description. */
export async function importLanguageData(content, options) {
  const { language } = await importContent(content, options);
  return { ...language, name: undefined, title: undefined, description: undefined };
}

export const importTableaux = async (content, options) => (await importContent(content, options)).language.tableaux;

/** Maps `input → form` to the frequency of each observed form. */
export const getObservedFrequencies = ({ tableaux }) =>
  Object.fromEntries(
    tableaux.flatMap(({ input, outputs }) =>
      outputs.filter(({ frequency }) => frequency > 0).map(({ form, frequency }) => [`${input} → ${form}`, frequency]),
    ),
  );

/** Converts `lines` of cells separated by `|` to tab-separated text. */
export const formatTsv = (...lines) => lines.map((line) => `${line.replaceAll('|', '\t')}\n`).join('');

/** Returns the fields of the InputError that `promise` rejects with, or undefined if it resolves. */
export const getErrorData = (promise) =>
  promise.then(
    () => undefined,
    (error) => error.data,
  );

import type { z } from 'zod';
import type { LanguageData, Language } from '../languages/language.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { countLanguageItems, formatCountSummary, type LabeledCount } from './counts.ts';
import type { ParsedFile } from './format.ts';
import { canonicalizeStressForms } from './lists/stress-forms.ts';
import { NoteCollector } from './note-collector.ts';
import { isDistribution, readDistribution } from './praat/distribution.ts';
import { readSettings, type ReadSettings } from './read-settings.ts';
import { detectFormat } from './detect-format.ts';
import { openSource, type DecodedSource, type SourceFile } from './source.ts';
import { describeRoles } from './tableaux/describe-roles.ts';
import { collectTableauWarnings } from './tableaux/warnings.ts';
import { applyObservations } from './tableaux/observations.ts';
import { isFeatureChart, readFeatureChart } from './words/feature-chart.ts';
import { wordListFormat } from './words/word-list.ts';

export type { SourceFile };
export type ReadOptions = z.input<typeof readSettings> & { readonly dataFile?: SourceFile };

export interface ImportResult extends Omit<ParsedFile, 'languageData'> {
  readonly language: Language;
  readonly counts: readonly LabeledCount[];
}

const isDataFile = (source: DecodedSource): boolean => isDistribution(source.text) || isFeatureChart(source);

function applyDataFile(
  { label, languageData, notes, layout }: ParsedFile,
  dataSource: DecodedSource,
  { column }: ReadSettings,
): ParsedFile {
  if (!languageData.tableaux) {
    throw new InputError(
      `A data file applies only to tableaux or a word list, and the language's format is "${label}".`,
      { setting: 'dataFile' },
    );
  }
  if (!isDistribution(dataSource.text)) {
    throw new InputError(
      'This is not a Praat PairDistribution or Distributions, or a Hidden Structure Suite distribution.',
      { setting: 'dataFile' },
    );
  }
  const distribution = readDistribution(dataSource.text, column);
  const dataNotes = new NoteCollector();
  const tableaux = applyObservations(languageData.tableaux, distribution.observations, dataNotes);
  return {
    label: `${label} with ${distribution.label}`,
    languageData: { ...languageData, tableaux },
    notes: [...notes, ...dataNotes.listNotes()],
    layout,
  };
}

function parseSources(
  source: DecodedSource,
  dataSource: DecodedSource | undefined,
  settings: ReadSettings,
): ParsedFile {
  const format = addErrorContext({ file: source.name }, () => detectFormat(source, settings));
  const featureChart =
    dataSource && format === wordListFormat
      ? addErrorContext({ file: dataSource.name }, () => readFeatureChart(dataSource))
      : undefined;
  const parsedFile = addErrorContext({ file: source.name }, () => format.read(source, settings, featureChart));
  return dataSource && !featureChart
    ? addErrorContext({ file: dataSource.name }, () => applyDataFile(parsedFile, dataSource, settings))
    : parsedFile;
}

/**
 * Adds `forms` in canonical notation, which the automaton learners require, if stress tableaux use another notation
 * such as `[L1-L]`.
 */
function addCanonicalForms(languageData: LanguageData): LanguageData {
  const observedOutputs = languageData.tableaux?.tableaux.flatMap(({ outputs }) =>
    outputs.filter(({ frequency }) => frequency > 0),
  );
  const forms = observedOutputs && canonicalizeStressForms(observedOutputs);
  return forms?.some(({ form }, index) => form !== observedOutputs?.[index].form)
    ? { ...languageData, forms }
    : languageData;
}

/** Reads a language from `file` in any format of docs/formats.md. `file` and `options.dataFile` may be swapped. */
export async function readLanguage(file: SourceFile, options: ReadOptions = {}): Promise<ImportResult> {
  const settings = readSettings.strip().parse(options);
  const firstSource = await openSource(file, settings);
  const secondSource = options.dataFile && (await openSource(options.dataFile, { ...settings, sheet: undefined }));
  const [source, dataSource] =
    secondSource && isDataFile(firstSource) && !isDataFile(secondSource)
      ? [secondSource, firstSource]
      : [firstSource, secondSource];
  const { languageData, ...parsedFile } = parseSources(source, dataSource, settings);

  const counts = countLanguageItems(languageData, parsedFile.words);
  const notes = [...parsedFile.notes, ...(languageData.tableaux ? collectTableauWarnings(languageData.tableaux) : [])];
  if (settings.roles && !parsedFile.layout) {
    throw new InputError(`Roles apply only to a table of candidates, and the format is "${parsedFile.label}".`, {
      setting: 'roles',
      file: source.name,
    });
  }
  // The description is stored with the language and its runs, but is not part of its content.
  const roleSummary = parsedFile.layout && describeRoles(parsedFile.layout.columns, settings.roles);
  const description = [formatCountSummary(parsedFile.label, counts), roleSummary].filter(Boolean).join(' ');
  const language = { name: source.name, title: source.name, description, ...addCanonicalForms(languageData) };
  return { ...parsedFile, language, counts, notes };
}

import { catchInputError } from '../text/input-error.ts';
import { detectFormat } from './detect-format.ts';
import { isDistribution } from './praat/distribution.ts';
import { praatFormat } from './praat/praat-format.ts';
import { looksLikePrior } from './prior.ts';
import { readSettings } from './read-settings.ts';
import type { DecodedSource } from './source.ts';
import { tableauTableFormat } from './tableaux/tableau-table-format.ts';
import { isFeatureChart } from './words/feature-chart.ts';

/** Determines which files belong together: tableaux take a distribution and a prior, and a word list takes a chart. */
export type FileKind = 'tableaux' | 'distribution' | 'prior' | 'chart' | 'other';

export function detectFileKind(source: DecodedSource): FileKind {
  if (looksLikePrior(source)) return 'prior';
  if (isFeatureChart(source)) return 'chart';
  if (isDistribution(source.text)) return 'distribution';
  const format = catchInputError(() => detectFormat(source, readSettings.parse({}))).value;
  return format === praatFormat || format === tableauTableFormat ? 'tableaux' : 'other';
}

/** Detects a file's format from its content. The file name and extension are ignored. */
import { InputError } from '../text/input-error.ts';
import { attFormat, heinzFormat } from './acceptor-formats.ts';
import type { FileFormat } from './format.ts';
import { formsFormat } from './lists/forms-format.ts';
import { praatFormat } from './praat/praat-format.ts';
import { looksLikePrior } from './prior.ts';
import type { InputFormat, ReadSettings } from './read-settings.ts';
import type { DecodedSource } from './source.ts';
import { quoteCell, throwLineError } from './table/table.ts';
import { tableauTableFormat } from './tableaux/tableau-table-format.ts';
import { isFeatureChart } from './words/feature-chart.ts';
import { wordListFormat } from './words/word-list.ts';

/** The formats in detection order, least ambiguous first. */
const FORMATS: Readonly<Record<InputFormat, FileFormat>> = {
  praat: praatFormat,
  'hidden-structure-suite': praatFormat,
  heinz: heinzFormat,
  att: attFormat,
  csv: tableauTableFormat,
  otsoft: tableauTableFormat,
  'ot-help': tableauTableFormat,
  'maxent-grammar-tool': tableauTableFormat,
  'maxent-ot': tableauTableFormat,
  hgr: tableauTableFormat,
  otworkplace: tableauTableFormat,
  glapl: tableauTableFormat,
  softstress: tableauTableFormat,
  forms: formsFormat,
  'word-list': wordListFormat,
};

/** Throws if `source` is a kind of file that a user may select by mistake instead of the language file. */
function rejectAuxiliaryFile(source: DecodedSource): void {
  if (looksLikePrior(source)) {
    throw new InputError('This is a prior file. Read its tableaux as the language, and this file as the prior.', {
      setting: 'prior',
    });
  }
  if (isFeatureChart(source)) {
    throw new InputError('This is a feature chart. Read its word list too, by adding it as the data file.', {
      setting: 'dataFile',
    });
  }
  const firstRow = source.head.at(0);
  if (firstRow?.cells[0].startsWith('Input: ')) {
    throwLineError(firstRow, 'This is an output file of the MaxEnt Grammar Tool. Read its input file instead.');
  }
}

export function detectFormat(source: DecodedSource, { inputFormat, roles }: ReadSettings): FileFormat {
  if (inputFormat) return FORMATS[inputFormat];
  rejectAuxiliaryFile(source);
  const format = [...new Set(Object.values(FORMATS))].find(({ canRead }) => canRead(source));
  if (roles && format !== praatFormat) return tableauTableFormat;
  if (format) return format;
  const firstRow = source.head.at(0) ?? { line: 1, cells: [] };
  return throwLineError(
    firstRow,
    `${quoteCell(firstRow.cells.join(' '))} does not begin tableaux with a header, forms such as [L H1 L], words with stress marks, a Praat file or an acceptor. Specify the input format to get that format's error.`,
    { setting: 'inputFormat' },
  );
}

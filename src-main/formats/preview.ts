import type { Acceptor } from '../automata/acceptor.ts';
import type { Datum } from '../grammar/problem.ts';
import type { Tableau, Tableaux } from '../grammar/tableaux.ts';
import type { LanguageData } from '../languages/language.ts';
import { findVariableShapes } from './lists/stress-forms.ts';
import type { resolvePrior } from './prior.ts';
import type { ImportResult } from './read.ts';
import type { SourceRow } from './table/table.ts';
import type { TableLayout } from './tableaux/table-layout.ts';
import { selectPreviewWords, type ParsedWord } from './words/parse-word-list.ts';

/** The columns of a table of candidates with their roles, and its first rows. */
export interface TablePreview extends Pick<TableLayout, 'columns'> {
  readonly rows: readonly SourceRow[];
}

/** An `ImportResult` truncated to a bounded size for review. `counts` describes the whole file. */
export interface ImportPreview extends Pick<ImportResult, 'label' | 'counts' | 'notes'> {
  readonly name: string;
  readonly tableaux?: Tableaux;
  readonly table?: TablePreview;
  readonly prior?: ReturnType<typeof resolvePrior>;
  readonly forms?: readonly Datum[];
  readonly examples?: LanguageData['examples'];
  readonly variableShapes: readonly (readonly [string, readonly Datum[]])[];
  readonly acceptor?: Acceptor;
  readonly words?: readonly ParsedWord[];
  /** Whether `tableaux`, `forms` or `words` was truncated. */
  readonly isTruncated: boolean;
}

const MAX_PREVIEW_ITEM_COUNT = 20_000;
const MAX_PREVIEW_WORD_COUNT = 2000;
const PREVIEW_SOURCE_ROW_COUNT = 4;
const MAX_PREVIEW_CELL_COUNT = 300_000;

function truncateTableaux({ constraints, tableaux }: Tableaux): Tableau[] {
  let remainingCandidateCount = Math.min(
    MAX_PREVIEW_ITEM_COUNT,
    Math.floor(MAX_PREVIEW_CELL_COUNT / constraints.length),
  );
  const includedTableaux: Tableau[] = [];
  for (const { input, outputs } of tableaux) {
    const includedOutputs = outputs.filter(({ parses }) => (remainingCandidateCount -= parses.length) >= 0);
    if (includedOutputs.length > 0) includedTableaux.push({ input, outputs: includedOutputs });
    if (remainingCandidateCount <= 0) break;
  }
  return includedTableaux;
}

export const buildTablePreview = ({ header, columns }: TableLayout): TablePreview => ({
  columns,
  rows: header.sampleRows.slice(0, PREVIEW_SOURCE_ROW_COUNT),
});

export function buildImportPreview({ label, counts, notes, language, words, layout }: ImportResult): ImportPreview {
  const { name, tableaux, forms = [], examples, acceptor } = language;
  const commonFields = { name, label, counts, notes, table: layout && buildTablePreview(layout) };
  if (tableaux) {
    const includedTableaux = truncateTableaux(tableaux);
    const isTruncated =
      includedTableaux.at(tableaux.tableaux.length - 1)?.outputs.length !== tableaux.tableaux.at(-1)?.outputs.length;
    return { ...commonFields, tableaux: { ...tableaux, tableaux: includedTableaux }, variableShapes: [], isTruncated };
  }
  const includedWords = words && selectPreviewWords(words, MAX_PREVIEW_WORD_COUNT);
  return {
    ...commonFields,
    acceptor,
    forms: acceptor ? undefined : forms.slice(0, MAX_PREVIEW_ITEM_COUNT),
    examples,
    variableShapes: findVariableShapes(forms).slice(0, MAX_PREVIEW_ITEM_COUNT),
    words: includedWords,
    isTruncated: forms.length > MAX_PREVIEW_ITEM_COUNT || includedWords?.length !== words?.length,
  };
}

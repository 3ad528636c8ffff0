/** Renders an experiment as one self-contained HTML page with no scripts. */
import { raw } from 'hono/html';
import { computeSuccessRate, countResults, type SuccessCounts } from '../../analysis/success-counts.ts';
import { computeWilsonInterval } from '../../numerics/interval.ts';
import { formatCount, formatInteger, formatPercent } from '../../text/format-text.ts';
import {
  buildCell,
  toBlockCell,
  type Block,
  type BlockRow,
  type ColumnDefinition,
  type TableBlock,
} from '../blocks.ts';
import { layoutSettings } from './formats.ts';
import { renderHtmlBlock, renderMarkup, renderHtmlPage, type Markup } from '../html.ts';
import { REPORT_STYLE } from './report-style.ts';
import {
  getTargetGrammar,
  getTargetProblem,
  isGrammarTarget,
  listEntailmentHints,
  resolveInputs,
  summarizeTarget,
  type ExportTarget,
} from './export-target.ts';
import { TABLEAU_LEGEND, buildTableauTable } from './tableau-table.ts';
import { formatOptionalLoss } from '../format-experiment.ts';
import { buildConstraintValuesTable } from '../format-run.ts';
import {
  buildRunTotals,
  LEARNER_COLUMN,
  listLanguageRates,
  listNoResultColumns,
  SUCCESS_COUNT_COLUMN,
  SUCCESS_RATE_COLUMN,
  type ConditionCounts,
  type RunTotal,
} from '../format-totals.ts';
import { buildAddedWordBlocks } from '../format-verification.ts';
import { writeSvg, type SvgNode } from '../svg.ts';

export interface ReportExample {
  /** The text of the run's label. */
  readonly result: string;
  readonly target: ExportTarget;
}

/** The results for one language and one learner. */
export interface ReportRow extends ConditionCounts {
  readonly condition: ConditionCounts['condition'] & { readonly title: string };
  /** The language's name, with its version if the report has several. */
  readonly language: string;
  /** The learner's name with its non-default settings. */
  readonly learner: string;
  readonly minLoss: number | null;
  /**
   * The best successful run and the best failed run, where they exist. Empty if the report's limit on examples was
   * reached.
   */
  readonly examples: readonly ReportExample[];
}

/** A study's own results. */
export interface ReportSection {
  readonly title: string;
  readonly figure?: SvgNode;
  readonly blocks: readonly Block[];
}

export interface HtmlReport {
  readonly title: string;
  /** The experiment's id, date, seed and similar items. */
  readonly metadata: readonly string[];
  readonly commandLine: string | null;
  readonly sections: readonly ReportSection[];
  /** What a success means, where that is not the learner's usual criterion. */
  readonly notes: readonly string[];
  readonly rows: readonly ReportRow[];
}

/** A column whose cells the report may render with `renderCell` instead of their text. */
interface ReportColumn<Row> extends ColumnDefinition<Row> {
  readonly renderCell?: (row: Row, text: string) => Markup;
}

function renderDataTable<Row>(columns: readonly ReportColumn<Row>[], rows: readonly Row[]): Markup {
  const renderCell = (column: ReportColumn<Row>, row: Row): Markup => {
    const { text } = buildCell(column, row);
    return renderMarkup`<td class="${column.kind}">${column.renderCell?.(row, text) ?? text}</td>`;
  };
  return renderMarkup`<table class="data"><thead><tr>${columns.map(({ title, kind }) => renderMarkup`<th class="${kind}">${title}</th>`)}</tr></thead>
<tbody>${rows.map((row) => renderMarkup`<tr>${columns.map((column) => renderCell(column, row))}</tr>\n`)}</tbody></table>\n`;
}

function renderRateCell(counts: SuccessCounts, text: string): Markup {
  const rate = computeSuccessRate(counts);
  if (rate === null) return renderMarkup`${text}`;
  return renderMarkup`<div class="rate"><div class="bar"><div style="width:${text}"></div></div><span class="${rate < 1 && 'failure'}">${text}</span></div>`;
}

const listSuccessColumns = (rows: readonly SuccessCounts[]): ReportColumn<SuccessCounts>[] => [
  { ...SUCCESS_COUNT_COLUMN, kind: 'number' },
  { ...SUCCESS_RATE_COLUMN, renderCell: renderRateCell },
  ...listNoResultColumns(rows),
];

const createLanguageCountColumn = (title: string, isCounted: (rate: number) => boolean): ReportColumn<RunTotal> => ({
  title,
  getValue: (total) => formatInteger(listLanguageRates(total).filter(isCounted).length),
  kind: 'number',
});

const LANGUAGE_COUNT_COLUMNS = [
  createLanguageCountColumn('Languages always learned', (rate) => rate === 1),
  createLanguageCountColumn('Sometimes', (rate) => rate > 0 && rate < 1),
  createLanguageCountColumn('Never', (rate) => rate === 0),
];

const INTERVAL_COLUMN: ReportColumn<SuccessCounts> = {
  title: '95% interval',
  getValue: (counts) => {
    if (countResults(counts) < 2) return null;
    const { low, high } = computeWilsonInterval(counts.successes, countResults(counts));
    return `${formatPercent(low)}–${formatPercent(high)}`;
  },
  kind: 'number',
};

const LOSS_COLUMN: ReportColumn<ReportRow> = {
  title: 'Least loss',
  getValue: ({ minLoss }) => minLoss,
  formatText: ({ minLoss }) => formatOptionalLoss(minLoss),
  kind: 'number',
};

function renderLanguageTable(rows: readonly ReportRow[], anchors: ReadonlyMap<ReportRow, string>): Markup {
  const languageColumn: ReportColumn<ReportRow> = {
    title: 'Language, hardest first',
    getValue: ({ language }) => language,
    renderCell: (row, text) =>
      renderMarkup`${row.examples.length > 0 ? renderMarkup`<a href="#${anchors.get(row)}">${text}</a>` : text}
<span class="muted">${row.condition.title !== row.condition.language && row.condition.title}</span>`,
  };
  const optionalColumns = [INTERVAL_COLUMN, LOSS_COLUMN].filter(({ getValue }) =>
    rows.some((row) => getValue(row) !== null),
  );
  return renderDataTable([languageColumn, ...listSuccessColumns(rows), ...optionalColumns], rows);
}

/** Builds the table of constraint values, and the tableau of the first input with a wrong winner. */
function buildExampleTables(target: ExportTarget): TableBlock[] {
  if (!isGrammarTarget(target)) return [];
  const problem = getTargetProblem(target);
  const wrongInputs = resolveInputs(problem, target.outcome.wrong.slice(0, 1));
  return [
    buildConstraintValuesTable([getTargetGrammar(target)]),
    ...buildAddedWordBlocks(target.outcome),
    ...wrongInputs.map((input) =>
      buildTableauTable(problem, target.outcome, input, layoutSettings.parse({}), target.settings),
    ),
  ];
}

const renderExample = ({ result, target }: ReportExample): Markup =>
  renderMarkup`<p><strong>${result}:</strong> ${target.label}. ${[summarizeTarget(target), ...listEntailmentHints(target)].join(' ')}</p>
<div class="run">${buildExampleTables(target).map((table) => renderMarkup`<div>${renderHtmlBlock(table)}</div>`)}</div>\n`;

const renderNote = (text: string): Markup => renderMarkup`<p class="muted">${text}</p>\n`;

function renderSectionBlock(block: Block): Markup {
  if (typeof block === 'string') return renderNote(block);
  const columns = block.head[0].map((headCell, columnIndex): ReportColumn<BlockRow> => ({
    title: toBlockCell(headCell).text,
    getValue: (row) => toBlockCell(row[columnIndex]).text,
    kind: block.columns[columnIndex].align === 'right' ? 'number' : undefined,
  }));
  return renderMarkup`${block.caption !== '' && renderMarkup`<p>${block.caption}</p>`}<div class="scroll">${renderDataTable(columns, block.body)}</div>`;
}

const renderSection = ({ title, figure, blocks }: ReportSection): Markup =>
  renderMarkup`<h2>${title}</h2>\n${figure && raw(writeSvg(figure))}${blocks.map(renderSectionBlock)}`;

export function writeReport({ title, metadata, commandLine, sections, notes, rows }: HtmlReport): string {
  const learnerByCondition = new Map(rows.map(({ condition, learner }) => [condition, learner]));
  const totals = buildRunTotals(rows, (condition) => learnerByCondition.get(condition) ?? '').sort((a, b) =>
    a.label < b.label ? -1 : 1,
  );
  const anchors = new Map(rows.map((row, index) => [row, `line-${index + 1}`]));
  const rowsWithExamples = rows.filter(({ examples }) => examples.length > 0);
  const languageTables = totals.map(
    ({ label, summaries }) => renderMarkup`<h2>${label}</h2>\n${renderLanguageTable(summaries, anchors)}`,
  );
  // A link to an element inside a closed `<details>` opens it.
  const exampleSections = rowsWithExamples.map(
    (
      row,
    ) => renderMarkup`<details ${rowsWithExamples.length <= 3 && 'open'}><summary>${row.language} <span class="muted">${row.learner}</span></summary>
<div id="${anchors.get(row)}">${row.examples.map(renderExample)}</div></details>\n`,
  );
  const truncationNote =
    rowsWithExamples.length < rows.length
      ? `, for the ${formatInteger(rowsWithExamples.length)} hardest of ${formatCount(rows.length, 'row')} above`
      : '';
  const body = renderMarkup`<main><h1>${title}</h1>
<p class="muted">${metadata.join(' · ')}</p>
${commandLine !== null && renderMarkup`<pre>${commandLine}</pre>`}
${sections.map(renderSection)}<h2>Summary</h2>
${renderDataTable<RunTotal>([LEARNER_COLUMN, ...listSuccessColumns(totals), ...LANGUAGE_COUNT_COLUMNS], totals)}
${notes.map(renderNote)}${languageTables}
<h2>What was learned</h2>
<p class="muted">The best success and the best failure${truncationNote}. ${TABLEAU_LEGEND}</p>
${exampleSections}</main>\n`;
  return renderHtmlPage(title, body, renderMarkup`<style>${raw(REPORT_STYLE)}</style>`);
}

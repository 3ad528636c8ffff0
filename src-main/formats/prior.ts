/**
 * Reads a file of Gaussian priors. Each row has a constraint, its μ, and a dispersion value whose meaning depends on
 * the tool.
 */
import type { LanguageData } from '../languages/language.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { formatSuggestion, formatList } from '../text/format-text.ts';
import { canonicalizeForm } from './lists/stress-forms.ts';
import { readSettings, type PriorConvention, type ReadSettings } from './read-settings.ts';
import { openSource, type DecodedSource, type SourceFile } from './source.ts';
import { isNumber, createNumberReader } from './table/numbers.ts';
import { getCell, quoteCell, throwCellError, throwLineError, type SourceRow } from './table/table.ts';

export interface PriorFile {
  readonly name: string;
  readonly convention: PriorConvention;
  /** `sigma` is converted for the penalty that Ictus uses, (w − μ)² / 2σ². */
  readonly rows: readonly {
    readonly line: number;
    readonly name: string;
    readonly mu: number;
    readonly sigma: number;
  }[];
}

export type PriorOptions = Pick<ReadSettings, 'encoding' | 'decimalMark'> & { readonly convention?: PriorConvention };

const SIGMA_CONVERTERS: Readonly<Record<PriorConvention, (dispersion: number) => number>> = {
  'maxent-ot': (sigma) => sigma,
  variance: Math.sqrt,
  // The MaxEnt Grammar Tool's penalty is (w − μ)² / σ², with no factor 2.
  'maxent-grammar-tool': (sigmaSquared) => Math.sqrt(sigmaSquared / 2),
};
/** The σ that the MaxEnt Grammar Tool assigns to a constraint that the file does not list. */
const GRAMMAR_TOOL_DEFAULT_SIGMA = SIGMA_CONVERTERS['maxent-grammar-tool'](100_000);

const MU_HEADING_PATTERN = /^(mu|μ|µ|mean)$/i;
const SIGMA_HEADING_PATTERN = /^(sigma|σ|sd)$/i;
const DISPERSION_HEADING_PATTERN = /^(sigma|σ|sd|var)/i;

/** Distinguishes a form or a word followed by two counts from a row of a prior file. */
const isFormOrWord = (cell: string): boolean => canonicalizeForm(cell) !== undefined || cell.includes('ˈ');
const isPriorRow = ({ cells }: SourceRow): boolean =>
  cells.length === 3 && !isNumber(cells[0]) && !isFormOrWord(cells[0]) && cells.slice(1).every(isNumber);
const isHeader = ({ cells }: SourceRow): boolean =>
  cells.some((cell) => MU_HEADING_PATTERN.test(cell)) && cells.some((cell) => DISPERSION_HEADING_PATTERN.test(cell));

export const looksLikePrior = ({ head }: DecodedSource): boolean =>
  (head.length > 0 && head.every(isPriorRow)) || head.some((row) => row.cells.length === 3 && isHeader(row));

function parsePrior(source: DecodedSource, options: PriorOptions): PriorFile {
  const allRows = [...source.rows];
  const headerIndex = allRows.findIndex(isHeader);
  const headings = headerIndex < 0 ? ['', 'mu', 'var'] : allRows[headerIndex].cells;
  const [meanColumn, dispersionColumn] = [MU_HEADING_PATTERN, DISPERSION_HEADING_PATTERN].map((pattern) =>
    headings.findIndex((cell) => pattern.test(cell)),
  );
  const nameHeadingIndex = headings.findIndex((cell) => /^(constraints?|names?)$/i.test(cell));
  const nameColumn =
    nameHeadingIndex < 0
      ? ([0, 1, 2].find((columnIndex) => columnIndex !== meanColumn && columnIndex !== dispersionColumn) ?? 0)
      : nameHeadingIndex;
  const rowsAfterHeader = allRows.slice(headerIndex + 1);
  const bodyRows = rowsAfterHeader.slice(
    Math.max(
      0,
      rowsAfterHeader.findIndex(({ cells }) => cells.some(isNumber)),
    ),
  );
  if (bodyRows.length === 0)
    throw new InputError('There are no rows of a constraint, its μ and its σ.', { line: allRows.at(-1)?.line });

  const readNumber = createNumberReader({ ...source, rows: bodyRows }, options.decimalMark, [nameColumn]);
  const rows = bodyRows.map((row) => {
    if (row.cells.length !== headings.length)
      throwLineError(row, 'Expected three cells: a constraint, its μ, and its σ or σ².');
    const mu = readNumber(row, meanColumn, 'the mean');
    const value = readNumber(row, dispersionColumn, 'the dispersion');
    return value > 0
      ? { line: row.line, name: getCell(row, nameColumn), mu, value }
      : throwCellError(row, dispersionColumn, `σ must be above 0, but is ${value}.`);
  });
  const convention =
    options.convention ?? (SIGMA_HEADING_PATTERN.test(headings[dispersionColumn]) ? 'maxent-ot' : undefined);
  if (!convention) {
    throw new InputError(
      [
        'The dispersion column is ambiguous. Specify the prior convention:',
        '  maxent-grammar-tool   σ², with the penalty (w − μ)² / σ²',
        '  maxent-ot             σ, with the penalty (w − μ)² / 2σ²',
        '  variance              σ², with the penalty (w − μ)² / 2σ²',
      ].join('\n'),
      { setting: 'priorConvention' },
    );
  }
  return {
    name: source.name,
    convention,
    rows: rows.map(({ value, ...row }) => ({ ...row, sigma: SIGMA_CONVERTERS[convention](value) })),
  };
}

/**
 * Reads a prior file. `options.convention` is required unless the file has maxent.ot's header, `Constraint,Mu,Sigma`.
 */
export async function readPrior(file: SourceFile, options: PriorOptions = {}): Promise<PriorFile> {
  const source = await openSource(file, readSettings.strip().parse(options));
  return addErrorContext({ file: file.name }, () => parsePrior(source, options));
}

/**
 * Returns the learner's `mu` and `sigma` settings for `constraints`. The file may refer to constraints by their
 * `abbreviations`.
 */
export function resolvePrior(
  { name: fileName, convention, rows }: PriorFile,
  constraints: readonly string[],
  abbreviations: LanguageData['abbreviations'] = {},
): { mu: Record<string, number>; sigma: Record<string, number> } {
  const fullNames = new Map([...Object.entries(abbreviations), ...constraints.map((name) => [name, name] as const)]);
  const priors = new Map<string, { mu: number; sigma: number }>();
  addErrorContext({ file: fileName }, () => {
    for (const row of rows) {
      const constraint = fullNames.get(row.name);
      if (constraint === undefined) {
        const hint =
          formatSuggestion(row.name, [...fullNames.keys()]) || ` The constraints are ${formatList(constraints, 20)}.`;
        throwLineError(row, `There is no constraint ${quoteCell(row.name)}.${hint}`);
      }
      if (priors.has(constraint)) throwLineError(row, `${quoteCell(constraint)} has a prior already.`);
      priors.set(constraint, row);
    }
  });
  const defaultPrior = convention === 'maxent-grammar-tool' ? { mu: 0, sigma: GRAMMAR_TOOL_DEFAULT_SIGMA } : undefined;
  const collectParameter = (key: 'mu' | 'sigma'): Record<string, number> =>
    Object.fromEntries(
      constraints.flatMap((name) => {
        const prior = priors.get(name) ?? defaultPrior;
        return prior ? [[name, prior[key]]] : [];
      }),
    );
  return { mu: collectParameter('mu'), sigma: collectParameter('sigma') };
}

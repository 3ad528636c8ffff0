/** The export menu's options for each kind of selection. */
import type { RunFilter } from '../../src-main/archive/run-filter.ts';
import type { Run } from '../../src-main/archive/runs.ts';
import { EXPORT_FORMATS, type ExportFormat } from '../../src-main/presentation/export/formats.ts';
import type { Language } from '../../src-main/languages/language.ts';
import { hasGrammar } from '../../src-main/learners/outcome.ts';
import { abbreviateId, formatCount } from '../../src-main/text/format-text.ts';
import type { OperationInput } from '../api.ts';

/** If `otherRun` is present, `run` is compared with it. */
export type ExportSelection =
  | { readonly language: Language }
  | { readonly run: Run; readonly otherRun?: Run }
  | { readonly experiment: string }
  | { readonly typology: string }
  | { readonly filter: RunFilter };

export interface ExportOption {
  readonly label: string;
  readonly request: OperationInput<'exportFile'>;
  /** If absent, the export is copied to the clipboard. */
  readonly fileName?: string;
}

export interface ExportOptionGroup {
  readonly title: string;
  readonly options: readonly ExportOption[];
}

type BaseRequest = Omit<OperationInput<'exportFile'>, 'format'>;

const TABLEAU_FORMATS = ['csv', 'otsoft', 'praat', 'praat-distribution'] as const;
const AUTOMATON_FORMATS = ['tikz', 'dot', 'att', 'heinz'] as const;
const PAPER_FORMATS = ['latex', 'html'] as const;
const RESULT_FORMATS = ['results-csv', 'weights-csv', 'results-json', 'archive'] as const;

/** Suffixes for the formats whose file name would otherwise equal that of another format. */
const FILE_NAME_SUFFIXES: Partial<Record<ExportFormat, string>> = {
  csv: '-tableaux',
  tikz: '-automaton',
  'weights-csv': '-weights',
  report: '-report',
};

const createFileOptions = (
  formats: readonly ExportFormat[],
  baseRequest: BaseRequest,
  baseName: string,
): ExportOption[] =>
  formats.map((format) => ({
    label: EXPORT_FORMATS[format].label,
    request: { ...baseRequest, format },
    fileName: `${baseName}${FILE_NAME_SUFFIXES[format] ?? ''}.${EXPORT_FORMATS[format].extension}`,
  }));

const createCopyOption = (label: string, format: ExportFormat, baseRequest: BaseRequest): ExportOption => ({
  label,
  request: { ...baseRequest, format, fragment: true },
});

const createPaperCopyOptions = (baseRequest: BaseRequest): ExportOption[] => [
  createCopyOption('Copy as LaTeX', 'latex', baseRequest),
  createCopyOption('Copy for Word', 'html', baseRequest),
];

const createAutomatonGroup = (baseRequest: BaseRequest, baseName: string): ExportOptionGroup => ({
  title: 'Automaton',
  options: [
    createCopyOption('Copy as TikZ', 'tikz', baseRequest),
    ...createFileOptions(AUTOMATON_FORMATS, baseRequest, baseName),
  ],
});

function listLanguageOptions({ name, acceptor, grammar, levels, tableaux }: Language): ExportOptionGroup[] {
  const baseRequest = { targets: [name] };
  const automatonGroups = (acceptor ?? grammar) ? [createAutomatonGroup(baseRequest, name)] : [];
  if (acceptor && levels === undefined) return automatonGroups;
  return [
    {
      title: tableaux ? 'Tableaux for a paper' : 'Forms for a paper',
      options: [...createPaperCopyOptions(baseRequest), ...createFileOptions(PAPER_FORMATS, baseRequest, name)],
    },
    { title: 'Tableaux for other programs', options: createFileOptions(TABLEAU_FORMATS, baseRequest, name) },
    ...automatonGroups,
  ];
}

function listRunOptions(runs: readonly Run[]): ExportOptionGroup[] {
  const baseRequest = { targets: runs.map(({ id }) => id) };
  const [{ outcome, condition }] = runs;
  const baseName = [condition.language, ...runs.map(({ id }) => abbreviateId(id))].join('-');
  const allHaveGrammars = runs.every((run) => hasGrammar(run.outcome));
  const isPair = runs.length > 1;
  const groups: ExportOptionGroup[] = [];
  if (isPair && (allHaveGrammars || runs.every((run) => run.outcome.kind === 'acceptor'))) {
    groups.push({
      title: 'Comparison for a paper',
      options: [...createPaperCopyOptions(baseRequest), ...createFileOptions(PAPER_FORMATS, baseRequest, baseName)],
    });
  } else if (!isPair && outcome.kind === 'acceptor') {
    if (outcome.grammars) {
      groups.push({
        title: 'What it forbids, for a paper',
        options: createFileOptions(PAPER_FORMATS, baseRequest, baseName),
      });
    }
    groups.push(createAutomatonGroup(baseRequest, baseName));
  } else if (!isPair && outcome.kind !== 'none') {
    groups.push(
      { title: 'All tableaux for a paper', options: createFileOptions(PAPER_FORMATS, baseRequest, baseName) },
      { title: 'Tableaux for other programs', options: createFileOptions(TABLEAU_FORMATS, baseRequest, baseName) },
      ...(allHaveGrammars && condition.constraintSet !== null ? [createAutomatonGroup(baseRequest, baseName)] : []),
    );
  }
  return [...groups, { title: 'Results', options: createFileOptions(RESULT_FORMATS, baseRequest, baseName) }];
}

export function listExportOptions(selection: ExportSelection): ExportOptionGroup[] {
  if ('language' in selection) return listLanguageOptions(selection.language);
  if ('run' in selection)
    return listRunOptions(selection.otherRun ? [selection.run, selection.otherRun] : [selection.run]);
  if ('filter' in selection) {
    const { filter } = selection;
    const title = filter.ids ? formatCount(filter.ids.length, 'selected run') : 'All the runs shown';
    return [{ title, options: createFileOptions(RESULT_FORMATS, { filter }, 'runs') }];
  }
  if ('typology' in selection) {
    const { typology: id } = selection;
    const options = createFileOptions(['archive'], { targets: [id] }, `typology-${abbreviateId(id)}`);
    return [{ title: 'This typology', options }];
  }
  const baseName = `experiment-${abbreviateId(selection.experiment)}`;
  return [
    {
      title: 'This experiment',
      options: createFileOptions(['report', ...RESULT_FORMATS], { targets: [selection.experiment] }, baseName),
    },
  ];
}

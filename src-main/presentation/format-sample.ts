/** The description of what a sampled run heard, and its public JSON. */
import type { Datum } from '../grammar/problem.ts';
import type { ProblemOverrides } from '../languages/conversions.ts';
import type { TokenSample } from '../languages/sampling/draw-sample.ts';
import type { TableTeacher } from '../languages/sampling/teacher.ts';
import { formatVersionReference } from '../languages/version-reference.ts';
import { hasGrammar, type Outcome } from '../learners/outcome.ts';
import { classifyExposure, getSampleReport, hasSampleConflict } from '../learners/sampling/sample-report.ts';
import type { InputExposure, SampleReport } from '../learners/sampling/sample-report.ts';
import { sumValues } from '../numerics/vectors.ts';
import { formatCount, formatInteger, formatList } from '../text/format-text.ts';
import type { ColumnDefinition } from './blocks.ts';

const MAX_NAMED_INPUT_COUNT = 3;

function describeTokens({ tokenCount, slipCount, inputCount, heardInputCount }: SampleReport): string {
  const inputText =
    heardInputCount === inputCount
      ? 'every input'
      : `${formatInteger(heardInputCount)} of the ${formatCount(inputCount, 'input')}`;
  const slipText = slipCount === 0 ? 'no slips' : formatCount(slipCount, 'slip');
  return `It heard ${formatCount(tokenCount, 'token')}, with ${slipText}, covering ${inputText}.`;
}

/** `names` are the first few of `count` inputs. */
function formatInputExamples(names: readonly string[], count: number): string {
  const namedInputs = names.slice(0, MAX_NAMED_INPUT_COUNT);
  const remainderTexts = count > namedInputs.length ? [`${formatInteger(count - namedInputs.length)} more`] : [];
  return formatList([...namedInputs, ...remainderTexts]);
}

function describeWrongInputs(report: SampleReport): string {
  const { wrongInputCount, wrongUnheardCount, wrongMisheardCount, wrongUnheard, wrongMisheard } = report;
  const heardCount = wrongInputCount - wrongUnheardCount - wrongMisheardCount;
  const groups = [
    { count: wrongUnheardCount, text: `unheard (${formatInputExamples(wrongUnheard, wrongUnheardCount)})` },
    {
      count: wrongMisheardCount,
      text: `heard as a slip at least as often as in a right form (${formatInputExamples(wrongMisheard, wrongMisheardCount)})`,
    },
    { count: heardCount, text: 'heard most often in a right form' },
  ].filter(({ count }) => count > 0);
  if (groups.length === 1)
    return `${wrongInputCount === 1 ? 'The' : 'Every'} input that fails the criterion was ${groups[0].text}.`;
  const groupTexts = groups.map(({ count, text }) => `${formatCount(count, 'was', 'were')} ${text}`);
  return `Of the ${formatCount(wrongInputCount, 'input')} that fail the criterion, ${formatList(groupTexts)}.`;
}

function describeErrors(outcome: Outcome, report: SampleReport): string {
  const unheardCount = report.inputCount - report.heardInputCount;
  if (outcome.kind === 'conflict') {
    if (!hasSampleConflict(outcome)) return 'The conflict includes no slip, so it holds for the language too.';
    const names = formatInputExamples(report.wrongMisheard, report.wrongMisheardCount);
    return `The most frequent form of ${names} was a slip, so the conflict proves nothing about the language.`;
  }
  if (outcome.kind === 'none') return '';
  if (report.wrongInputCount > 0) {
    const isUnbounded = outcome.kind === 'acceptor' && outcome.judgedOn === 'language';
    return describeWrongInputs(report) + (isUnbounded ? ' It is also judged on words of all other shapes.' : '');
  }
  if (!outcome.success)
    return 'It is right on all the inputs, and wrong only on words of other shapes, which no token could have.';
  return unheardCount === 0 ? '' : `It is right on the ${formatCount(unheardCount, 'unheard input')} too.`;
}

/** States what the run heard, and how that relates to its errors. Returns '' for a run without a sample. */
export function describeSample(outcome: Outcome): string {
  const report = getSampleReport(outcome);
  if (!report) return '';
  const fit = outcome.kind === 'weights' && !outcome.distributionFit ? outcome.fit : undefined;
  const hasMatchedSlips = report.slipCount > 0 && !outcome.success && fit?.wrongWinners.length === 0;
  return [
    describeTokens(report),
    describeErrors(outcome, report),
    hasMatchedSlips ? 'Fitting the slips takes probability from the right forms, although they still win.' : '',
  ]
    .filter(Boolean)
    .join(' ');
}

export interface SampleRow {
  readonly input: string;
  readonly trueForms: readonly Datum[];
  /** In descending order of their token counts. */
  readonly heardForms: readonly Datum[];
  readonly exposure: InputExposure;
  /** Undefined for an outcome that does not list all its wrong inputs. */
  readonly isWrong?: boolean;
}

const EXPOSURE_ORDER: readonly InputExposure[] = ['misheard', 'unheard', 'heard'];

/** Lists the inputs that have a form in the language: the wrong ones first, and then by exposure. */
export function listSampleRows(teacher: TableTeacher, sample: TokenSample, outcome: Outcome): SampleRow[] {
  const wrongNames = hasGrammar(outcome) ? new Set(outcome.wrong) : undefined;
  const rows = teacher.inputs.map(({ name }, inputIndex): SampleRow => {
    const trueForms = teacher.formsByInput[inputIndex];
    const heardForms = sample.formsByInput[inputIndex].toSorted((a, b) => b.frequency - a.frequency);
    const exposure = classifyExposure(trueForms, heardForms);
    return { input: name, trueForms, heardForms, exposure, isWrong: wrongNames?.has(name) };
  });
  const getSortKey = ({ isWrong, exposure }: SampleRow): number =>
    EXPOSURE_ORDER.indexOf(exposure) + (isWrong ? 0 : EXPOSURE_ORDER.length);
  return rows.filter(({ trueForms }) => trueForms.length > 0).sort((a, b) => getSortKey(a) - getSortKey(b));
}

const countTokens = (forms: readonly Datum[]): number => sumValues(forms.map(({ frequency }) => frequency));

const listWrongForms = ({ trueForms, heardForms }: SampleRow): Datum[] =>
  heardForms.filter(({ form }) => !trueForms.some((datum) => datum.form === form));

const MAX_LISTED_FORM_COUNT = 3;

const listHeardForms = ({ heardForms }: SampleRow): string[] =>
  heardForms.map(({ form, frequency }) => `${form} ×${formatInteger(frequency)}`);

const SAMPLE_COLUMNS: readonly ColumnDefinition<SampleRow>[] = [
  { title: 'Input', getValue: ({ input }) => input, kind: 'form' },
  { title: 'Tokens', getValue: ({ heardForms }) => countTokens(heardForms), kind: 'number' },
  { title: 'In a wrong form', getValue: (row) => countTokens(listWrongForms(row)), kind: 'number' },
  {
    title: 'Heard as',
    getValue: (row) => listHeardForms(row).join('; '),
    formatText: (row) => formatList(listHeardForms(row), MAX_LISTED_FORM_COUNT) || '–',
    kind: 'form',
  },
  { title: 'Exposure', getValue: ({ exposure }) => exposure },
];

const RESULT_COLUMN: ColumnDefinition<SampleRow> = {
  title: 'Learned',
  getValue: ({ isWrong }) => !isWrong,
  formatText: ({ isWrong }) => (isWrong ? '✗ no' : '✓ yes'),
};

export const listSampleColumns = (outcome: Outcome): readonly ColumnDefinition<SampleRow>[] =>
  hasGrammar(outcome) ? [...SAMPLE_COLUMNS, RESULT_COLUMN] : SAMPLE_COLUMNS;

/** Totals over the sampled runs of one condition. */
export interface SampleTotals {
  readonly runCount: number;
  readonly slipCount: number;
  readonly inputCount: number;
  readonly heardInputCount: number;
  readonly wrongInputCount: number;
  readonly wrongUnheardCount: number;
  /** The runs of batch MaxEnt on a categorical language in which every winner is right, or null if there are none. */
  readonly rightWinnerRunCount: number | null;
}

/** Summarizes the samples of several conditions. Returns no lines if `totals` is empty. */
export function describeSampleTotals(totals: readonly SampleTotals[]): string[] {
  const sumField = (field: keyof SampleTotals): number => sumValues(totals.map((entry) => entry[field] ?? 0));
  if (totals.length === 0) return [];
  const formatMean = (field: keyof SampleTotals): string =>
    String(Number((sumField(field) / sumField('runCount')).toFixed(1)));
  const lines = [
    `Each run had its own sample. On average it heard ${formatMean('heardInputCount')} of ${formatMean('inputCount')} ` +
      `inputs, with ${formatMean('slipCount')} slips, and was wrong on ${formatMean('wrongInputCount')} inputs, ` +
      `${formatMean('wrongUnheardCount')} of them unheard.`,
  ];
  if (totals.some(({ rightWinnerRunCount }) => rightWinnerRunCount !== null)) {
    const runCountText = formatCount(sumField('rightWinnerRunCount'), 'run');
    lines.push(`Every winner was right, whatever its probability, in ${runCountText}.`);
  }
  return lines;
}

/** All fields are absent for a run without a sample. */
export interface SampleRecord {
  /** Only for a chain of learners. */
  readonly generations?: number;
  readonly tokens?: number;
  readonly errorRate?: number;
  readonly lengthFrequencies?: Readonly<Record<string, number>>;
  /** The `NAME@HASH` of the word list's frequencies. */
  readonly frequenciesFrom?: string;
  readonly slipCount?: number;
  readonly inputCount?: number;
  readonly heardInputCount?: number;
  readonly misheardInputCount?: number;
  readonly wrongInputCount?: number;
  readonly wrongUnheardCount?: number;
  readonly wrongMisheardCount?: number;
  readonly wrongUnheard?: readonly string[];
  readonly wrongMisheard?: readonly string[];
  readonly sampleLoss?: number;
}

export function serializeSample(outcome: Outcome, changes: ProblemOverrides): SampleRecord {
  const { generations, tokens, errorRate = 0, lengthFrequencies, frequencyTable } = changes;
  if (tokens === undefined) return {};
  const report = getSampleReport(outcome);
  return {
    generations,
    tokens,
    errorRate,
    lengthFrequencies,
    frequenciesFrom: frequencyTable && formatVersionReference(frequencyTable.name, frequencyTable.hash),
    slipCount: report?.slipCount,
    inputCount: report?.inputCount,
    heardInputCount: report?.heardInputCount,
    misheardInputCount: report?.misheardInputCount,
    wrongInputCount: report?.wrongInputCount,
    wrongUnheardCount: report?.wrongUnheardCount,
    wrongMisheardCount: report?.wrongMisheardCount,
    wrongUnheard: report?.wrongUnheard,
    wrongMisheard: report?.wrongMisheard,
    sampleLoss: report?.loss,
  };
}

/** The description of the solver's answers, and of its diagnosis of a failed run. */
import type { DiagnosisOptions } from '../analysis/diagnosis.ts';
import { describeFooting } from '../analysis/summary.ts';
import { getConstraintOrder } from '../analysis/tableau.ts';
import {
  getVerification,
  hasGrammar,
  type ConflictOutcome,
  type GrammarOutcome,
  type Outcome,
} from '../learners/outcome.ts';
import { hasSampleConflict, type SampleReport } from '../learners/sampling/sample-report.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import type { SolverResult } from '../learners/solver/solve.ts';
import { abbreviateId, formatCount, formatInteger, formatList } from '../text/format-text.ts';
import { buildTable, type Block, type ColumnDefinition } from './blocks.ts';
import {
  buildAddedWordBlocks,
  describeVerification,
  formatVerificationScope,
  summarizeVerifications,
} from './format-verification.ts';

type SolverFootings = NonNullable<GrammarOutcome['footings']>;

const MAX_PARSE_COUNT = 6;

export const getGrammarNoun = (model: ConflictOutcome['model']): string =>
  model === 'ot' ? 'ranking' : 'HG weighting';

/** Formats a solution as "Iambic 7, Parse 2", omitting weights of 0, or as "Iambic, FtBin ≫ Parse". */
export function formatSolution(outcome: GrammarOutcome, constraints: readonly string[]): string {
  if (outcome.kind !== 'weights') {
    return outcome.strata
      .map((stratum) => stratum.map((constraintIndex) => constraints[constraintIndex]).join(', '))
      .join(' ≫ ');
  }
  const nonzeroIndices = getConstraintOrder(outcome).filter(
    (constraintIndex) => outcome.weights[constraintIndex] !== 0,
  );
  const weightTexts = nonzeroIndices.map(
    (constraintIndex) => `${constraints[constraintIndex]} ${Number(outcome.weights[constraintIndex].toPrecision(10))}`,
  );
  return weightTexts.join(', ') || 'every weight 0';
}

/** `wordsText` names the words of the conflict, and defaults to the list of their inputs. */
export function summarizeConflict(
  outcome: ConflictOutcome,
  wordsText = formatList(outcome.wrong),
  allowsNegativeWeights = false,
): string {
  const { model, wrong, minimal } = outcome;
  if (hasSampleConflict(outcome))
    return `No ${getGrammarNoun(model)} gives ${formatList(wrong)} the forms that were most frequent in the sample.`;
  const subject = `No ${getGrammarNoun(model)}${allowsNegativeWeights ? ', even with negative weights,' : ''}`;
  if (wrong.length === 1) return `${subject} gets ${wordsText} right.`;
  const minimalityText = minimal ? 'Each of them is needed for the conflict.' : 'The conflict may not be minimal.';
  return `${subject} gets ${wordsText} right together. ${minimalityText}`;
}

export interface FailureDiagnosis {
  /** Null if the solver was undecided. */
  readonly representable: boolean | null;
  readonly headline: string;
  readonly explanation: string;
}

/** States whether a failure is due to the learner, which had `settings`, or to the constraint set. */
export function buildFailureDiagnosis(
  result: SolverResult,
  { model, negativeWeights }: DiagnosisOptions,
  settings: SettingValues,
  sample?: SampleReport,
): FailureDiagnosis {
  if (result.kind === 'none') {
    return { representable: null, headline: 'It is not known whether a grammar exists.', explanation: result.reason };
  }
  if (result.kind === 'conflict') {
    const wordsText = result.wrong.length === 1 ? 'this word' : `these ${formatCount(result.wrong.length, 'word')}`;
    return {
      representable: false,
      headline: 'These constraints cannot express this language.',
      explanation: summarizeConflict(result, wordsText, negativeWeights),
    };
  }
  const isDueToSample = sample && sample.wrongUnheardCount + sample.wrongMisheardCount === sample.wrongInputCount;
  const scopeText = result.verification ? ` of ${formatVerificationScope(result.verification)}` : '';
  const hasPrior = settings.sigma !== undefined || Number(settings.l1) > 0;
  return {
    representable: true,
    headline: isDueToSample
      ? 'A grammar exists, and the learner is wrong only on unheard or misheard inputs.'
      : 'A grammar exists, and the learner missed it.',
    explanation:
      `This ${getGrammarNoun(model)} gets every word${scopeText} right.` +
      (sample ? ' The search used the whole language, and the learner only its sample.' : '') +
      (hasPrior ? " The run's prior may have kept its weights too small." : ''),
  };
}

export interface DiagnosisWithEvidence extends FailureDiagnosis {
  readonly answer: SolverResult;
  /** The observed forms of a conflict's inputs. */
  readonly forms: readonly string[];
  readonly constraints: readonly string[];
}

export function formatDiagnosis({ headline, explanation, answer, forms, constraints }: DiagnosisWithEvidence): string {
  const evidence = hasGrammar(answer) ? [formatSolution(answer, constraints)] : forms;
  return [`${headline} ${explanation}`, ...evidence].join('\n  ');
}

export interface FootingRow {
  /** One-based. */
  readonly number: number;
  readonly description: string;
  /** The parses that differ from those of the first footing or, in the first footing, from those of any other. */
  readonly differences: readonly { readonly parse: string; readonly referenceParse: string }[];
}

export const listFootingRows = ({ parses: footings }: SolverFootings): FootingRow[] =>
  footings.map((parses, footingIndex) => {
    const referenceFootings = footingIndex === 0 ? footings : footings.slice(0, 1);
    return {
      number: footingIndex + 1,
      description: describeFooting(parses),
      differences: parses.flatMap((parse, inputIndex) => {
        const referenceParse = referenceFootings.find((footing) => footing[inputIndex] !== parse)?.[inputIndex];
        return referenceParse === undefined ? [] : [{ parse, referenceParse }];
      }),
    };
  });

export const FOOTING_COLUMNS: readonly ColumnDefinition<FootingRow>[] = [
  { title: 'Footing', getValue: ({ number }) => number, kind: 'number' },
  { title: 'Feet', getValue: ({ description }) => description },
];

export const FOOTING_DIFFERENCES_COLUMN: ColumnDefinition<FootingRow> = {
  title: 'Distinguishing parses',
  getValue: ({ differences }) => differences.map(({ parse }) => parse).join(' '),
};

export const formatFootingCount = ({ parses, complete }: SolverFootings): string =>
  `${complete ? 'exactly' : 'at least'} ${formatCount(parses.length, 'footing')}`;

/** Formats the footings as a list, because a table with their parses is wider than a terminal. */
function formatFootingList(language: string, footings: SolverFootings): string {
  const lines = listFootingRows(footings).map(({ number, description, differences }, index) => {
    const parses = differences.length > 0 ? differences.map(({ parse }) => parse) : footings.parses[index];
    const paragraphs = [description, formatList(parses, MAX_PARSE_COUNT)].filter(Boolean);
    return `${String(number).padStart(3)}. ${paragraphs.join('\n     ')}`;
  });
  return [`${language} has ${formatFootingCount(footings)}:`, ...lines].join('\n');
}

/** The fields of an archived solver run that its description uses. */
export interface DescribedSolverRun {
  readonly id: string;
  readonly outcome: Outcome;
  readonly condition: {
    readonly language: string;
    readonly settings: SettingValues;
    readonly constraints: readonly string[];
  };
}

/** If a form has no candidate, the run ends before the solver is called. Any one such input is a minimal conflict. */
export const getSolverResult = ({ outcome, condition }: DescribedSolverRun): SolverResult =>
  outcome.kind === 'none' && outcome.wrong.length > 0
    ? {
        kind: 'conflict',
        success: false,
        model: condition.settings.model as ConflictOutcome['model'],
        wrong: [outcome.wrong[0]],
        minimal: true,
        verification: outcome.verification,
      }
    : (outcome as SolverResult);

function formatSolverAnswer({ outcome, condition }: DescribedSolverRun): string {
  const result = outcome as SolverResult;
  if (hasGrammar(result)) return formatSolution(result, condition.constraints);
  if (result.kind === 'none') return result.reason;
  return `Conflict${result.minimal ? '' : ' (perhaps not minimal)'}: ${formatList(result.wrong)}`;
}

const formatRepresentability = ({ kind, success }: SolverResult): string =>
  kind === 'none' ? '?' : success ? 'yes' : 'no';

const ADDED_WORD_COUNT_COLUMN: ColumnDefinition<DescribedSolverRun> = {
  title: 'added words',
  getValue: ({ outcome }) => getVerification(outcome)?.addedWords.length,
  kind: 'number',
};

/** Builds the blocks for one or more solver runs that have the same model. */
export function buildSolverBlocks(runs: readonly DescribedSolverRun[]): Block[] {
  const results = runs.map(getSolverResult);
  const model = String(runs[0].condition.settings.model).toUpperCase();
  const columns: ColumnDefinition<DescribedSolverRun>[] = [
    { title: 'language', getValue: ({ condition }) => condition.language },
    { title: 'run', getValue: ({ id }) => abbreviateId(id), kind: 'code' },
    { title: `in ${model}`, getValue: (run) => formatRepresentability(getSolverResult(run)) },
    ...(runs.some(({ outcome }) => getVerification(outcome)) ? [ADDED_WORD_COUNT_COLUMN] : []),
    { title: 'answer', getValue: formatSolverAnswer },
  ];
  const footingLists = results.flatMap((result, index) =>
    hasGrammar(result) && result.footings ? [formatFootingList(runs[index].condition.language, result.footings)] : [],
  );
  const representableCount = results.filter(({ success }) => success).length;
  const undecidedCount = results.filter(({ kind }) => kind === 'none').length;
  const notes: string[] = [];
  if (runs.length > 1) {
    notes.push(
      `${formatInteger(representableCount)} of ${formatCount(runs.length, 'language')} ${representableCount === 1 ? 'has' : 'have'} an ${model} grammar.`,
    );
    if (undecidedCount > 0) notes.push(`For ${formatInteger(undecidedCount)} there is no answer.`);
  }
  if (results.some(({ kind }) => kind === 'conflict')) notes.push('No grammar gets all the words of a conflict right.');
  notes.push(...(runs.length > 1 ? summarizeVerifications(results) : [describeVerification(results[0])]));
  return [
    buildTable('', columns, runs),
    ...(runs.length > 1 ? [] : buildAddedWordBlocks(results[0])),
    ...footingLists,
    ...[notes.filter(Boolean).join(' ')].filter(Boolean),
  ];
}

/** The terminal's counterpart of the window's link from strata to the Rankings screen. */
export const formatEntailmentHint = (runId: string): string =>
  `Strata are one solution. "ictus rank run:${runId}" shows the rankings that the words entail.`;

/** The description of a run, for the terminal, the exports and the window. */
import { alignByName, getConstraintValues } from '../analysis/comparison.ts';
import { formatPredictedForm, getEvaluatedDistribution } from '../analysis/fit-summary.ts';
import { describeCriteria, hasVariableData, summarizeEvaluations } from '../analysis/summary.ts';
import { getConstraintOrder, type InputEvaluation, type ObservedForm } from '../analysis/tableau.ts';
import { formatLearnerLabel } from '../analysis/variant.ts';
import { countWrongWords } from '../analysis/wrong-count.ts';
import type { Word } from '../automata/acceptor.ts';
import { formatAcceptorWord } from '../languages/sample.ts';
import type { AcceptorOutcome } from '../learners/automata/outcome.ts';
import { listFittedForms } from '../learners/distribution/distribution-fit.ts';
import type { FormPrediction } from '../learners/distribution/output-distribution.ts';
import { lacksUnflooredWeights } from '../learners/distribution/output-model.ts';
import { getOutcomeGrammar, hasGrammar, type GrammarOutcome, type Outcome } from '../learners/outcome.ts';
import { getSampleReport } from '../learners/sampling/sample-report.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import { formatDecimal, formatSignificant } from '../text/format-numbers.ts';
import { abbreviateId, formatCount, formatInteger, formatList } from '../text/format-text.ts';
import {
  buildTable,
  createColumn,
  createConstraintCell,
  type Block,
  type ColumnDefinition,
  type TableBlock,
} from './blocks.ts';
import { buildForbiddenBlocks, describeThreshold } from './format-automaton.ts';
import { describeSample } from './format-sample.ts';
import { summarizeConflict } from './format-solver.ts';
import { formatWordCount, getRunLabel, type RunLabelKind } from './run-label.ts';
import { buildAddedWordBlocks, describeVerification } from './format-verification.ts';

/** The maximum number of inputs in a table for the terminal. */
export const MAX_LISTED_INPUT_COUNT = 20;

/** The number of decimal places of a weight or probability in the terminal. */
export const TERMINAL_DIGIT_COUNT = 3;

/** The fields of an archived run that its description uses. */
export interface DescribedRun {
  readonly id: string;
  readonly seed: number;
  readonly success: boolean;
  readonly outcome: Outcome;
  readonly tags: readonly string[];
  readonly note: string;
  readonly condition: {
    readonly language: string;
    readonly learner: string;
    readonly settings: SettingValues;
    readonly constraintSet: string | null;
    readonly constraints: readonly string[];
  };
}

export interface EvaluatedRun {
  readonly run: DescribedRun;
  /** The grammar's evaluation of each input. Empty if the run has no grammar. */
  readonly evaluations: readonly InputEvaluation[];
}

export interface NamedGrammar {
  readonly outcome: GrammarOutcome;
  readonly constraints: readonly string[];
}

function describeAcceptorSuccess({ judgedOn, listedShapeCount }: AcceptorOutcome): string {
  if (judgedOn === 'language') return 'accepts exactly the target language';
  const noun = judgedOn === 'shapes' ? 'shape' : 'length';
  const scopeText =
    listedShapeCount === undefined ? `listed ${judgedOn}` : formatCount(listedShapeCount, `listed ${noun}`);
  return `is consistent with the ${scopeText}. Other ${judgedOn} were not tested`;
}

/** "From words of up to 5 syllables, an acceptor of 4 states that accepts exactly the target language." */
export function summarizeAcceptor(outcome: AcceptorOutcome): string {
  const { acceptor, shownSyllables, overgeneralised, undergeneralised } = outcome;
  const description = `From words of up to ${formatCount(shownSyllables, 'syllable')}, an acceptor of ${formatCount(acceptor.size, 'state')}`;
  if (outcome.success) return `${description} that ${describeAcceptorSuccess(outcome)}.`;
  const errorDescriptions = [
    ...overgeneralised.slice(0, 1).map((word) => `wrongly accepts ${formatAcceptorWord(word)}`),
    ...undergeneralised.slice(0, 1).map((word) => `wrongly rejects ${formatAcceptorWord(word)}`),
  ];
  const wrongCount = countWrongWords(outcome);
  const countText = wrongCount === null ? '' : ` It is wrong on ${formatWordCount(wrongCount)}.`;
  return `${description} that ${formatList(errorDescriptions)}.${countText}`;
}

export function summarizeResult(outcome: Outcome, evaluations: readonly InputEvaluation[]): string {
  if (hasGrammar(outcome)) return summarizeEvaluations(evaluations);
  if (outcome.kind === 'acceptor') return summarizeAcceptor(outcome);
  if (outcome.kind === 'conflict') return summarizeConflict(outcome);
  return 'reason' in outcome ? outcome.reason : 'This version of Ictus cannot display what its learner learned.';
}

/**
 * States what a run learned, where it is wrong, and its sample or verification if it had one. `evaluations` are used only if
 * `outcome` has a grammar.
 */
export const summarizeOutcome = (outcome: Outcome, evaluations: readonly InputEvaluation[]): string =>
  [summarizeResult(outcome, evaluations), describeSample(outcome), describeVerification(outcome)]
    .filter(Boolean)
    .join(' ');

/** Formats a loss or log likelihood with four decimal places, or in exponential notation if it is below 0.001. */
export const formatLoss = (loss: number): string =>
  Math.abs(loss) < 0.001 ? formatSignificant(loss) : formatDecimal(loss, 4);

/** Outcomes of release 0.1.0 and outcomes on variable data have no `dataToCriterion`. */
function formatLearningTime(outcome: GrammarOutcome): string {
  const { dataHeard, dataToCriterion, stuck } = outcome;
  if (dataHeard === undefined) return '';
  const sourceText = getSampleReport(outcome) ? 'presented from the sample' : 'heard';
  const heardText = `${formatCount(dataHeard, 'datum', 'data')} ${sourceText}${stuck ? ', then stuck without a parse' : ''}`;
  if (dataToCriterion === undefined) return heardText;
  const criterionText =
    dataToCriterion === null
      ? 'Criterion not reached'
      : `${formatCount(dataToCriterion, 'datum', 'data')} to criterion`;
  return `${criterionText} · ${heardText}`;
}

/** Formats the fit of `outcome` or else its learning time. Returns '' if it has neither. */
export function formatOutcomeMetrics(outcome: GrammarOutcome): string {
  const fit = outcome.kind === 'weights' ? outcome.fit : undefined;
  if (!fit) return formatLearningTime(outcome);
  const sampleLoss = getSampleReport(outcome)?.loss;
  const [lossText, likelihoodText] = [
    `Loss ${formatLoss(fit.loss)}`,
    `log likelihood ${formatLoss(fit.logLikelihood)}`,
  ];
  const metrics =
    sampleLoss === undefined
      ? [lossText, likelihoodText]
      : [`${lossText} on the language, ${formatLoss(sampleLoss)} on the sample`, `${likelihoodText} of the sample`];
  if (fit.penalty > 0) metrics.push(`penalty ${formatLoss(fit.penalty)}`);
  if (fit.iterations > 0) {
    metrics.push(formatCount(fit.iterations, 'iteration') + (fit.converged ? '' : ', without converging'));
  }
  return metrics.join(' · ');
}

/** Lists the misclassified words that follow the first of each kind, which the summary names. */
export function formatFurtherErrors({ overgeneralised, undergeneralised }: AcceptorOutcome): string[] {
  const formatErrors = (verb: string, words: readonly Word[]): string[] =>
    words.length > 1
      ? [`The next shortest that it wrongly ${verb}: ${formatList(words.slice(1).map(formatAcceptorWord))}.`]
      : [];
  return [...formatErrors('accepts', overgeneralised), ...formatErrors('rejects', undergeneralised)];
}

/** States how the probabilities were obtained, and where they or an archived verdict need qualification. */
export function listEvaluationNotes(
  outcome: GrammarOutcome,
  settings: SettingValues,
  evaluations: readonly InputEvaluation[],
): string[] {
  const sampleCount = evaluations.at(0)?.sampleCount;
  const wasJudgedByWinners =
    hasVariableData(evaluations) && !outcome.distributionFit && !(outcome.kind === 'weights' && outcome.fit);
  return [
    sampleCount === undefined ? '' : `Probabilities are estimated from ${formatCount(sampleCount, 'sample')}.`,
    lacksUnflooredWeights(outcome, settings)
      ? 'They are approximate: the archive lacks how far below 0 a floored weight was.'
      : '',
    wasJudgedByWinners
      ? `It was archived as a ${outcome.success ? 'success' : 'failure'} by an earlier rule, which judged only the winners without noise.`
      : '',
  ].filter(Boolean);
}

/** Returns the lines that follow the summary where there is no figure or word list to show them. */
function formatOutcomeDetails({ run: { outcome, condition }, evaluations }: EvaluatedRun): string[] {
  if (outcome.kind === 'acceptor') {
    const mergeLines = outcome.merges.map(
      ({ direction, treeStates, mergedStates }) =>
        `The ${direction === 'forward' ? 'prefix' : 'suffix'} tree's ${formatCount(treeStates, 'state')} merged into ${formatInteger(mergedStates)}.`,
    );
    return [describeThreshold(outcome), ...formatFurtherErrors(outcome), ...mergeLines];
  }
  if (!hasGrammar(outcome)) return [];
  return [
    describeCriteria(evaluations),
    formatOutcomeMetrics(outcome),
    listEvaluationNotes(outcome, condition.settings, evaluations).join(' '),
  ];
}

const RESULT_PREDICATES: Readonly<Record<RunLabelKind, string>> = {
  learned: 'succeeded',
  correct: 'succeeded',
  consistent: 'is consistent with its list',
  failed: 'failed',
  conflict: 'failed',
  winners: 'has every winner right',
  fit: 'on variable data',
  none: 'has no result',
};

export function formatRunOverview(evaluatedRun: EvaluatedRun): string {
  const { run, evaluations } = evaluatedRun;
  const { id, condition, seed, outcome, tags, note } = run;
  const { kind } = getRunLabel({ outcome, condition, hasVariableData: hasVariableData(evaluations) });
  const constraintSetSuffix = condition.constraintSet === null ? '' : ` under ${condition.constraintSet}`;
  const lines = [
    `Run ${abbreviateId(id)} ${RESULT_PREDICATES[kind]}: ${formatLearnerLabel(condition)} on ${condition.language}${constraintSetSuffix}, seed ${seed}`,
    summarizeOutcome(outcome, evaluations),
    ...formatOutcomeDetails(evaluatedRun),
    tags.length > 0 ? `Tags: ${tags.join(', ')}` : '',
    note && `Note: ${note}`,
  ];
  return lines.filter(Boolean).join('\n');
}

/** Formats a weight or ranking value with `digitCount` decimal places, and a stratum with none. */
export const formatConstraintValue = (value: number, unit: string, digitCount: number): string =>
  formatDecimal(value, unit === 'stratum' ? 0 : digitCount);

/** Builds a table of the constraints and their values, strongest first, for one grammar or for two. */
export function buildConstraintValuesTable(grammars: readonly NamedGrammar[], digitCount = 2): TableBlock {
  const isComparison = grammars.length > 1;
  const [firstEntries, secondEntries = []] = grammars.map(({ outcome, constraints }) => {
    const { unit, values } = getConstraintValues(outcome);
    return getConstraintOrder(getOutcomeGrammar(outcome)).map(
      (index) =>
        [
          constraints[index],
          { text: formatConstraintValue(values[index], unit, digitCount), value: values[index], kind: 'number' },
        ] as const,
    );
  });
  const units = grammars.map(
    ({ outcome }, index) => (isComparison ? `${'AB'[index]}: ` : '') + getConstraintValues(outcome).unit,
  );
  return {
    caption: isComparison ? 'The grammars' : 'The grammar',
    columns: [createColumn('left'), ...grammars.map(() => createColumn('right'))],
    head: [['constraint', ...units]],
    body: alignByName(firstEntries, secondEntries).map(({ name, sides }) => [
      createConstraintCell(name),
      ...grammars.map((_, index) => sides[index] ?? ''),
    ]),
  };
}

/** Returns " (20 of 62)" if a table is truncated to `maxCount` of `count` items, and '' otherwise. */
export const formatTruncation = (count: number, maxCount: number): string =>
  count > maxCount ? ` (${formatInteger(maxCount)} of ${formatInteger(count)})` : '';

const INCORRECT_INPUT_COLUMNS: readonly ColumnDefinition<readonly [InputEvaluation, ObservedForm]>[] = [
  { title: 'input', getValue: ([{ input }]) => input, kind: 'form' },
  { title: 'observed', getValue: ([, { form }]) => form, kind: 'form' },
  { title: 'share', getValue: ([, { proportion }]) => proportion, kind: 'number', digits: TERMINAL_DIGIT_COUNT },
  { title: 'probability', getValue: ([, form]) => form.probability, kind: 'number', digits: TERMINAL_DIGIT_COUNT },
  { title: 'best candidate', getValue: ([{ winner }]) => winner.parse, kind: 'form' },
];

export const PREDICTION_COLUMNS: readonly ColumnDefinition<FormPrediction>[] = [
  { title: 'input', getValue: ({ input }) => input, kind: 'form' },
  { title: 'form', getValue: formatPredictedForm, kind: 'form' },
  { title: 'observed', getValue: ({ observed }) => observed, kind: 'number', digits: TERMINAL_DIGIT_COUNT },
  { title: 'predicted', getValue: ({ predicted }) => predicted, kind: 'number', digits: TERMINAL_DIGIT_COUNT },
  {
    title: 'error',
    getValue: ({ observed, predicted }) => predicted - observed,
    kind: 'number',
    digits: TERMINAL_DIGIT_COUNT,
  },
];

/** Builds the table of predicted against observed proportions, for `evaluations` that have `predictions`. */
export function buildPredictionTable(evaluations: readonly InputEvaluation[], maxRowCount = Infinity): TableBlock {
  const computeError = ({ observed, predicted }: FormPrediction): number => Math.abs(predicted - observed);
  const forms = listFittedForms(getEvaluatedDistribution(evaluations)).sort(
    (a, b) => computeError(b) - computeError(a),
  );
  const caption = `Predicted against observed, largest errors first${formatTruncation(forms.length, maxRowCount)}`;
  return buildTable(caption, PREDICTION_COLUMNS, forms.slice(0, maxRowCount));
}

export function buildRunBlocks(evaluatedRun: EvaluatedRun): Block[] {
  const { outcome, condition } = evaluatedRun.run;
  const blocks: Block[] = [formatRunOverview(evaluatedRun), ...buildAddedWordBlocks(outcome)];
  if (outcome.kind === 'acceptor') return [...blocks, ...buildForbiddenBlocks(outcome)];
  if (!hasGrammar(outcome)) return blocks;
  blocks.push(buildConstraintValuesTable([{ outcome, constraints: condition.constraints }], TERMINAL_DIGIT_COUNT));
  const { evaluations } = evaluatedRun;
  if (hasVariableData(evaluations)) return [...blocks, buildPredictionTable(evaluations, MAX_LISTED_INPUT_COUNT)];
  // Wrong winners come first, since an input that is only improbable is the lesser fault.
  const incorrectInputs = evaluations
    .filter(({ isCorrect }) => !isCorrect)
    .sort((a, b) => Number(a.hasCorrectWinner) - Number(b.hasCorrectWinner));
  if (incorrectInputs.length === 0) return blocks;
  const rows = incorrectInputs
    .slice(0, MAX_LISTED_INPUT_COUNT)
    .flatMap((evaluation) => evaluation.observed.map((form) => [evaluation, form] as const));
  const title = incorrectInputs[0].hasCorrectWinner ? 'Where the probability is too low' : 'Where it is wrong';
  const caption = `${title}${formatTruncation(incorrectInputs.length, MAX_LISTED_INPUT_COUNT)}`;
  return [...blocks, buildTable(caption, INCORRECT_INPUT_COLUMNS, rows)];
}

/** The result of executing an archived run again. */
export interface RunRepetition {
  readonly run: { readonly id: string };
  readonly identical: boolean;
  readonly differences: readonly { readonly field: string; readonly archived: unknown; readonly now: unknown }[];
  readonly versions: { readonly archived: string; readonly now: string };
}

export function formatRunRepetition({ run, identical, differences, versions }: RunRepetition): string {
  if (identical) return `Run ${abbreviateId(run.id)} came out exactly as archived.`;
  return [
    `Run ${abbreviateId(run.id)} differs from the archive. It was archived by Ictus ${versions.archived}, and this is ${versions.now}.`,
    ...differences.map(
      ({ field, archived, now }) =>
        `${field}\n  archived: ${JSON.stringify(archived)}\n  now:      ${JSON.stringify(now)}`,
    ),
  ].join('\n');
}

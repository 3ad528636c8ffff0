/** The probabilities that a run's grammar assigns to any tableaux or words, and their fit to the data there. */
import type { ConstraintSet } from '../../../grammar/constraints/constraint-set.ts';
import { EMPTY_ROOT } from '../../../grammar/lattice/lattice.ts';
import { Likelihood } from '../../../grammar/maxent/likelihood.ts';
import { findUnparsableForms, type Problem } from '../../../grammar/problem.ts';
import { resolveConstraintList } from '../../../languages/constraint-names.ts';
import {
  buildProblem,
  countWeightLevels,
  getConstraintNames,
  listDisabledConstraints,
  listForms,
  normalizeForms,
  type ProblemOptions,
} from '../../../languages/conversions.ts';
import type { Language } from '../../../languages/language.ts';
import { drawRunSample } from '../../../languages/sampling/run-sample.ts';
import { buildSampleProblem } from '../../../languages/sampling/sample-problem.ts';
import { resolveShapeRange } from '../../../languages/shape-range.ts';
import { computeRSquared } from '../../../learners/distribution/distribution-fit.ts';
import { computeOutputDistribution, type FormPrediction } from '../../../learners/distribution/output-distribution.ts';
import {
  getOutputModel,
  isSampledModel,
  lacksUnflooredWeights,
  type OutputModel,
} from '../../../learners/distribution/output-model.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../../../learners/outcome.ts';
import type { SettingValues } from '../../../learners/setting-fields.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { parseShape, stripInputDelimiters } from '../../../prosody/word.ts';
import { formatCount, formatList } from '../../../text/format-text.ts';
import { addErrorContext, InputError } from '../../../text/input-error.ts';
import { buildTableauPredictionProblem, buildWordPredictionProblem, matchConstraints } from './prediction-data.ts';

/** A run's grammar, with the data on which it was trained. */
export interface TrainedGrammar {
  readonly language: Language;
  readonly options: ProblemOptions;
  readonly outcome: GrammarOutcome;
  readonly settings: SettingValues;
}

export interface PredictionTarget {
  /** Defaults to the training language. */
  readonly language?: Language;
  readonly shapes?: string;
  /** Defines the grammar's constraints for words. Defaults to the run's set, if it has one. */
  readonly constraintSet?: ConstraintSet;
  readonly without?: readonly string[];
  readonly samples?: number;
  readonly seed?: number;
}

export interface PredictedForm extends FormPrediction {
  /** Whether any form of its input has a frequency. Otherwise `observed` is meaningless. */
  readonly hasData: boolean;
  /** Whether the training data have an input of this name. */
  readonly isTrainingInput: boolean;
  /** frequency × ln(predicted). Null for −∞. */
  readonly logLikelihood: number | null;
}

/** The fit to the inputs of one subset that have data. */
export interface PredictionScore {
  readonly subset: 'all' | 'training' | 'new';
  readonly inputCount: number;
  readonly sampleSize: number;
  /** Null for −∞. */
  readonly logLikelihood: number | null;
  readonly rSquared: number | null;
  /** The mean over inputs of the total variation distance. Unlike a mean over forms, improbable forms do not dilute it. */
  readonly meanDistance: number;
}

export interface PredictionReport {
  readonly languageName: string;
  /** Null if the probabilities are exact. */
  readonly sampleCount: number | null;
  /** Grouped by input, in descending order of probability. */
  readonly forms: readonly PredictedForm[];
  /** Empty if there are no data. */
  readonly scores: readonly PredictionScore[];
  readonly warnings: readonly string[];
}

/** Returns the problem to predict, and the names of the constraints in its source that the grammar lacks. */
function buildTargetProblem(
  trained: TrainedGrammar,
  trainingProblem: Problem,
  target: PredictionTarget,
): { problem: Problem; extraNames: string[] } {
  const { language = trained.language, shapes } = target;
  const grammarNames = { names: trainingProblem.constraints, abbreviations: trained.language.abbreviations };
  const disabledNames = listDisabledConstraints(trained.language, trained.options);
  const listExtraNames = (names: readonly string[], columnIndices: readonly number[]): string[] =>
    names.filter((name, index) => !columnIndices.includes(index) && !disabledNames.includes(name));
  const isTrainingData = target.language === undefined && shapes === undefined;

  if (language.tableaux && !target.constraintSet) {
    if (shapes !== undefined) {
      throw new InputError(`${language.name} has its own tableaux, so other shapes require a constraint set.`, {
        setting: 'shapes',
      });
    }
    const sourceNames = getConstraintNames(language, trained.options.constraints);
    const columnIndices = matchConstraints(grammarNames, sourceNames, language.name);
    const problem = buildTableauPredictionProblem(language.tableaux, columnIndices);
    return {
      problem: isTrainingData ? applyTrainingFrequencies(problem, trainingProblem) : problem,
      extraNames: listExtraNames(sourceNames.names, columnIndices),
    };
  }

  if (trained.language.tableaux && !target.constraintSet) {
    throw new InputError(
      `The grammar's constraints are columns of ${trained.language.name}, and ${language.name} has no violations. Use tableaux, or a constraint set that defines the same names.`,
      { setting: 'constraints' },
    );
  }
  const sourceSet = target.constraintSet ?? trained.options.constraints;
  const names = sourceSet.constraints.map(({ name }) => name);
  const columnIndices = addErrorContext({ setting: 'constraints' }, () =>
    matchConstraints(grammarNames, { names }, `The constraint set ${sourceSet.name}`),
  );
  const constraintSet = { ...sourceSet, constraints: columnIndices.map((index) => sourceSet.constraints[index]) };
  const problem = addErrorContext({ setting: shapes === undefined ? 'language' : 'shapes' }, () => {
    const data = isTrainingData
      ? trainingProblem.inputs.flatMap(({ observed }) => observed)
      : listForms(language, shapes).filter(({ frequency }) => frequency > 0);
    const extraShapes = shapes === undefined ? [] : resolveShapeRange(shapes, countLanguageWeightLevels(language));
    return buildWordPredictionProblem(
      constraintSet,
      normalizeForms(data),
      extraShapes,
      getOutcomeGrammar(trained.outcome),
    );
  });
  return { problem, extraNames: listExtraNames(names, columnIndices) };
}

const countLanguageWeightLevels = (language: Language): number =>
  Math.max(2, countWeightLevels(listForms(language).map(({ form }) => parseShape(form))));

/** Restricts `problem` to the inputs of `trainingProblem`, with the frequencies that the run was given. */
function applyTrainingFrequencies(problem: Problem, trainingProblem: Problem): Problem {
  const trainingInputs = new Map(trainingProblem.inputs.map((input) => [input.name, input]));
  const inputs = problem.inputs.flatMap((input) => {
    const trainingInput = trainingInputs.get(input.name);
    if (!trainingInput) return [];
    const frequencyByForm = new Map(trainingInput.observed.map(({ form, frequency }) => [form, frequency]));
    const observed = input.observed.map((datum) => ({ ...datum, frequency: frequencyByForm.get(datum.form) ?? 0 }));
    return [{ ...input, observed }];
  });
  return { ...problem, inputs };
}

/** Sets the violations of `constraintIndices` to 0, which disables them in every model. */
function clearViolations(problem: Problem, constraintIndices: readonly number[]): Problem {
  const { lattice } = problem;
  const violations = lattice.violations.map((count, index) =>
    constraintIndices.includes(index % lattice.constraintCount) ? 0 : count,
  );
  return { ...problem, lattice: { ...lattice, violations } };
}

/**
 * Returns the log probability of each form with a frequency, keyed by input index and form. Under MaxEnt it is finite
 * even where the probability underflows to 0. The map is empty for any other model.
 */
function computeExactLogProbabilities({ lattice, inputs }: Problem, model: OutputModel): Map<string, number> {
  const events = inputs.flatMap((input, inputIndex) =>
    input.observed
      .filter(({ root, frequency }) => frequency > 0 && root !== EMPTY_ROOT)
      .map(({ form, root }) => ({
        key: `${inputIndex} ${form}`,
        chosenRoot: root,
        candidateRoot: input.root,
        count: 1,
      })),
  );
  if (model.model !== 'maxent' || isSampledModel(model) || events.length === 0) return new Map();
  const likelihood = new Likelihood(lattice, events);
  likelihood.computeLogLikelihood(new Float64Array(model.weights), new Float64Array(model.weights.length));
  return new Map(events.map(({ key }, eventIndex) => [key, likelihood.getLogProbability(eventIndex)]));
}

function scoreInputs(subset: PredictionScore['subset'], predictions: readonly PredictedForm[][]): PredictionScore {
  const forms = predictions.flat();
  const logLikelihood = sumValues(forms.map((form) => form.logLikelihood ?? -Infinity));
  return {
    subset,
    inputCount: predictions.length,
    sampleSize: sumValues(forms.map(({ frequency }) => frequency)),
    logLikelihood: Number.isFinite(logLikelihood) ? logLikelihood : null,
    rSquared: computeRSquared(forms),
    meanDistance:
      sumValues(forms.map(({ observed, predicted }) => Math.abs(predicted - observed))) / (2 * predictions.length),
  };
}

function listScores(predictions: readonly PredictedForm[][]): PredictionScore[] {
  const scoredInputs = predictions.filter((forms) => forms.at(0)?.hasData);
  const inputsBySubset = Map.groupBy(scoredInputs, ([form]) => (form.isTrainingInput ? 'training' : 'new'));
  const scores = Array.from(inputsBySubset, ([subset, inputs]) => scoreInputs(subset, inputs));
  return scores.length > 1 ? [scoreInputs('all', scoredInputs), ...scores] : scores;
}

const formatMappings = (forms: readonly Pick<FormPrediction, 'input' | 'form'>[]): string =>
  formatList(
    forms.map(({ input, form }) => `${input} → ${form}`),
    3,
  );

function listFormWarnings(problem: Problem, forms: readonly PredictedForm[], sampleCount: number | null): string[] {
  const impossibleForms = forms.filter(({ logLikelihood }) => logLikelihood === null);
  const unparsableForms = findUnparsableForms(problem);
  const pooledCount = forms.filter(({ form }) => form === null).length;
  const probabilityText = sampleCount === null ? 'probability 0' : 'an estimated probability of 0';
  return [
    impossibleForms.length > 0 &&
      `The log likelihood is −∞, because ${formatCount(impossibleForms.length, 'observed form has', 'observed forms have')} ${probabilityText}: ${formatMappings(impossibleForms)}.`,
    unparsableForms.length > 0 && `No candidate has the form in ${formatMappings(unparsableForms)}.`,
    pooledCount > 0 &&
      `For the longest words (${formatCount(pooledCount, 'input')}), the forms that are neither observed nor optimal are pooled.`,
  ].filter((warning) => warning !== false);
}

export function buildPredictionReport(trained: TrainedGrammar, target: PredictionTarget): PredictionReport {
  const { outcome, settings } = trained;
  const trainingProblem = buildProblem(trained.language, trained.options);
  const { constraints } = trainingProblem;
  const disabledNames = addErrorContext({ setting: 'without' }, () =>
    resolveConstraintList({ names: constraints, abbreviations: trained.language.abbreviations }, target.without ?? []),
  );
  const { problem: fullProblem, extraNames } = buildTargetProblem(trained, trainingProblem, target);
  const problem = clearViolations(
    fullProblem,
    disabledNames.map((name) => constraints.indexOf(name)),
  );
  const model = getOutputModel(outcome, settings);
  const { sampleCount, predictions } = computeOutputDistribution(problem, model, target.samples, target.seed);
  const logProbabilities = computeExactLogProbabilities(problem, model);
  const sample = drawRunSample(trained.language, trained.options);
  const { inputs: heardInputs } = sample ? buildSampleProblem(trainingProblem, sample) : trainingProblem;
  const trainingNames = new Set(
    heardInputs.filter(({ observed }) => observed.length > 0).map(({ name }) => stripInputDelimiters(name)),
  );
  const formsByInput = predictions.map((inputForms, inputIndex) => {
    const hasData = inputForms.some(({ frequency }) => frequency > 0);
    const isTrainingInput = trainingNames.has(stripInputDelimiters(problem.inputs[inputIndex].name));
    return inputForms
      .map((prediction): PredictedForm => {
        const { form, frequency, predicted } = prediction;
        const logProbability = logProbabilities.get(`${inputIndex} ${form}`) ?? Math.log(predicted);
        const logLikelihood = frequency > 0 ? frequency * logProbability : 0;
        return {
          ...prediction,
          hasData,
          isTrainingInput,
          logLikelihood: Number.isFinite(logLikelihood) ? logLikelihood : null,
        };
      })
      .sort((a, b) => b.predicted - a.predicted);
  });
  const forms = formsByInput.flat();
  const hasUnrankedConstraints =
    model.model === 'ranking' && 'strata' in outcome && outcome.strata.length < constraints.length;
  const warnings = [
    sample !== undefined && 'The run learned from a sample, so its training inputs are those that it heard.',
    trained.options.generations !== undefined &&
      "The chain's last sample is not archived, so every input of its language counts as a training input.",
    extraNames.length > 0 && `The grammar lacks ${formatList(extraNames, 10)}, whose violations are ignored.`,
    disabledNames.length > 0 &&
      `The grammar is evaluated without ${formatList(disabledNames, 10)}, and is not refitted.`,
    hasUnrankedConstraints &&
      'The constraints of a stratum are evaluated in their listed order. Another order may predict other forms.',
    lacksUnflooredWeights(outcome, settings) &&
      'The probabilities are approximate: the archive lacks how far below 0 a floored weight was.',
  ].filter((warning) => warning !== false);
  return {
    languageName: (target.language ?? trained.language).name,
    sampleCount,
    forms,
    scores: listScores(formsByInput),
    warnings: [...warnings, ...listFormWarnings(problem, forms, sampleCount)],
  };
}

/** One sampled run: draws the sample, lets the learner see only that, and judges the result on the language. */
import type { Acceptor } from '../../automata/acceptor.ts';
import { createPathCounter } from '../../automata/path-counts.ts';
import type { Datum, Problem } from '../../grammar/problem.ts';
import { normalizeForms, type ProblemOptions } from '../../languages/conversions.ts';
import type { LanguageData } from '../../languages/language.ts';
import { splitFormIntoSymbols } from '../../languages/sample.ts';
import {
  createSampleRandom,
  drawSample,
  selectMostFrequentForms,
  type SampleSize,
  type TokenSample,
} from '../../languages/sampling/draw-sample.ts';
import { buildAutomatonTarget, buildDrawnWordSample, reduceFormWeights } from '../../languages/sampling/run-sample.ts';
import { buildSampleProblem } from '../../languages/sampling/sample-problem.ts';
import { buildLanguageTeacher, type TableTeacher } from '../../languages/sampling/teacher.ts';
import { Random } from '../../numerics/random.ts';
import { listAllSyllables, formatSyllable, WEIGHT_LETTERS } from '../../prosody/syllable.ts';
import { formatShape, parseShape } from '../../prosody/word.ts';
import { InputError } from '../../text/input-error.ts';
import type { Learner, RunObserver } from '../learner.ts';
import { CriterionTracker, hasFreeVariation } from '../online/convergence.ts';
import { evaluateOutcome } from '../online/evaluate-outcome.ts';
import { hasGrammar } from '../outcome.ts';
import type { SettingValues } from '../setting-fields.ts';
import { solverLearner } from '../solver/learner.ts';
import { judgeOutcome } from './judge-outcome.ts';
import { buildSampleReport, classifyExposure, type SampledOutcome, type WrongInput } from './sample-report.ts';

export type SampledRun = (runSeed: number, observer: RunObserver) => SampledOutcome;

interface SampledCondition {
  readonly language: LanguageData;
  readonly options: ProblemOptions & SampleSize;
  readonly learner: Learner;
  readonly settings: SettingValues;
}

const listWrongInputs = (teacher: TableTeacher, sample: TokenSample, names: readonly string[]): WrongInput[] => {
  const wrongNames = new Set(names);
  return teacher.inputs.flatMap(({ name }, inputIndex) =>
    wrongNames.has(name)
      ? [{ name, exposure: classifyExposure(teacher.formsByInput[inputIndex], sample.formsByInput[inputIndex]) }]
      : [],
  );
};

/** `targetProblem` is the problem of the whole language. Every form in it must have a candidate. */
export function createSampledGrammarRun(
  { language, options, learner, settings }: SampledCondition,
  targetProblem: Problem,
): SampledRun {
  const isSolver = learner === solverLearner;
  const teacher = buildLanguageTeacher(language, options);
  const isCategorical = !hasFreeVariation(targetProblem);
  if (isSolver && !isCategorical)
    throw new InputError('The solver requires one winner for each input, but the language has variation.');
  return (runSeed, observer) => {
    const sample = drawSample(teacher, options, createSampleRandom(runSeed));
    let criterion: CriterionTracker | undefined;
    const recordCheck: RunObserver['recordCheck'] = (exampleCount, buildOutcome) =>
      (criterion ??= new CriterionTracker()).recordCheck(
        exampleCount,
        evaluateOutcome(targetProblem, buildOutcome()).success,
      );
    const learnedOutcome = learner.learn(
      buildSampleProblem(targetProblem, isSolver ? selectMostFrequentForms(sample) : sample),
      settings,
      new Random(runSeed),
      {
        ...observer,
        recordPoint: (time, loss, values) => observer.recordPoint(time, loss, values),
        recordCheck: isCategorical ? recordCheck : undefined,
      },
    );
    if (!hasGrammar(learnedOutcome)) {
      const conflictingNames = learnedOutcome.kind === 'conflict' ? learnedOutcome.wrong : [];
      const report = buildSampleReport(teacher, sample, listWrongInputs(teacher, sample, conflictingNames));
      return { ...learnedOutcome, sample: report };
    }
    const outcome = judgeOutcome(targetProblem, learnedOutcome, settings);
    return {
      ...outcome,
      dataToCriterion: criterion?.dataToCriterion,
      sample: {
        ...buildSampleReport(teacher, sample, listWrongInputs(teacher, sample, outcome.wrong)),
        loss: learnedOutcome.kind === 'weights' ? learnedOutcome.fit?.loss : undefined,
      },
    };
  };
}

const SYLLABLE_SYMBOLS = listAllSyllables(WEIGHT_LETTERS.length).map(formatSyllable);

const getShapeName = ({ form }: Datum): string => formatShape(parseShape(form));

/** Returns a function that tests whether the deterministic `acceptor` accepts `forms` of one shape, and no other. */
function createShapeTest(acceptor: Acceptor): (forms: readonly Datum[]) => boolean {
  const countShapeForms = createPathCounter(acceptor, Array.from(WEIGHT_LETTERS), (symbol) => symbol[0]);
  const countFormPaths = createPathCounter(acceptor, SYLLABLE_SYMBOLS, (symbol) => symbol);
  const isAccepted = ({ form }: Datum): boolean =>
    countFormPaths(Int32Array.from(splitFormIntoSymbols(form), (symbol) => SYLLABLE_SYMBOLS.indexOf(symbol))) > 0;
  return (forms) =>
    countShapeForms(new Int32Array(parseShape(forms[0].form))) === forms.length && forms.every(isAccepted);
}

/** The inputs that differ only in weights that the language's acceptor lacks are one shape for an automaton learner. */
export function createSampledAutomatonRun({ language, options, learner, settings }: SampledCondition): SampledRun {
  const teacher = buildLanguageTeacher(language, options);
  const target = buildAutomatonTarget(language, options.shapes);
  const reduceForms = (forms: readonly Datum[]): Datum[] =>
    normalizeForms(forms.map(({ form, frequency }) => ({ form: reduceFormWeights(language, form), frequency })));
  const groupByShape = ({ formsByInput }: Pick<TokenSample, 'formsByInput'>): Map<string, Datum[]> =>
    Map.groupBy(reduceForms(formsByInput.flat()), getShapeName);
  const trueFormsByShape = groupByShape(teacher);
  const inputs = teacher.inputs.flatMap(({ name }, inputIndex) =>
    reduceForms(teacher.formsByInput[inputIndex].slice(0, 1)).map((datum) => ({
      name,
      shapeName: getShapeName(datum),
    })),
  );
  return (runSeed, observer) => {
    const sample = drawSample(teacher, options, createSampleRandom(runSeed));
    const outcome = learner.learn(
      buildDrawnWordSample(language, sample, target),
      settings,
      new Random(runSeed),
      observer,
    );
    if (outcome.kind !== 'acceptor' || outcome.success)
      return { ...outcome, sample: buildSampleReport(teacher, sample, []) };
    const isShapeCorrect = createShapeTest(outcome.acceptor);
    const heardFormsByShape = groupByShape(sample);
    const wrongInputs = inputs.flatMap(({ name, shapeName }) => {
      const trueForms = trueFormsByShape.get(shapeName) ?? [];
      if (isShapeCorrect(trueForms)) return [];
      return [{ name, exposure: classifyExposure(trueForms, heardFormsByShape.get(shapeName) ?? []) }];
    });
    return { ...outcome, sample: buildSampleReport(teacher, sample, wrongInputs) };
  };
}

/** How one family of learners takes part in a chain: what it learns from a sample, and what it then produces. */
import type { Grammar } from '../../../grammar/grammar.ts';
import { getBaseLattice } from '../../../grammar/lattice/builder.ts';
import type { Lattice } from '../../../grammar/lattice/lattice.ts';
import type { Datum, Problem } from '../../../grammar/problem.ts';
import { createFormGenerator } from '../../../languages/acceptor-forms.ts';
import { normalizeForms, type ProblemOverrides } from '../../../languages/conversions.ts';
import { assignUniformFrequencies } from '../../../languages/grammar-forms.ts';
import type { LanguageData } from '../../../languages/language.ts';
import type { TokenSample } from '../../../languages/sampling/draw-sample.ts';
import { buildAutomatonTarget, buildDrawnWordSample } from '../../../languages/sampling/run-sample.ts';
import { buildSampleProblem } from '../../../languages/sampling/sample-problem.ts';
import { createTableTeacher, type TableTeacher, type Teacher } from '../../../languages/sampling/teacher.ts';
import { getOutputModel, type OutputModel } from '../../../learners/distribution/output-model.ts';
import type { Learner, RunObserver } from '../../../learners/learner.ts';
import { getOutcomeGrammar, hasGrammar, type GrammarOutcome, type Outcome } from '../../../learners/outcome.ts';
import { judgeOutcome } from '../../../learners/sampling/judge-outcome.ts';
import type { SettingValues } from '../../../learners/setting-fields.ts';
import { memoizeByIdentity } from '../../../numerics/memoize.ts';
import type { Random } from '../../../numerics/random.ts';
import { WEIGHT_LETTERS } from '../../../prosody/syllable.ts';
import { formatForm } from '../../../prosody/word.ts';
import { InputError } from '../../../text/input-error.ts';
import type { Acceptor } from '../../../automata/acceptor.ts';
import type { AcceptorOutcome } from '../../../learners/automata/outcome.ts';
import { computeFormProbabilities, type FormProbabilities } from './form-probabilities.ts';
import { GrammarOutput } from './grammar-output.ts';
import type { TeacherModel, Winners } from './history.ts';
import type { StartPattern } from './report.ts';

export interface ChainSetup {
  readonly language: LanguageData;
  readonly overrides: ProblemOverrides;
  /** The start language, which teaches generation 1. Its input frequencies hold for every generation. */
  readonly languageTeacher: TableTeacher;
  readonly learner: Learner;
  readonly settings: SettingValues;
}

/** One generation's result. `outcome` is not yet judged on the start language. */
export interface Generation {
  readonly outcome: Outcome;
  readonly model: TeacherModel;
  readonly winners: Winners;
}

/** Each method receives only outcomes and models that `learnGeneration` of the same family returned. */
export interface Transmission {
  learnGeneration(sample: TokenSample, random: Random, observer: RunObserver): Generation;
  /** Returns undefined if `model` has no form for any input that can be drawn. */
  createTeacher(model: TeacherModel, random: Random): Teacher | undefined;
  judgeOnStartLanguage(outcome: Outcome): Outcome;
  computeProbabilities(outcome: Outcome): FormProbabilities;
}

function listMostFrequentForms(forms: readonly Datum[]): Datum[] {
  const maxFrequency = forms.reduce((maximum, { frequency }) => Math.max(maximum, frequency), 0);
  return forms.filter(({ frequency }) => frequency === maxFrequency);
}

/** An acceptor has no frequencies, so for an automaton learner every form of the language is a winner. */
export function buildStartPattern({ languageTeacher, learner }: ChainSetup): StartPattern {
  const selectWinners = learner.inputKind === 'sample' ? normalizeForms : listMostFrequentForms;
  return {
    inputNames: languageTeacher.inputs.map(({ name }) => name),
    winners: languageTeacher.formsByInput.map((forms) =>
      selectWinners(forms)
        .map(({ form }) => form)
        .sort(),
    ),
  };
}

/** The languages of a suite have the same inputs and base lattice. */
const outputCache = new WeakMap<Lattice, GrammarOutput>();

/** `languageProblem` has the inputs of the language's teacher, in the same order. */
export function createGrammarTransmission(setup: ChainSetup, languageProblem: Problem): Transmission {
  const { languageTeacher, learner, settings } = setup;
  const startWinners = buildStartPattern(setup).winners;
  const problem = { ...languageProblem, lattice: getBaseLattice(languageProblem.lattice) };
  const output = outputCache.getOrInsertComputed(problem.lattice, () => new GrammarOutput(problem));

  /** As in the criterion for a run, any of an input's equally frequent forms is a correct winner. */
  const findWinners = (grammar: Grammar): Winners =>
    output.findWinners(grammar).map((forms, inputIndex) => {
      const startForms = startWinners[inputIndex];
      if (forms.length === 1 && forms[0] === startForms[0]) return startForms;
      return startForms.length === 0 || forms.every((form) => startForms.includes(form)) ? startForms : forms;
    });

  return {
    learnGeneration(sample, random, observer) {
      const sampleProblem = { ...buildSampleProblem(languageProblem, sample), hasCoarseTolerance: true };
      const outcome = learner.learn(sampleProblem, settings, random, observer);
      if (!hasGrammar(outcome)) throw new InputError(`The learner ${learner.name} found no grammar for its sample.`);
      return { outcome, model: getOutputModel(outcome, settings), winners: findWinners(getOutcomeGrammar(outcome)) };
    },
    createTeacher: (model, random) => ({
      inputs: languageTeacher.inputs,
      drawForm: output.createFormSampler(model as OutputModel, random),
    }),
    judgeOnStartLanguage: (outcome) => judgeOutcome(languageProblem, outcome as GrammarOutcome, settings),
    computeProbabilities: (outcome) =>
      computeFormProbabilities(problem, getOutputModel(outcome as GrammarOutcome, settings)),
  };
}

/** An acceptor produces each of the forms that it accepts for an input with equal probability. */
export function createAcceptorTransmission(setup: ChainSetup): Transmission {
  const { language, overrides, languageTeacher, learner, settings } = setup;
  const target = buildAutomatonTarget(language, overrides.shapes);
  const weightLevelCount = (language.acceptor && language.levels) ?? WEIGHT_LETTERS.length;

  const listAcceptedForms = memoizeByIdentity((acceptor: Acceptor): Winners => {
    const generateForms = createFormGenerator(acceptor, weightLevelCount);
    return languageTeacher.inputs.map(({ shape }, inputIndex) =>
      shape && languageTeacher.formsByInput[inputIndex].length > 0 ? generateForms(shape).map(formatForm).sort() : [],
    );
  });

  return {
    learnGeneration(sample, random, observer) {
      const outcome = learner.learn(buildDrawnWordSample(language, sample, target), settings, random, observer);
      if (outcome.kind !== 'acceptor')
        throw new InputError(`The learner ${learner.name} found no acceptor for its sample.`);
      const { acceptor } = outcome;
      return { outcome, model: { model: 'acceptor', acceptor }, winners: listAcceptedForms(acceptor) };
    },
    createTeacher(model) {
      const winners = listAcceptedForms((model as Extract<TeacherModel, { model: 'acceptor' }>).acceptor);
      const inputs = languageTeacher.inputs.map((input, inputIndex) =>
        winners[inputIndex].length > 0 ? input : { ...input, frequency: 0 },
      );
      if (inputs.every(({ frequency }) => frequency === 0)) return undefined;
      return createTableTeacher(inputs, winners.map(assignUniformFrequencies));
    },
    // The learner has evaluated its acceptor against `target`.
    judgeOnStartLanguage: (outcome) => outcome,
    computeProbabilities: (outcome) =>
      listAcceptedForms((outcome as AcceptorOutcome).acceptor).map((forms) =>
        forms.map((form) => [form, 1 / forms.length]),
      ),
  };
}

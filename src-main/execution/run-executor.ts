/** Prepares a condition's training data once, and returns the function that executes each of its runs. */
import { learnWithVerification } from '../analysis/patterns/verification.ts';
import { findUnparsableForms, type Problem } from '../grammar/problem.ts';
import type { NoOutcome, Outcome } from '../learners/outcome.ts';
import { getLearner } from '../learners/registry.ts';
import { createSampledAutomatonRun, createSampledGrammarRun } from '../learners/sampling/learn-from-sample.ts';
import { validateInput } from '../learners/setting-fields.ts';
import { Random } from '../numerics/random.ts';
import { formatList } from '../text/format-text.ts';
import { catchInputError } from '../text/input-error.ts';
import type { RunExecutor } from './execute-batch.ts';
import {
  buildConditionSample,
  getConditionLanguage,
  getConditionOptions,
  getConditionProblem,
} from './training-data.ts';
import type { WorkerCondition } from './worker-condition.ts';

/** Returns the outcome of every run on `problem` if one of its forms has no candidate. */
export function findUnparsableOutcome(problem: Problem): NoOutcome | undefined {
  const unparsableForms = findUnparsableForms(problem);
  if (unparsableForms.length === 0) return undefined;
  const forms = unparsableForms.map(({ form }) => form);
  return {
    kind: 'none',
    success: false,
    reason: `No candidate has the form ${formatList(forms, 3, 'or')}.`,
    wrong: [...new Set(unparsableForms.map(({ input }) => input))],
  };
}

export function createRunExecutor(workerCondition: WorkerCondition): RunExecutor {
  const learner = getLearner(workerCondition.learner);
  const settings = validateInput(learner.settings, workerCondition.settings);
  const language = getConditionLanguage(workerCondition);
  const options = getConditionOptions(workerCondition);
  const { tokens, verifySyllables } = options;
  const sampledCondition = tokens !== undefined && { language, options: { ...options, tokens }, learner, settings };

  if (learner.inputKind === 'sample') {
    if (sampledCondition) return createSampledAutomatonRun(sampledCondition);
    // A grammar that no small acceptor fits is an outcome, not an error. Planning has already rejected all other
    // invalid input.
    const { value: sample, errorMessage = '' } = catchInputError(() => buildConditionSample(workerCondition));
    if (!sample) return () => ({ kind: 'none', success: false, reason: errorMessage, wrong: [] });
    return (runSeed, observer) => learner.learn(sample, settings, new Random(runSeed), observer);
  }

  const problem = getConditionProblem(workerCondition);
  const unparsableOutcome = findUnparsableOutcome(problem);
  if (unparsableOutcome) return () => unparsableOutcome;
  if (sampledCondition) return createSampledGrammarRun(sampledCondition, problem);
  return (runSeed, observer, resetTrajectory) => {
    const learn = (trainingProblem: Problem): Outcome => {
      resetTrajectory();
      return learner.learn(trainingProblem, settings, new Random(runSeed), observer);
    };
    return verifySyllables === undefined
      ? learn(problem)
      : learnWithVerification({ language, problemOptions: options, problem, maxSyllableCount: verifySyllables, learn });
  };
}

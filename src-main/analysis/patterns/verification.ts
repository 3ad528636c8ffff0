/** Learning from counterexamples: extends the training data until the grammar is correct on all words up to a length. */
import {
  buildProblemFromForms,
  computeTotalFrequency,
  findUnparsableForms,
  type Problem,
} from '../../grammar/problem.ts';
import { buildEnabledConstraintSet, type ProblemOptions } from '../../languages/conversions.ts';
import type { LanguageData } from '../../languages/language.ts';
import { hasGrammar, type NoOutcome, type Outcome } from '../../learners/outcome.ts';
import { findVariableInput } from '../../learners/solver/solve.ts';
import type { AddedWord } from '../../learners/verification/record.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { parseShape } from '../../prosody/word.ts';
import { formatCount, formatList } from '../../text/format-text.ts';
import { findCounterexample } from './counterexample.ts';
import { getInfiniteLanguage, type InfiniteLanguage } from './infinite-language.ts';
import { buildGrammarSpec, getWordScope } from './learned-language.ts';

export const MAX_ADDED_WORD_COUNT = 100;

export interface VerificationTask {
  /** Must pass `validateVerification`. */
  readonly language: LanguageData;
  readonly problemOptions: ProblemOptions;
  /** The training data of the first round. */
  readonly problem: Problem;
  readonly maxSyllableCount: number;
  /** Runs a constraint learner from its initial state. */
  readonly learn: (problem: Problem) => Outcome;
}

const createNoOutcome = (reason: string, wrong: readonly string[] = []): NoOutcome => ({
  kind: 'none',
  success: false,
  reason,
  wrong,
});

const createVariationOutcome = (shape: string, forms: readonly string[]): NoOutcome =>
  createNoOutcome(`Undecided: ${shape} varies between ${formatList(forms, 3)}, and verification requires one form.`);

/**
 * Calls `learn`, adds a shortest word on which the grammar is wrong to the training data, and repeats. It ends when the
 * grammar is correct on every word of up to `maxSyllableCount` syllables, or when `learn` fails on its training data.
 * An added word has the mean frequency of the initial inputs.
 */
export function learnWithVerification(task: VerificationTask): Outcome {
  const { language, problemOptions, problem: initialProblem, maxSyllableCount, learn } = task;
  const target = getInfiniteLanguage(language) as InfiniteLanguage;
  const constraints = buildEnabledConstraintSet(problemOptions);
  const initialData = initialProblem.inputs.flatMap(({ observed }) => observed);
  const initialShapes = initialProblem.inputs.map(({ name }) => parseShape(name));
  const initialScope = getWordScope(initialShapes);
  const scope = { ...initialScope, weightLevelCount: Math.max(initialScope.weightLevelCount, target.weightLevelCount) };
  const frequency = sumValues(initialProblem.inputs.map(computeTotalFrequency)) / initialShapes.length;
  const addedWords: AddedWord[] = [];

  /** Returns the final outcome, or the next word to add. */
  function runRound(problem: Problem): Outcome | AddedWord {
    const unparsableDatum = findUnparsableForms(problem).at(0);
    if (unparsableDatum)
      return createNoOutcome(`No candidate has the form ${unparsableDatum.form}.`, [unparsableDatum.input]);
    const outcome = learn(problem);
    if (!hasGrammar(outcome) || !outcome.success) return outcome;
    const learned = getInfiniteLanguage({ grammar: buildGrammarSpec(constraints, outcome, scope) }) as InfiniteLanguage;
    const { counterexample, verifiedLength } = findCounterexample(learned, target, maxSyllableCount);
    if (!counterexample) {
      if (verifiedLength === maxSyllableCount) return outcome;
      return createNoOutcome(
        `Undecided: the grammar is right on words of up to ${formatCount(verifiedLength, 'syllable')}, ` +
          'but longer words exceed the limits of the check. Verify fewer syllables.',
      );
    }
    const { shape, wrongForm, correctForms } = counterexample;
    // Under MaxEnt, a form can meet the probability criterion although no parse of it is optimal.
    if (problem.inputs.some(({ name }) => name === shape)) return { ...outcome, success: false, wrong: [shape] };
    if (correctForms.length > 1) return createVariationOutcome(shape, correctForms);
    if (addedWords.length === MAX_ADDED_WORD_COUNT)
      return createNoOutcome(`Undecided: verification reached its limit of ${MAX_ADDED_WORD_COUNT} added words.`);
    return { form: correctForms[0], frequency, wrongForm };
  }

  const variableInput = findVariableInput(initialProblem);
  let result = variableInput
    ? createVariationOutcome(
        variableInput.name,
        variableInput.observed.map(({ form }) => form),
      )
    : runRound(initialProblem);
  while (!('kind' in result)) {
    addedWords.push(result);
    result = runRound(buildProblemFromForms(constraints, [...initialData, ...addedWords]));
  }
  if (result.kind === 'acceptor') throw new Error('learnWithVerification requires a constraint learner as `learn`.');
  const shapes = [...initialShapes, ...addedWords.map(({ form }) => parseShape(form))];
  const verification = {
    ...scope,
    maxSyllableCount,
    initialWordCount: initialShapes.length,
    longestSyllableCount: shapes.reduce((maxLength, { length }) => Math.max(maxLength, length), 0),
    addedWords,
  };
  return { ...result, verification };
}

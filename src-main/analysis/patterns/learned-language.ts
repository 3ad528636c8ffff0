import { getAlphabet } from '../../automata/acceptor.ts';
import type { ConstraintSet } from '../../grammar/constraints/constraint-set.ts';
import {
  buildEnabledConstraintSet,
  listForms,
  countWeightLevels,
  buildProblem,
  type ProblemOptions,
} from '../../languages/conversions.ts';
import type { LanguageData, GrammarSpec } from '../../languages/language.ts';
import { getOutcomeGrammar, hasGrammar, type GrammarOutcome, type Outcome } from '../../learners/outcome.ts';
import type { Verification } from '../../learners/verification/record.ts';
import { findSyllable } from '../../prosody/syllable.ts';
import { parseShape, type Shape } from '../../prosody/word.ts';

/**
 * Whether `outcome` assigns a form to any word. A grammar learned from a file's own tableaux applies only to their
 * inputs.
 */
export const canGeneralize = (language: LanguageData, outcome: Outcome): boolean =>
  hasGrammar(outcome) && !language.tableaux;

/** The words on which a learned grammar is defined. */
export type WordScope = Pick<Verification, 'minSyllableCount' | 'weightLevelCount'>;

/** Returns the syllable weights and the minimum word length of `shapes`, and at least those of the standard shapes. */
export const getWordScope = (shapes: readonly Shape[]): WordScope => ({
  minSyllableCount: shapes.some(({ length }) => length === 1) ? 1 : 2,
  weightLevelCount: Math.max(2, countWeightLevels(shapes)),
});

export function buildGrammarSpec(constraints: ConstraintSet, outcome: GrammarOutcome, scope: WordScope): GrammarSpec {
  const grammar = getOutcomeGrammar(outcome);
  return {
    constraints,
    levels: scope.weightLevelCount,
    monosyllables: scope.minSyllableCount === 1,
    ...(grammar.model === 'ot'
      ? { ranking: grammar.ranking.map((constraintIndex) => constraints.constraints[constraintIndex].name) }
      : { weights: grammar.weights }),
  };
}

function listTrainingShapes(language: LanguageData, problemOptions: ProblemOptions): Shape[] {
  const data = problemOptions.frequencies
    ? buildProblem(language, problemOptions).inputs.flatMap(({ observed }) => observed)
    : listForms(language, problemOptions.shapes);
  return data.filter(({ frequency }) => frequency > 0).map(({ form }) => parseShape(form));
}

/**
 * Returns the learned grammar as a language, with the syllable weights and the minimum word length of its verification
 * or else of its training data.
 */
export function buildLearnedGrammar(
  language: LanguageData,
  problemOptions: ProblemOptions,
  outcome: Outcome,
): GrammarSpec | undefined {
  if (!hasGrammar(outcome) || !canGeneralize(language, outcome)) return undefined;
  const scope = outcome.verification ?? getWordScope(listTrainingShapes(language, problemOptions));
  return buildGrammarSpec(buildEnabledConstraintSet(problemOptions), outcome, scope);
}

/**
 * Returns the learned language if it defines stressed words of any length: a grammar, or an acceptor over syllables.
 */
export function buildLearnedLanguage(
  language: LanguageData,
  problemOptions: ProblemOptions,
  outcome: Outcome,
): LanguageData | undefined {
  if (outcome.kind === 'acceptor') {
    const weightLevelCount =
      1 + Math.max(...getAlphabet(outcome.acceptor).map((symbol) => findSyllable(symbol)?.weight ?? NaN));
    return weightLevelCount > 0 ? { acceptor: outcome.acceptor, levels: weightLevelCount } : undefined;
  }
  const grammar = buildLearnedGrammar(language, problemOptions, outcome);
  return grammar && { grammar };
}

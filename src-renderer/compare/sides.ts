import { evaluateOutcomeInputs, type InputEvaluation } from '../../src-main/analysis/tableau.ts';
import type { Grammar } from '../../src-main/grammar/grammar.ts';
import type { Problem } from '../../src-main/grammar/problem.ts';
import { buildProblem } from '../../src-main/languages/conversions.ts';
import { convertSpecToGrammar } from '../../src-main/languages/grammar-forms.ts';
import { getOutcomeGrammar, hasGrammar, type GrammarOutcome } from '../../src-main/learners/outcome.ts';
import type { SettingValues } from '../../src-main/learners/setting-fields.ts';
import type { Trajectory } from '../../src-main/learners/trajectory.ts';
import type { OperationOutput } from '../api.ts';
import { getSeriesLineStyle } from '../components/figures/series.ts';

export type RunDetail = OperationOutput<'getRun'>;

/** One of two grammars under comparison, with its evaluation of each input. */
export interface GrammarSide {
  readonly label: string;
  readonly outcome: GrammarOutcome;
  readonly grammar: Grammar;
  readonly problem: Problem;
  readonly evaluations: readonly InputEvaluation[];
  readonly trajectory: Trajectory;
}

export const getSideColour = (sideIndex: number): string => getSeriesLineStyle(sideIndex).stroke;

function createGrammarSide(
  label: string,
  outcome: GrammarOutcome,
  problem: Problem,
  trajectory: Trajectory,
  settings: SettingValues,
): GrammarSide {
  return {
    label,
    outcome,
    grammar: getOutcomeGrammar(outcome),
    problem,
    evaluations: evaluateOutcomeInputs(problem, outcome, settings),
    trajectory,
  };
}

export const buildGrammarSide = (
  label: string,
  { run: { outcome, condition }, language, setup, trajectory }: RunDetail,
): GrammarSide | undefined =>
  hasGrammar(outcome)
    ? createGrammarSide(label, outcome, buildProblem(language, setup), trajectory, condition.settings)
    : undefined;

/** Evaluates the language's target grammar on the run's inputs. Returns undefined if the language has no grammar. */
export function buildTargetSide({ language, setup }: RunDetail): GrammarSide | undefined {
  if (!language.grammar) return undefined;
  const problem = buildProblem(language, { ...setup, constraints: language.grammar.constraints, without: [] });
  const grammar = convertSpecToGrammar(language.grammar);
  const grammarFields =
    grammar.model === 'ot'
      ? ({ kind: 'ranking', strata: grammar.ranking.map((constraintIndex) => [constraintIndex]) } as const)
      : ({ kind: 'weights', ...grammar } as const);
  return createGrammarSide('Target', { ...grammarFields, success: true, wrong: [] }, problem, [], {});
}

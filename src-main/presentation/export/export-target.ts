import { evaluateOutcomeInputs, type InputEvaluation } from '../../analysis/tableau.ts';
import type { ProblemInput, Problem } from '../../grammar/problem.ts';
import { buildProblem, type ProblemOptions } from '../../languages/conversions.ts';
import { findInputByName } from '../../languages/input-names.ts';
import type { Language } from '../../languages/language.ts';
import { hasGrammar, type GrammarOutcome, type Outcome } from '../../learners/outcome.ts';
import type { SettingValues } from '../../learners/setting-fields.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { InputError, addErrorContext } from '../../text/input-error.ts';
import { abbreviateId, formatInteger } from '../../text/format-text.ts';
import { formatFurtherErrors, summarizeOutcome, type NamedGrammar } from '../format-run.ts';
import { formatEntailmentHint } from '../format-solver.ts';

/** The language to export, or a run on that language. */
export interface ExportTarget {
  /** The name used in captions. */
  readonly label: string;
  readonly runId?: string;
  readonly language: Language;
  readonly problemOptions: ProblemOptions;
  readonly outcome?: Outcome;
  /** The settings of the run's learner, which hold its evaluation noise. */
  readonly settings?: SettingValues;
}

const MAX_TABLEAU_COUNT = 500;

export const getTargetProblem = memoizeByIdentity(({ language, problemOptions }: ExportTarget) =>
  addErrorContext(language.name, () => buildProblem(language, problemOptions)),
);

export type GrammarTarget = ExportTarget & { readonly outcome: GrammarOutcome };

export const isGrammarTarget = (target: ExportTarget): target is GrammarTarget =>
  target.outcome !== undefined && hasGrammar(target.outcome);

export const getTargetGrammar = (target: GrammarTarget): NamedGrammar => ({
  outcome: target.outcome,
  constraints: getTargetProblem(target).constraints,
});

/** Returns a paragraph that points to the entailed rankings, if `target` is a run that has strata. */
export const listEntailmentHints = ({ runId, outcome }: ExportTarget): string[] =>
  runId !== undefined && outcome && 'strata' in outcome ? [formatEntailmentHint(abbreviateId(runId))] : [];

export const evaluateTargetInputs = memoizeByIdentity((target: GrammarTarget): InputEvaluation[] =>
  evaluateOutcomeInputs(getTargetProblem(target), target.outcome, target.settings ?? {}),
);

export function summarizeTarget(target: ExportTarget): string {
  const { outcome, language } = target;
  if (!outcome) return language.description;
  const summary = summarizeOutcome(outcome, isGrammarTarget(target) ? evaluateTargetInputs(target) : []);
  return outcome.kind === 'acceptor' ? [summary, ...formatFurtherErrors(outcome)].join(' ') : summary;
}

/** Returns the inputs with `names`, ignoring brackets and spaces, or all inputs if `names` is undefined. */
export function resolveInputs({ inputs }: Problem, names?: readonly string[]): readonly ProblemInput[] {
  if (!names && inputs.length > MAX_TABLEAU_COUNT) {
    throw new InputError(
      `The language has ${formatInteger(inputs.length)} tableaux, and at most ${MAX_TABLEAU_COUNT} are typeset at once. Select some inputs.`,
      { setting: 'input' },
    );
  }
  return names?.map((name) => addErrorContext({ setting: 'input' }, () => findInputByName(inputs, name))) ?? inputs;
}

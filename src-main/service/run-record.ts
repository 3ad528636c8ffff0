/** The public JSON of runs, solver answers and comparisons. */
import { findDifferingInputs } from '../analysis/comparison.ts';
import type { Run } from '../archive/runs.ts';
import { formatAcceptorWord } from '../languages/sample.ts';
import { findSeparatingForms } from '../languages/weight-levels.ts';
import { hasGrammar } from '../learners/outcome.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import type { SolverResult } from '../learners/solver/solve.ts';
import type { Trajectory } from '../learners/trajectory.ts';
import type { EvaluatedRun, RunRepetition } from '../presentation/format-run.ts';
import { serializeSample, type SampleRecord } from '../presentation/format-sample.ts';
import { getSolverResult } from '../presentation/format-solver.ts';
import { serializeVerification, type VerificationRecord } from '../presentation/format-verification.ts';
import { abbreviateId } from '../text/format-text.ts';
import { serializeOutcome, type OutcomeRecord, type ValuesByName } from './outcome-record.ts';

export interface RunRecord extends OutcomeRecord, SampleRecord, VerificationRecord {
  readonly id: string;
  readonly language: string;
  readonly learner: string;
  readonly seed: number;
  readonly success: boolean;
  readonly experiment: string;
  /** One-based. */
  readonly run: number;
  /** The name of the constraint set. */
  readonly constraints: string | null;
  readonly shapes?: string;
  readonly frequencies?: ValuesByName;
  readonly without?: readonly string[];
  readonly settings: SettingValues;
  readonly milliseconds: number;
  readonly starred: boolean;
  readonly tags: readonly string[];
  readonly note: string;
  /** The start of the constraint set's hash, which distinguishes two sets with one name. */
  readonly constraintsHash?: string;
}

export function serializeRun(run: Run): RunRecord {
  const { condition } = run;
  return {
    id: run.id,
    language: condition.language,
    learner: condition.learner,
    seed: run.seed,
    success: run.success,
    ...serializeOutcome(run.outcome, condition.constraints),
    experiment: condition.experiment,
    run: run.number + 1,
    constraints: condition.constraintSet,
    shapes: condition.changes.shapes,
    frequencies: condition.changes.frequencies,
    without: condition.changes.without,
    ...serializeSample(run.outcome, condition.changes),
    ...serializeVerification(run.outcome),
    settings: condition.settings,
    milliseconds: Math.round(1000 * run.milliseconds) / 1000,
    starred: run.starred,
    tags: run.tags,
    note: run.note,
    constraintsHash: condition.constraintDocument === null ? undefined : abbreviateId(condition.constraintDocument),
  };
}

interface SolverResultRecord extends OutcomeRecord, VerificationRecord {
  /** Null if the solver was undecided. */
  readonly representable: boolean | null;
  readonly minimal?: boolean;
  readonly footings?: readonly (readonly string[])[];
  readonly allFootings?: boolean;
}

function serializeSolverResult(result: SolverResult, constraints: readonly string[]): SolverResultRecord {
  const footings = hasGrammar(result) ? result.footings : undefined;
  return {
    representable: result.kind === 'none' ? null : result.success,
    ...serializeOutcome(result, constraints),
    minimal: result.kind === 'conflict' ? result.minimal : undefined,
    footings: footings?.parses,
    allFootings: footings?.complete,
    ...serializeVerification(result),
  };
}

export interface SolverRunRecord extends SolverResultRecord {
  readonly id: string;
  readonly language: string;
  readonly constraints: string | null;
}

export const serializeSolverRun = (run: Run): SolverRunRecord => ({
  id: run.id,
  language: run.condition.language,
  model: run.condition.settings.model as string,
  constraints: run.condition.constraintSet,
  ...serializeSolverResult(getSolverResult(run), run.condition.constraints),
});

export interface RunDetailsRecord extends RunRecord {
  readonly verdict?: SolverResultRecord;
  readonly version: string;
  readonly trajectory: readonly { readonly time: number; readonly loss: number; readonly values: readonly number[] }[];
}

export const serializeRunDetails = (
  run: Run,
  trajectory: Trajectory,
  diagnosis: { readonly model: string; readonly answer: SolverResult } | null,
): RunDetailsRecord => ({
  ...serializeRun(run),
  verdict: diagnosis
    ? { model: diagnosis.model, ...serializeSolverResult(diagnosis.answer, run.condition.constraints) }
    : undefined,
  version: run.version,
  trajectory: trajectory.map(({ time, loss, values }) => ({ time, loss, values })),
});

export interface RunComparisonRecord {
  readonly runs: readonly RunRecord[];
  /** For two acceptors: the shortest words that only one of them accepts. */
  readonly onlyFirst?: readonly string[];
  readonly onlySecond?: readonly string[];
  /** For two grammars. `parses` and `observed` have an element for each run, which is null if its data lack the input. */
  readonly differences?: readonly {
    readonly input: string;
    readonly parses: readonly (string | null)[];
    readonly observed: readonly (readonly string[] | null)[];
  }[];
}

export interface EvaluatedArchivedRun extends EvaluatedRun {
  readonly run: Run;
}

export function serializeRunComparison(first: EvaluatedArchivedRun, second: EvaluatedArchivedRun): RunComparisonRecord {
  const runs = [first.run, second.run].map(serializeRun);
  const [firstOutcome, secondOutcome] = [first.run.outcome, second.run.outcome];
  if (firstOutcome.kind === 'acceptor' && secondOutcome.kind === 'acceptor') {
    const [onlyFirst, onlySecond] = findSeparatingForms(firstOutcome.acceptor, secondOutcome.acceptor).map((words) =>
      words.map(formatAcceptorWord),
    );
    return { runs, onlyFirst, onlySecond };
  }
  if (!hasGrammar(firstOutcome) || !hasGrammar(secondOutcome)) return { runs };
  const differences = findDifferingInputs(first.evaluations, second.evaluations).map(({ name, sides }) => ({
    input: name,
    parses: sides.map((evaluation) => evaluation?.winner.parse ?? null),
    observed: sides.map((evaluation) => evaluation?.observed.map(({ form }) => form) ?? null),
  }));
  return { runs, differences };
}

export interface RunRepetitionRecord extends RunRecord {
  readonly identical: boolean;
  readonly differences: RunRepetition['differences'];
}

export const serializeRunRepetition = (repetition: RunRepetition & { readonly run: Run }): RunRepetitionRecord => ({
  ...serializeRun(repetition.run),
  identical: repetition.identical,
  differences: repetition.differences.map(({ field, archived, now }) => ({ field, archived, now })),
});

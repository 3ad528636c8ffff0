import { evaluateOutcomeInputs, type InputEvaluation } from '../../analysis/tableau.ts';
import type { RunResult } from '../../archive/results.ts';
import { removeSampling } from '../../languages/conversions.ts';
import { getGrammarAutomaton, type GrammarAcceptor } from '../../languages/grammar-acceptor.ts';
import { getVerification, type GrammarOutcome } from '../../learners/outcome.ts';
import { findVariableInput, type SolverResult } from '../../learners/solver/solve.ts';
import type { JobResults } from '../batch-queue.ts';
import { executeBatch, executeBatches, type Batch } from '../execute-batch.ts';
import { createRunExecutor } from '../run-executor.ts';
import { getConditionLanguage, getConditionProblem } from '../training-data.ts';
import type { WorkerCondition } from '../worker-condition.ts';

/** Executes the first of `runNumbers`, and further ones until the batch's time limit has elapsed. */
export const runBatch = (batch: Batch): RunResult[] => executeBatch(batch, createRunExecutor);

export const runBatches = (batches: readonly Batch[]): JobResults => executeBatches(batches, runBatch);

export const inferConditionAutomaton = (workerCondition: WorkerCondition): GrammarAcceptor | null =>
  getGrammarAutomaton(getConditionLanguage(workerCondition));

/** Evaluates a run's grammar on each input. The thread that executed the run still has its tableaux cached. */
export const evaluateRunInputs = ({
  workerCondition,
  outcome,
}: {
  workerCondition: WorkerCondition;
  outcome: GrammarOutcome;
}): InputEvaluation[] => evaluateOutcomeInputs(getConditionProblem(workerCondition), outcome, workerCondition.settings);

/**
 * Runs the solver on the problem on which `workerCondition` is judged, or returns null if its data have variation. For a conflict, `forms` holds the
 * observed forms of the conflicting inputs.
 */
export function runSolverJob(workerCondition: WorkerCondition): { answer: SolverResult; forms: string[] } | null {
  if (findVariableInput(getConditionProblem(workerCondition))) return null;
  const [{ outcome }] = runBatch({
    workerCondition: { ...workerCondition, changes: removeSampling(workerCondition.changes) },
    runNumbers: [0],
  });
  const solverResult = JSON.parse(outcome) as SolverResult;
  const changes = { ...workerCondition.changes, addedWords: getVerification(solverResult)?.addedWords };
  const { inputs } = getConditionProblem({ ...workerCondition, changes });
  const conflictingInputs = inputs.filter(({ name }) => solverResult.wrong.includes(name));
  return { answer: solverResult, forms: conflictingInputs.map(({ observed }) => observed[0].form) };
}

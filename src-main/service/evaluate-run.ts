import type { Run } from '../archive/runs.ts';
import { serializeRunCondition } from '../execution/worker-condition.ts';
import { hasGrammar } from '../learners/outcome.ts';
import type { AppContext } from './app-context.ts';
import { completeRun } from './complete-run.ts';
import type { EvaluatedArchivedRun } from './run-record.ts';

/** Evaluates the grammar of `run`, if it has one, on each input, in a worker thread. */
export async function evaluateRun(
  { archive, experimentPool }: AppContext,
  archivedRun: Run,
): Promise<EvaluatedArchivedRun> {
  const run = completeRun(archive, archivedRun);
  const { outcome } = run;
  if (!hasGrammar(outcome)) return { run, evaluations: [] };
  const workerCondition = serializeRunCondition(archive, run);
  const evaluations = await experimentPool.runJob('learning', 'evaluateRunInputs', { workerCondition, outcome });
  return { run, evaluations };
}

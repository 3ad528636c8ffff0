/**
 * Executes identical runs once. Suites overlap, and a run's seed and result depend only on content, so two names for one
 * language have the same runs.
 */
import type { Condition } from '../archive/conditions.ts';
import type { RunResult } from '../archive/results.ts';

/** Limits the memory of the retained results to about 50 MB. Later duplicates are executed again. */
const MAX_RETAINED_BYTE_COUNT = 50_000_000;

const getInputKey = ({ faces, constraintDocument, changes, learner, settings, firstSeed }: Condition): string =>
  JSON.stringify([faces, constraintDocument, changes, learner, settings, firstSeed]);

type BatchExecutor<C> = (condition: C, runNumbers: number[], signal: AbortSignal) => Promise<RunResult[]>;

/** Wraps `executeBatch`, so that it returns the finished runs of an identical one of `conditions` where there are any. */
export function reuseDuplicateRuns<C extends Condition>(
  conditions: readonly C[],
  executeBatch: BatchExecutor<C>,
): BatchExecutor<C> {
  const resultsByCondition = new Map<C, Map<number, RunResult>>();
  for (const duplicates of Map.groupBy(conditions, getInputKey).values()) {
    const resultsByNumber = new Map<number, RunResult>();
    if (duplicates.length > 1) for (const condition of duplicates) resultsByCondition.set(condition, resultsByNumber);
  }
  let retainedByteCount = 0;

  return async (condition, runNumbers, signal) => {
    const resultsByNumber = resultsByCondition.get(condition);
    const reusedResults: RunResult[] = [];
    for (const runNumber of runNumbers) {
      const result = resultsByNumber?.get(runNumber);
      if (!result) break;
      reusedResults.push(result);
    }
    if (reusedResults.length > 0) return reusedResults;
    const results = await executeBatch(condition, runNumbers, signal);
    for (const result of results) {
      if (!resultsByNumber || retainedByteCount > MAX_RETAINED_BYTE_COUNT) break;
      resultsByNumber.set(result.number, result);
      retainedByteCount += result.outcome.length + result.trajectory.byteLength;
    }
    return results;
  };
}

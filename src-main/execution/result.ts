import { countWrongWords } from '../analysis/wrong-count.ts';
import type { RunResult } from '../archive/results.ts';
import type { Outcome } from '../learners/outcome.ts';
import { VERSION } from './version.ts';

/** Builds the stored record of a run from its `outcome`. */
export const createRunResult = (
  runNumber: number,
  outcome: Outcome,
  milliseconds = 0,
  trajectory: Uint8Array = new Uint8Array(),
): RunResult => ({
  number: runNumber,
  success: outcome.success,
  loss: (outcome.kind === 'weights' ? outcome.fit?.loss : undefined) ?? null,
  mistakes: Math.min(countWrongWords(outcome) ?? 0, Number.MAX_SAFE_INTEGER),
  milliseconds,
  version: VERSION,
  outcome: JSON.stringify(outcome),
  trajectory,
});

export const createErrorOutcome = (reason: string): Outcome => ({
  kind: 'none',
  success: false,
  reason,
  error: true,
  wrong: [],
});

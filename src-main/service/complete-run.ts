/** Derives what the outcomes of release 0.1.0 lack from the archived language. Nothing is written to the archive. */
import type { Archive } from '../archive/archive.ts';
import type { StoredCondition } from '../archive/conditions.ts';
import { findRuns, type Run, type RunQuery, type RunSummary } from '../archive/runs.ts';
import { isVariableCondition } from '../archive/variable-data.ts';
import { buildAutomatonSample } from '../languages/sample.ts';
import { evaluateOnSample } from '../learners/automata/evaluate.ts';
import type { AcceptorErrorCounts, AcceptorOutcome } from '../learners/automata/outcome.ts';
import { hasGrammar } from '../learners/outcome.ts';
import { LruMap } from '../numerics/memoize.ts';
import { getRunLabel, type RunLabel } from '../presentation/run-label.ts';
import { catchInputError } from '../text/input-error.ts';
import { loadConditionLanguage } from './references.ts';

export interface CompletedRun extends Run {
  readonly hasVariableData?: boolean;
}

// The keys identify content, so the entries hold for every archive.
const MAX_CACHE_SIZE = 5000;
const errorCountCache = new LruMap<Partial<AcceptorErrorCounts>>(MAX_CACHE_SIZE);

const getDataKey = ({ faces, changes }: StoredCondition): string => JSON.stringify([faces, changes]);

/** Returns no counts if the sample can no longer be built. */
function computeErrorCounts(
  archive: Archive,
  condition: StoredCondition,
  outcome: AcceptorOutcome,
): Partial<AcceptorErrorCounts> {
  if (outcome.success && outcome.judgedOn === 'language') return { wrongWordCount: 0 };
  // The automaton learners are deterministic, so these determine the acceptor.
  const key = JSON.stringify([getDataKey(condition), outcome.method, outcome.shownSyllables]);
  return errorCountCache.getOrInsertComputed(key, () => {
    const language = loadConditionLanguage(archive, condition);
    const { value: evaluation } = catchInputError(() =>
      evaluateOnSample(outcome.acceptor, buildAutomatonSample(language, condition.changes.shapes)),
    );
    return { wrongWordCount: evaluation?.wrongWordCount, listedShapeCount: evaluation?.listedShapeCount };
  });
}

/** Adds an acceptor's error counts, or whether a grammar's data are variable. `success` stays as archived. */
export function completeRun(archive: Archive, run: Run): CompletedRun {
  const { condition, outcome } = run;
  if (outcome.kind === 'acceptor' && outcome.wrongWordCount === undefined)
    return { ...run, outcome: { ...outcome, ...computeErrorCounts(archive, condition, outcome) } };
  if (!hasGrammar(outcome)) return run;
  return { ...run, hasVariableData: outcome.distributionFit !== undefined || isVariableCondition(archive, condition) };
}

export interface LabeledRunSummary extends RunSummary {
  readonly label: RunLabel;
}

/** Lists the runs that match `query`, each with its label in place of its outcome. */
export const listLabeledRuns = (archive: Archive, query: RunQuery): LabeledRunSummary[] =>
  Array.from(findRuns(archive, query), (run) => {
    const { outcome, hasVariableData, ...summary } = completeRun(archive, run);
    return { ...summary, label: getRunLabel({ outcome, hasVariableData, condition: run.condition }) };
  });

/** Builds a learner's training data from a `WorkerCondition`, in a worker thread. */
import { getConstraintSet, DEFAULT_CONSTRAINT_SET, type ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { Problem } from '../grammar/problem.ts';
import { buildProblem, type ProblemOptions, type RunOverrides } from '../languages/conversions.ts';
import { cacheGrammarAcceptor } from '../languages/grammar-acceptor.ts';
import type { LanguageData } from '../languages/language.ts';
import { buildAutomatonSample, type AutomatonSample } from '../languages/sample.ts';
import { buildTrainingProblem } from '../languages/sampling/run-sample.ts';
import { LruMap } from '../numerics/memoize.ts';
import type { WorkerCondition, SharedDocument } from './worker-condition.ts';

// Batches arrive in plan order, so small caches are sufficient.
const documentCache = new LruMap<object>(8);
const problemCache = new LruMap<Problem>(4);

const parseDocument = ({ hash, bytes }: SharedDocument): object =>
  documentCache.getOrInsertComputed(hash, () => JSON.parse(Buffer.from(bytes).toString()) as object);

export function getConditionLanguage({ faces, automaton }: WorkerCondition): LanguageData {
  const language: LanguageData = parseDocument(faces);
  cacheGrammarAcceptor(language, automaton);
  return language;
}

export const getConditionOptions = ({
  constraintSet: constraintDocument,
  changes,
}: WorkerCondition): ProblemOptions => ({
  ...changes,
  constraints: constraintDocument
    ? (parseDocument(constraintDocument) as ConstraintSet)
    : getConstraintSet(DEFAULT_CONSTRAINT_SET),
});

const getProblemKey = ({ faces, constraintSet }: WorkerCondition, changes: RunOverrides): string =>
  JSON.stringify([faces.hash, constraintSet?.hash, changes]);

/** Returns the problem on which the condition's runs are judged. */
export const getConditionProblem = (workerCondition: WorkerCondition): Problem =>
  problemCache.getOrInsertComputed(
    getProblemKey(workerCondition, { ...workerCondition.changes, runSeed: undefined }),
    () => buildProblem(getConditionLanguage(workerCondition), getConditionOptions(workerCondition)),
  );

/** Returns the problem that a run's learner saw. `workerCondition` must come from `serializeRunCondition`. */
export const getTrainingProblem = (workerCondition: WorkerCondition): Problem =>
  workerCondition.changes.runSeed === undefined
    ? getConditionProblem(workerCondition)
    : problemCache.getOrInsertComputed(getProblemKey(workerCondition, workerCondition.changes), () =>
        buildTrainingProblem(getConditionLanguage(workerCondition), getConditionOptions(workerCondition)),
      );

export const buildConditionSample = (workerCondition: WorkerCondition): AutomatonSample =>
  buildAutomatonSample(getConditionLanguage(workerCondition), workerCondition.changes.shapes);

/**
 * Infers the automaton of a language's grammar once in a process. Each automaton learner needs it, and it costs more than
 * their learning, so it is sent to the threads that execute their runs.
 */
import type { Condition } from '../archive/conditions.ts';
import type { GrammarAcceptor } from '../languages/grammar-acceptor.ts';
import { LruMap } from '../numerics/memoize.ts';
import type { WorkerCondition } from './worker-condition.ts';
import type { WorkerPool } from './worker-pool.ts';

/** Null if the language has no grammar, or if its job failed. The code that needs the automaton then infers it. */
type AutomatonPromise = Promise<GrammarAcceptor | null>;

/** Keyed by the hash of the language's document. */
const automatonCache = new LruMap<AutomatonPromise>(1_000);

/** Returns the automaton of the language of `condition` if an experiment has inferred it, and otherwise null. */
export const findInferredAutomaton = ({ faces }: Condition): AutomatonPromise =>
  automatonCache.get(faces) ?? Promise.resolve(null);

/** An automaton learner has no constraints. With `shapes`, it learns from a list of words. */
const needsAutomaton = ({ constraints, changes }: Condition): boolean =>
  constraints.length === 0 && changes.shapes === undefined;

/**
 * Returns a function that supplies the automaton for one of `conditions`. It also starts on the next languages, so that
 * no thread is idle while several conditions wait for one automaton.
 */
export function createAutomatonProvider(
  pool: WorkerPool,
  conditions: readonly Condition[],
  serializeCondition: (condition: Condition) => WorkerCondition,
): (condition: Condition, signal: AbortSignal) => AutomatonPromise {
  const conditionsByLanguage = Map.groupBy(conditions.filter(needsAutomaton), ({ faces }) => faces);
  const firstConditions = Array.from(conditionsByLanguage.values(), ([condition]) => condition);
  const indexByLanguage = new Map(firstConditions.map(({ faces }, index) => [faces, index]));
  return (condition, signal) => {
    const index = needsAutomaton(condition) ? indexByLanguage.get(condition.faces) : undefined;
    if (index === undefined) return Promise.resolve(null);
    const [automaton] = firstConditions
      .slice(index, index + 1 + pool.threadCount)
      .map((nextCondition) =>
        automatonCache.getOrInsertComputed(nextCondition.faces, () =>
          pool
            .runJob('learning', 'inferConditionAutomaton', serializeCondition(nextCondition), signal)
            .catch(() => null),
        ),
      );
    return automaton;
  };
}

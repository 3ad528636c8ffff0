/** A condition, serialized for a worker. */
import type { Archive } from '../archive/archive.ts';
import type { Condition } from '../archive/conditions.ts';
import { loadDocument } from '../archive/documents.ts';
import type { Run } from '../archive/runs.ts';
import type { RunOverrides } from '../languages/conversions.ts';
import type { GrammarAcceptor } from '../languages/grammar-acceptor.ts';
import { getVerification } from '../learners/outcome.ts';

/** A document's content in shared memory, so that a large document is not copied for each batch. */
export interface SharedDocument {
  readonly hash: string;
  readonly bytes: Uint8Array;
}

export interface WorkerCondition extends Pick<Condition, 'learner' | 'settings' | 'firstSeed' | 'constraints'> {
  readonly changes: RunOverrides;
  readonly faces: SharedDocument;
  readonly constraintSet: SharedDocument | null;
  /** The automaton of the language's grammar, if another job has inferred it. */
  readonly automaton?: GrammarAcceptor | null;
}

export type BatchJobGroup = 'learning' | 'iterated';

/** Returns the group of jobs whose `runBatch` executes the runs of a condition. A run with `generations` is a chain. */
export const getBatchJobGroup = ({ changes }: Pick<Condition, 'changes'>): BatchJobGroup =>
  changes.generations === undefined ? 'learning' : 'iterated';

/** Returns a function that converts conditions to `WorkerCondition`s, which share one copy of each document. */
export function createConditionSerializer(archive: Archive): (condition: Condition) => WorkerCondition {
  const documentCache = new Map<string, SharedDocument>();
  const getSharedDocument = (hash: string): SharedDocument =>
    documentCache.getOrInsertComputed(hash, () => {
      const { content } = loadDocument(archive, hash);
      const bytes = Buffer.from(new SharedArrayBuffer(Buffer.byteLength(content)));
      bytes.write(content);
      return { hash, bytes };
    });
  return ({ faces, constraintDocument, changes, learner, settings, firstSeed, constraints }) => ({
    faces: getSharedDocument(faces),
    constraintSet: constraintDocument === null ? null : getSharedDocument(constraintDocument),
    changes,
    learner,
    settings,
    firstSeed,
    constraints,
  });
}

/** Returns the overrides that determine the data of `run` itself. */
export const getRunOverrides = ({ condition: { changes }, seed, outcome }: Run): RunOverrides => ({
  ...changes,
  runSeed: changes.tokens === undefined ? undefined : seed,
  addedWords: getVerification(outcome)?.addedWords,
});

/** Serializes the condition of `run` for a job that analyzes that run. */
export const serializeRunCondition = (archive: Archive, run: Run): WorkerCondition =>
  createConditionSerializer(archive)({ ...run.condition, changes: getRunOverrides(run) });

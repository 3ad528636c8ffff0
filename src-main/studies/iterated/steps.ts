/** One generation of an archived chain, replayed and archived as a run so that it can be shown and compared. */
import { isDeepStrictEqual } from 'node:util';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions } from '../../archive/conditions.ts';
import { storePlan } from '../../archive/experiments.ts';
import { computeId } from '../../archive/ids.ts';
import { storeResults } from '../../archive/results.ts';
import { findRunSummaries, loadRun, type Run } from '../../archive/runs.ts';
import { restoreRuns } from '../../service/operations/runs.ts';
import { createConditionSerializer } from '../../execution/worker-condition.ts';
import type { AppContext } from '../../service/app-context.ts';
import { abbreviateId, formatCount, formatInteger } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import { findCheckpointBefore, truncateHistory, type ChainHistory, type ChainOutcome } from './model/history.ts';
import { getGenerationCount } from './model/settings.ts';

export interface ArchivedChain {
  readonly run: Run;
  readonly history: ChainHistory;
  /** The number of generations that it has, which is below the planned number if it ended early. */
  readonly generationCount: number;
}

export function loadChain(archive: Archive, idPrefix: string): ArchivedChain {
  const run = loadRun(archive, idPrefix);
  const outcome: ChainOutcome = run.outcome;
  if (!outcome.chain) {
    const reason = outcome.kind === 'none' ? `has no result. ${outcome.reason}` : 'is not a chain.';
    throw new InputError(`Run ${abbreviateId(run.id)} ${reason}`);
  }
  const generationCount = outcome.chain.lastGeneration ?? getGenerationCount(run.condition);
  return { run, history: outcome.chain, generationCount };
}

export function validateGeneration(generation: number, generationCount: number): void {
  if (generation <= generationCount) return;
  throw new InputError(
    `There is no generation ${formatInteger(generation)} in a chain of ${formatCount(generationCount, 'generation')}.`,
    { setting: 'at' },
  );
}

/**
 * Returns the id of a run that is the chain cut off after `generation`. The first request replays it from the last
 * checkpoint and archives it. A later one finds that run, and restores it if it is in the Trash.
 */
export async function archiveGeneration(
  context: AppContext,
  { run, history, generationCount }: ArchivedChain,
  generation: number,
  signal?: AbortSignal,
): Promise<string> {
  if (generation === generationCount) return run.id;
  const archive = context.writableArchive;
  const experimentId = computeId(run.id, generation);
  const findArchivedId = (): string | undefined => {
    if (loadConditions(archive, experimentId).length === 0) return undefined;
    restoreRuns(context, { filter: { experiment: experimentId } });
    return findRunSummaries(archive, { filter: { experiment: experimentId } }).at(0)?.id;
  };
  const archivedId = findArchivedId();
  if (archivedId !== undefined) return archivedId;

  const condition = {
    ...run.condition,
    position: 0,
    changes: { ...run.condition.changes, generations: generation },
    firstSeed: run.seed,
    runs: 1,
  };
  const batch = {
    workerCondition: createConditionSerializer(archive)(condition),
    runNumbers: [0],
    history: truncateHistory(history, findCheckpointBefore(generation)),
  };
  const results = await context.interactivePool.runJob('iterated', 'runBatch', batch, signal);
  const replayedChanges = (JSON.parse(results[0].outcome) as ChainOutcome).chain?.changes;
  const archivedChanges = history.changes.filter(([changeGeneration]) => changeGeneration <= generation);
  if (!isDeepStrictEqual(replayedChanges, archivedChanges)) {
    throw new InputError(
      `Generation ${formatInteger(generation)} cannot be replayed: its winners differ from those that Ictus ${run.version} archived.`,
    );
  }
  archive.runTransaction(() => {
    storePlan(archive, {
      id: experimentId,
      kind: 'iterated-step',
      title: `Generation ${formatInteger(generation)} of chain ${run.number + 1} from ${condition.language}`,
      createdAt: Date.now(),
      seed: run.seed,
      request: { chain: run.id, generation },
      shard: null,
      conditions: [condition],
      documents: [],
    });
    storeResults(archive, loadConditions(archive, experimentId)[0], results);
  });
  return findArchivedId() as string;
}

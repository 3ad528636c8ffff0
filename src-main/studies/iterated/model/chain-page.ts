/** One chain, generation by generation. A page holds the generations from one checkpoint to the next. */
import { applyChange, CHECKPOINT_INTERVAL, getDifferencesAt, type ChainHistory } from './history.ts';
import type { StartPattern, WordChange } from './report.ts';

export interface GenerationRow {
  readonly generation: number;
  /** The number of inputs whose winners differ from the start language's. */
  readonly distance: number;
  /** The differences from the previous generation. */
  readonly changes: readonly WordChange[];
}

const MAX_DISTANCE_POINT_COUNT = 2000;

/** Yields a row for each generation after `previousGeneration` in which a winner changed. */
export function* listChangedGenerations(
  start: StartPattern,
  history: ChainHistory,
  previousGeneration = 0,
): Generator<GenerationRow> {
  const differences = getDifferencesAt(history, previousGeneration);
  for (const change of history.changes) {
    const [generation, ...entryIndices] = change;
    if (generation <= previousGeneration) continue;
    const changes = entryIndices.map((entryIndex) => {
      const { inputIndex, forms } = history.entries[entryIndex];
      return {
        input: start.inputNames[inputIndex],
        from: differences.get(inputIndex) ?? start.winners[inputIndex],
        to: forms ?? start.winners[inputIndex],
      };
    });
    applyChange(history, change, differences);
    yield { generation, distance: differences.size, changes };
  }
}

/** Returns a row for every generation after the checkpoint `previousGeneration`, up to the next or to `generationCount`. */
export function listPageRows(
  start: StartPattern,
  history: ChainHistory,
  previousGeneration: number,
  generationCount: number,
): GenerationRow[] {
  const rowCount = Math.min(CHECKPOINT_INTERVAL, generationCount - previousGeneration);
  const changedRows = listChangedGenerations(start, history, previousGeneration).take(rowCount);
  const rowByGeneration = new Map(changedRows.map((row) => [row.generation, row]));
  let distance = getDifferencesAt(history, previousGeneration).size;
  return Array.from({ length: rowCount }, (_, index) => {
    const generation = previousGeneration + index + 1;
    const row = rowByGeneration.get(generation) ?? { generation, distance, changes: [] };
    distance = row.distance;
    return row;
  });
}

/** Returns the distance from the start language after each change or, in a long history, after evenly spaced changes. */
export function listDistancePoints(history: ChainHistory, generationCount: number): Omit<GenerationRow, 'changes'>[] {
  const stride = Math.ceil(history.changes.length / MAX_DISTANCE_POINT_COUNT);
  const differences = new Map<number, readonly string[]>();
  const points = [{ generation: 0, distance: 0 }];
  history.changes.forEach((change, index) => {
    applyChange(history, change, differences);
    if (index % stride === 0 && change[0] < generationCount)
      points.push({ generation: change[0], distance: differences.size });
  });
  return [...points, { generation: generationCount, distance: differences.size }];
}

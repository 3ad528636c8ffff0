/** What a chain stores: the changes of its winners, and the checkpoints from which any generation is replayed. */
import type { Acceptor } from '../../../automata/acceptor.ts';
import type { OutputModel } from '../../../learners/distribution/output-model.ts';
import type { Outcome } from '../../../learners/outcome.ts';

/** The winning overt forms of each input, sorted. An input has several in a tie, and none if an acceptor rejects it. */
export type Winners = readonly (readonly string[])[];

/** What one generation teaches the next from. */
export type TeacherModel = OutputModel | { readonly model: 'acceptor'; readonly acceptor: Acceptor };

export const CHECKPOINT_INTERVAL = 100;

export interface WinnerEntry {
  readonly inputIndex: number;
  /** Null if the input has the winners of the start language again. */
  readonly forms: readonly string[] | null;
}

export interface ChainHistory {
  /** The distinct changes to one input, in order of first occurrence. */
  readonly entries: readonly WinnerEntry[];
  /** One row for each generation in which a winner changed: the generation, then indices into `entries`. */
  readonly changes: readonly (readonly number[])[];
  /** Element i is the model of generation (i + 1) · CHECKPOINT_INTERVAL. The last generation has none. */
  readonly checkpoints: readonly TeacherModel[];
  /** Present if the chain ended early, because this generation's acceptor has no form to teach. */
  readonly lastGeneration?: number;
}

/** The outcome of a chain is that of its last generation, judged against the start language. */
export type ChainOutcome = Outcome & { readonly chain?: ChainHistory };

/** The winners that differ from those of the start language, in order of input index. */
export type WinnerDifferences = readonly (readonly [inputIndex: number, forms: readonly string[]])[];

export const EMPTY_HISTORY: ChainHistory = { entries: [], changes: [], checkpoints: [] };

/** Returns the number of generations before a winner first changed, or `generationCount` if none did. */
export const getSurvivalTime = ({ changes }: ChainHistory, generationCount: number): number =>
  changes.length === 0 ? generationCount : changes[0][0] - 1;

/** Applies one row of `history.changes` to `differences`. */
export function applyChange(
  { entries }: ChainHistory,
  change: readonly number[],
  differences: Map<number, readonly string[]>,
): void {
  for (const entryIndex of change.slice(1)) {
    const { inputIndex, forms } = entries[entryIndex];
    if (forms) differences.set(inputIndex, forms);
    else differences.delete(inputIndex);
  }
}

export function getDifferencesAt(history: ChainHistory, generation: number): Map<number, readonly string[]> {
  const differences = new Map<number, readonly string[]>();
  for (const change of history.changes) {
    if (change[0] > generation) break;
    applyChange(history, change, differences);
  }
  return differences;
}

export const listDifferencesAt = (history: ChainHistory, generation: number): WinnerDifferences =>
  [...getDifferencesAt(history, generation)].sort(([first], [second]) => first - second);

/** Returns the last generation before `generation` whose model is stored, or 0 for the start language. */
export const findCheckpointBefore = (generation: number): number =>
  Math.floor((generation - 1) / CHECKPOINT_INTERVAL) * CHECKPOINT_INTERVAL;

/** Returns the history as it was after `generation`, which is a multiple of CHECKPOINT_INTERVAL. */
export function truncateHistory({ entries, changes, checkpoints }: ChainHistory, generation: number): ChainHistory {
  const earlierChanges = changes.filter(([changeGeneration]) => changeGeneration <= generation);
  const entryCount = earlierChanges.reduce(
    (count, change) => change.slice(1).reduce((maximum, entryIndex) => Math.max(maximum, entryIndex + 1), count),
    0,
  );
  return {
    entries: entries.slice(0, entryCount),
    changes: earlierChanges,
    checkpoints: checkpoints.slice(0, generation / CHECKPOINT_INTERVAL),
  };
}

const areFormsEqual = (first: readonly string[], second: readonly string[]): boolean =>
  first === second || (first.length === second.length && first.every((form, index) => form === second[index]));

/** Extends a history by one generation at a time. */
export class HistoryRecorder {
  readonly #startWinners: Winners;
  readonly #entries: WinnerEntry[];
  readonly #changes: (readonly number[])[];
  readonly #checkpoints: TeacherModel[];
  readonly #entryIndices: Map<string, number>;
  #winners: Winners;

  constructor(startWinners: Winners, history: ChainHistory) {
    this.#startWinners = startWinners;
    this.#entries = [...history.entries];
    this.#changes = [...history.changes];
    this.#checkpoints = [...history.checkpoints];
    this.#entryIndices = new Map(history.entries.map((entry, index) => [JSON.stringify(entry), index]));
    const differences = getDifferencesAt(history, Infinity);
    this.#winners = startWinners.map((forms, inputIndex) => differences.get(inputIndex) ?? forms);
  }

  get history(): ChainHistory {
    return { entries: this.#entries, changes: this.#changes, checkpoints: this.#checkpoints };
  }

  recordWinners(generation: number, winners: Winners): void {
    const change = [generation];
    winners.forEach((forms, inputIndex) => {
      if (areFormsEqual(forms, this.#winners[inputIndex])) return;
      const entry = { inputIndex, forms: areFormsEqual(forms, this.#startWinners[inputIndex]) ? null : forms };
      change.push(this.#entryIndices.getOrInsertComputed(JSON.stringify(entry), () => this.#entries.push(entry) - 1));
    });
    if (change.length > 1) this.#changes.push(change);
    this.#winners = winners;
  }

  recordCheckpoint(model: TeacherModel): void {
    this.#checkpoints.push(model);
  }
}

import { createIdAllocator } from '../automata/id-allocator.ts';
import { isPrimary, type ProsodicUnit } from '../prosody/parse.ts';
import { WEIGHT_LETTERS } from '../prosody/syllable.ts';
import { formatShape, type Shape } from '../prosody/word.ts';
import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import { DRAFT_END_NODE, NodeTable, type DraftNode, type DraftEdge, type ViolationRow } from './lattice/builder.ts';
import type { ConstraintSet } from './constraints/constraint-set.ts';
import { ViolationCounter, type MatcherState } from './constraints/violation-counter.ts';
import { GENERATORS } from './generators.ts';

/** A word of this length has about 10¹⁴ candidates, a count that a double represents exactly. */
export const MAX_SYLLABLE_COUNT = 30;

/** The 62 standard shapes take about 300 states, and all 8,190 shapes of up to 12 syllables about 40,000. */
const MAX_STATE_COUNT = 100_000;

/**
 * Limits the total length of the stored MatcherStates, so a constraint set with a long MatcherState is allowed fewer
 * states.
 */
const MAX_MATCHER_ENTRY_COUNT = 10_000_000;

/**
 * A graph that exceeds this proportion of its state limit is evicted from the cache, so that earlier problems use
 * little of the limit.
 */
const MAX_CACHED_PROPORTION = 1 / 20;

const WEIGHT_LEVEL_COUNT = WEIGHT_LETTERS.length;

/** The information about the units before a position that determines the violations of later units. */
interface ParseContext {
  readonly hasPrimary: boolean;
  readonly matcherState: MatcherState;
  readonly transitionCache: Map<number, readonly UnitTransition[]>;
  /** The root of the continuations, keyed by the id of the remaining suffix of the shape. */
  readonly continuationCache: Map<number, DraftNode<ViolationRow>>;
}

interface UnitTransition extends Omit<DraftEdge<ViolationRow>, 'target'> {
  readonly nextPosition: number;
  readonly nextContext: ParseContext;
}

/**
 * The candidates of any word under one constraint set. An edge's output symbol is an index into the generator's units.
 */
class WordCandidates {
  readonly #units: readonly ProsodicUnit[];
  readonly #counter: ViolationCounter;
  readonly #maxStateCount: number;
  readonly #nodeTable = new NodeTable<ViolationRow>();
  readonly #violationRows = new Map<string, ViolationRow>();
  readonly #contextCache = new Map<string, ParseContext>();
  readonly #suffixIds = createIdAllocator();
  #stateCount = 0;

  constructor({ candidates, constraints }: ConstraintSet) {
    this.#units = GENERATORS[candidates];
    this.#counter = new ViolationCounter(constraints);
    this.#maxStateCount = Math.min(
      MAX_STATE_COUNT,
      Math.floor(MAX_MATCHER_ENTRY_COUNT / this.#counter.initialState.length),
    );
  }

  get isLarge(): boolean {
    return this.#stateCount > MAX_CACHED_PROPORTION * this.#maxStateCount;
  }

  /** Returns the root of all parses of `shape`. */
  buildAllParses(shape: Shape): DraftNode<ViolationRow> {
    if (shape.length > MAX_SYLLABLE_COUNT) {
      const shapePrefix = formatShape(shape.slice(0, 5)).replace(']', ' …]');
      throw new InputError(
        `The word ${shapePrefix} has ${formatInteger(shape.length)} syllables. The maximum is ${MAX_SYLLABLE_COUNT}.`,
      );
    }
    const suffixIds = Array<number>(shape.length);
    // A suffix is identified by its first weight and the id of the rest, which is −1 for the empty suffix.
    for (let position = shape.length - 1, id = -1; position >= 0; position--)
      suffixIds[position] = id = this.#suffixIds.getId((id + 1) * WEIGHT_LEVEL_COUNT + shape[position]);
    return this.#buildContinuations(shape, suffixIds, 0, this.#internContext(0, false, this.#counter.initialState));
  }

  /**
   * Returns the root of all completions of a parse from `context`. `suffixIds` holds the id of the suffix of `shape` at
   * each position.
   */
  #buildContinuations(
    shape: Shape,
    suffixIds: readonly number[],
    position: number,
    context: ParseContext,
  ): DraftNode<ViolationRow> {
    if (position === shape.length) return context.hasPrimary ? DRAFT_END_NODE : this.#nodeTable.internNode([]);
    return context.continuationCache.getOrInsertComputed(suffixIds[position], () => {
      if (++this.#stateCount > this.#maxStateCount) {
        throw new InputError(
          `These words' candidates need a lattice of more than ${formatInteger(this.#maxStateCount)} states. ` +
            'Use fewer or shorter word shapes, or constraints with shorter patterns.',
        );
      }
      return this.#nodeTable.internNode(
        this.#getTransitions(context, shape, position).map(({ outputSymbol, label, nextPosition, nextContext }) => ({
          outputSymbol,
          label,
          target: this.#buildContinuations(shape, suffixIds, nextPosition, nextContext),
        })),
      );
    });
  }

  /**
   * Returns the transitions on the units allowed at `position`. They depend on `shape` only through its length and next
   * two weights.
   */
  #getTransitions(
    { hasPrimary, matcherState, transitionCache }: ParseContext,
    shape: Shape,
    position: number,
  ): readonly UnitTransition[] {
    const key =
      (shape.length * WEIGHT_LEVEL_COUNT + shape[position]) * WEIGHT_LEVEL_COUNT + (shape.at(position + 1) ?? 0);
    return transitionCache.getOrInsertComputed(key, () =>
      this.#units.flatMap((unit, outputSymbol) => {
        const nextPosition = position + unit.stresses.length;
        if (nextPosition > shape.length || (hasPrimary && isPrimary(unit))) return [];
        const includesPrimary = hasPrimary || isPrimary(unit);
        const unitResult = this.#counter.consumeUnit(matcherState, unit, shape, position, includesPrimary);
        return [
          {
            outputSymbol,
            label: this.#violationRows.getOrInsert(unitResult.violations.join(), unitResult.violations),
            nextPosition,
            nextContext: this.#internContext(nextPosition, includesPrimary, unitResult.matcherState),
          },
        ];
      }),
    );
  }

  #internContext(position: number, hasPrimary: boolean, matcherState: MatcherState): ParseContext {
    return this.#contextCache.getOrInsertComputed(`${position} ${hasPrimary} ${matcherState.join()}`, () => {
      return { hasPrimary, matcherState, transitionCache: new Map(), continuationCache: new Map() };
    });
  }
}

const wordCandidatesCache = new WeakMap<ConstraintSet, WordCandidates>();

/** Returns the root of all parses of each of `shapes`. Words under one constraint set share nearly all their nodes. */
export function buildWordRoots(constraintSet: ConstraintSet, shapes: readonly Shape[]): DraftNode<ViolationRow>[] {
  const candidates = wordCandidatesCache.getOrInsertComputed(constraintSet, () => new WordCandidates(constraintSet));
  try {
    return shapes.map((shape) => candidates.buildAllParses(shape));
  } finally {
    if (candidates.isLarge) wordCandidatesCache.delete(constraintSet);
  }
}

/** The candidates of all words of one length, as a layered graph with one layer per syllable. */
import { createSizeLimitError } from '../automata/explore.ts';
import { LruMap, memoizeByIdentity } from '../numerics/memoize.ts';
import { isPrimary } from '../prosody/parse.ts';
import { formatSyllable, listAllSyllables, type Weight } from '../prosody/syllable.ts';
import { formatInteger } from '../text/format-text.ts';
import type { ConstraintSet } from './constraints/constraint-set.ts';
import { ViolationCounter, type MatcherState } from './constraints/violation-counter.ts';
import { GENERATORS } from './generators.ts';

/** A transition on one syllable of a candidate. A foot's violations are assigned to its last syllable. */
export interface SyllableTransition {
  readonly from: number;
  /** The syllable, as an index into `symbols`. */
  readonly symbol: number;
  /** A node of the next layer. */
  readonly to: number;
  /** An index into `violationRows`. */
  readonly label: number;
}

/** The transitions on one syllable, indexed by syllable weight. */
export interface SyllableLayer {
  readonly nodeCount: number;
  readonly transitions: readonly (readonly SyllableTransition[])[];
}

/** One layer for each syllable. There is one initial node and one final node. */
export interface SyllableLayers {
  readonly layers: readonly SyllableLayer[];
  readonly symbols: readonly string[];
  readonly violationRows: readonly (readonly number[])[];
  /** For each constraint, the maximum number of violations of a candidate. */
  readonly maxViolationCounts: readonly number[];
}

const MAX_LAYER_NODE_COUNT = 1_000;

/** Returns the maximum, over all paths, of the sum of `getValue` on the transitions' labels. */
function computeMaxPathSum(layers: readonly SyllableLayer[], getValue: (label: number) => number): number {
  let laterSums = [0];
  for (const { nodeCount, transitions } of layers.toReversed()) {
    const sums = Array<number>(nodeCount).fill(0);
    for (const weightTransitions of transitions)
      for (const { from, to, label } of weightTransitions)
        sums[from] = Math.max(sums[from], getValue(label) + laterSums[to]);
    laterSums = sums;
  }
  return laterSums[0];
}

function buildLayers(constraintSet: ConstraintSet, weightLevelCount: number, length: number): SyllableLayers {
  const counter = new ViolationCounter(constraintSet.constraints);
  const units = GENERATORS[constraintSet.candidates];
  const weights = Array.from({ length: weightLevelCount }, (_, weight) => weight);
  const layers = Array.from({ length: length + 1 }, () => ({
    nodeCount: 0,
    transitions: weights.map((): SyllableTransition[] => []),
    nodeCache: new Map<string, number | null>(),
  }));
  const shape = Array<Weight>(length).fill(0);
  const symbols = listAllSyllables(weightLevelCount).map(formatSyllable);
  const violationRows: (readonly number[])[] = [];
  const labelCache = new Map<string, number>();
  const internLabel = (violations: readonly number[]): number =>
    labelCache.getOrInsertComputed(violations.join(), () => violationRows.push(violations) - 1);
  const zeroLabel = internLabel(constraintSet.constraints.map(() => 0));

  type PendingTransition = Omit<SyllableTransition, 'from'> & { readonly weight: Weight };

  /**
   * Returns the node at `position` with `transitions`, reusing an equal node. Returns null if `transitions` is empty.
   */
  function internNode(position: number, transitions: readonly PendingTransition[]): number | null {
    if (transitions.length === 0) return null;
    const layer = layers[position];
    const key = transitions.map(({ symbol, to, label }) => `${symbol} ${to} ${label}`).join(';');
    return layer.nodeCache.getOrInsertComputed(key, () => {
      const from = layer.nodeCount;
      if (from === MAX_LAYER_NODE_COUNT)
        throw createSizeLimitError(`${formatInteger(MAX_LAYER_NODE_COUNT)} states for one syllable`);
      for (const { weight, symbol, to, label } of transitions)
        layer.transitions[weight].push({ from, symbol, to, label });
      return layer.nodeCount++;
    });
  }

  function getUnitBoundaryNode(position: number, hasPrimary: boolean, matcherState: MatcherState): number | null {
    if (position === length) return hasPrimary ? 0 : null;
    return layers[position].nodeCache.getOrInsertComputed(`${hasPrimary} ${matcherState.join()}`, () => {
      const allowedUnits = units.filter(
        (unit) => position + unit.stresses.length <= length && !(hasPrimary && isPrimary(unit)),
      );
      return internNode(
        position,
        allowedUnits.flatMap((unit) => {
          const includesPrimary = hasPrimary || isPrimary(unit);
          const listTransitions = (offset: number): PendingTransition[] =>
            weights.flatMap((weight) => {
              const syllableIndex = position + offset;
              shape[syllableIndex] = weight;
              const unitResult =
                offset === unit.stresses.length - 1 &&
                counter.consumeUnit(matcherState, unit, shape, position, includesPrimary);
              const to = unitResult
                ? getUnitBoundaryNode(syllableIndex + 1, includesPrimary, unitResult.matcherState)
                : internNode(syllableIndex + 1, listTransitions(offset + 1));
              const symbol = symbols.indexOf(formatSyllable({ weight, stress: unit.stresses[offset] }));
              return to === null
                ? []
                : [{ weight, symbol, to, label: unitResult ? internLabel(unitResult.violations) : zeroLabel }];
            });
          return listTransitions(0);
        }),
      );
    });
  }

  getUnitBoundaryNode(0, false, counter.initialState);
  const syllableLayers = layers.slice(0, length).map(({ nodeCount, transitions }) => ({ nodeCount, transitions }));
  const maxViolationCounts = constraintSet.constraints.map((_, constraintIndex) =>
    computeMaxPathSum(syllableLayers, (label) => violationRows[label][constraintIndex]),
  );
  return { layers: syllableLayers, symbols, violationRows, maxViolationCounts };
}

/** A worker receives a separate copy of the constraint set with each language, so the cache is keyed by its content. */
const layerCache = new LruMap<Map<string, SyllableLayers>>(4);
const getLayerCache = memoizeByIdentity((constraintSet: ConstraintSet) =>
  layerCache.getOrInsertComputed(JSON.stringify(constraintSet), () => new Map()),
);

export const getSyllableLayers = (
  constraintSet: ConstraintSet,
  weightLevelCount: number,
  length: number,
): SyllableLayers =>
  getLayerCache(constraintSet).getOrInsertComputed(`${weightLevelCount} ${length}`, () =>
    buildLayers(constraintSet, weightLevelCount, length),
  );

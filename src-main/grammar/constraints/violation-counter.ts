import { isPrimary, type Parse, type ProsodicUnit } from '../../prosody/parse.ts';
import { getShape, type Shape } from '../../prosody/word.ts';
import { addErrorContext } from '../../text/input-error.ts';
import type { Constraint } from './constraint-set.ts';
import { parseDefinition, type ConstraintDefinition, type SyllablePattern, type SyllableTest } from './definition.ts';

/**
 * The state of all matchers: for each syllable test of a pattern except the last, the number of partial matches that
 * end at it.
 */
export type MatcherState = readonly number[];

interface Matcher extends SyllablePattern, Pick<ConstraintDefinition, 'edge'> {
  readonly constraintIndex: number;
  /** The index at which this matcher's entries start in the MatcherState. */
  readonly stateOffset: number;
  /** The index of the last syllable test that requires primary stress, or -1. */
  readonly lastPrimaryIndex: number;
  /** The index of the last syllable test that is followed by a gap, or -1. */
  readonly lastGapIndex: number;
}

const requiresPrimaryStress = ({ stresses, isNegated }: SyllableTest): boolean =>
  !isNegated && stresses.join() === 'primary';

/**
 * Compiles constraints into one state machine that consumes a parse unit by unit and counts violations incrementally.
 */
export class ViolationCounter {
  readonly initialState: MatcherState;
  readonly #matchers: readonly Matcher[];
  readonly #constraintCount: number;

  constructor(constraints: readonly Constraint[]) {
    const initialState: number[] = [];
    this.#constraintCount = constraints.length;
    this.#matchers = constraints.flatMap(({ name, definition }, constraintIndex) => {
      const { edge, patterns } = addErrorContext(name, () => parseDefinition(definition));
      return patterns.map(({ startsWord, syllables, endsWord }) => {
        const stateOffset = initialState.length;
        initialState.push(...syllables.slice(1).map(() => 0));
        const lastPrimaryIndex = syllables.findLastIndex(requiresPrimaryStress);
        const lastGapIndex = syllables.findLastIndex(({ hasGapAfter }) => hasGapAfter);
        return { startsWord, syllables, endsWord, edge, constraintIndex, stateOffset, lastPrimaryIndex, lastGapIndex };
      });
    });
    this.initialState = initialState;
  }

  /**
   * Consumes `unit`, which starts at `position` in `shape`. At each syllable,
   * matches[i] = (matches[i − 1] if it passes test i) + (matches[i] if a gap follows test i).
   * For a `from-left` definition, a match's initial count is its distance from the left edge. Partial matches that
   * cannot be completed are discarded, so that more parses share a state. `hasPrimary` includes `unit`.
   */
  consumeUnit(
    previousState: MatcherState,
    unit: ProsodicUnit,
    shape: Shape,
    position: number,
    hasPrimary: boolean,
  ): { violations: number[]; matcherState: MatcherState } {
    const violations = Array<number>(this.#constraintCount).fill(0);
    const matcherState = previousState.slice();
    for (const {
      startsWord,
      syllables,
      endsWord,
      edge,
      constraintIndex,
      stateOffset,
      lastPrimaryIndex,
      lastGapIndex,
    } of this.#matchers) {
      const lastTestIndex = syllables.length - 1;
      for (let offset = 0; offset < unit.stresses.length; offset++) {
        const syllableIndex = position + offset;
        const remainingCount = shape.length - 1 - syllableIndex;
        const initialMatchCount = startsWord && syllableIndex > 0 ? 0 : edge === 'left' ? syllableIndex : 1;
        for (let testIndex = lastTestIndex; testIndex >= 0; testIndex--) {
          const canComplete =
            endsWord && testIndex > lastGapIndex
              ? remainingCount === lastTestIndex - testIndex
              : remainingCount >= lastTestIndex - testIndex;
          const pendingCount = testIndex === 0 ? initialMatchCount : matcherState[stateOffset + testIndex - 1];
          const advancedCount =
            canComplete &&
            pendingCount > 0 &&
            passesSyllableTest(syllables[testIndex], unit, offset, shape[syllableIndex])
              ? pendingCount
              : 0;
          if (testIndex === lastTestIndex)
            violations[constraintIndex] += edge === 'right' ? advancedCount * remainingCount : advancedCount;
          else
            matcherState[stateOffset + testIndex] =
              canComplete && syllables[testIndex].hasGapAfter
                ? matcherState[stateOffset + testIndex] + advancedCount
                : advancedCount;
        }
      }
      if (hasPrimary && lastPrimaryIndex > 0) matcherState.fill(0, stateOffset, stateOffset + lastPrimaryIndex);
    }
    return { violations, matcherState };
  }

  /** Returns the violations of the complete candidate `parse`. */
  countViolations(parse: Parse): number[] {
    const shape = parse.flatMap(({ syllables }) => getShape(syllables));
    const totals = Array<number>(this.#constraintCount).fill(0);
    let [matcherState, position, hasPrimary] = [this.initialState, 0, false];
    for (const { footed, syllables } of parse) {
      const unit = { footed, stresses: syllables.map(({ stress }) => stress) };
      hasPrimary ||= isPrimary(unit);
      const unitResult = this.consumeUnit(matcherState, unit, shape, position, hasPrimary);
      unitResult.violations.forEach((count, constraintIndex) => (totals[constraintIndex] += count));
      matcherState = unitResult.matcherState;
      position += syllables.length;
    }
    return totals;
  }
}

const matchesOptionalFlag = (expected: boolean | undefined, actual: boolean): boolean =>
  expected === undefined || expected === actual;

function passesSyllableTest(
  test: SyllableTest,
  { footed, stresses }: ProsodicUnit,
  offset: number,
  weight: number,
): boolean {
  return (
    (weight >= test.minWeight && weight <= test.maxWeight && test.stresses.includes(stresses[offset])) !==
      test.isNegated &&
    matchesOptionalFlag(test.footed, footed) &&
    matchesOptionalFlag(test.opensFoot, footed && offset === 0) &&
    matchesOptionalFlag(test.closesFoot, footed && offset === stresses.length - 1)
  );
}

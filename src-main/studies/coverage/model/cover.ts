import type { Highs } from 'highs';
import type { ExpressibilityChecker } from './expressibility.ts';
import { minimizeSelection, subtractSelection, type ConstraintSelection } from './pool.ts';

/** The search is complete when `bestCover.length` equals `lowerBound`. */
export interface CoverBounds {
  /** The smallest selection found that expresses every language. */
  readonly bestCover: ConstraintSelection;
  /** A lower bound on the size of any selection that expresses every language. */
  readonly lowerBound: number;
}

export interface CoverTask {
  /** Each must be expressible by the full pool. */
  readonly languages: readonly ExpressibilityChecker[];
  /** Constraints that the cover must include. */
  readonly requiredConstraints: ConstraintSelection;
  readonly findHittingSet: (requirements: readonly ConstraintSelection[]) => ConstraintSelection;
}

/** Checks first the language with the most cached requirements, which is the most likely to fail. */
const findUnexpressedLanguage = (
  languages: readonly ExpressibilityChecker[],
  selection: ConstraintSelection,
): ExpressibilityChecker | undefined =>
  languages
    .toSorted((a, b) => b.cache.requirements.length - a.cache.requirements.length)
    .find((language) => !language.findSupport(selection));

/**
 * One round of an implicit hitting set search (Moreno-Centeno & Karp 2013). A cover intersects every requirement of
 * every language, so a minimum hitting set of the known requirements is a lower bound. Each language that the selection
 * fails to express yields a new requirement, and one constraint from it is added, until the selection is a cover.
 * Redundant constraints are then removed.
 */
export function improveCover(
  { languages, requiredConstraints, findHittingSet }: CoverTask,
  previousCover?: ConstraintSelection,
): CoverBounds {
  const requirements = [
    ...requiredConstraints.map((constraintIndex) => [constraintIndex]),
    ...languages.flatMap(({ cache }) => cache.requirements),
  ];
  const hittingSet = findHittingSet(requirements);
  if (previousCover && previousCover.length <= hittingSet.length)
    return { bestCover: previousCover, lowerBound: previousCover.length };

  const computeRequirementScore = (constraintIndex: number): number =>
    requirements.reduce(
      (total, requirement) => total + (requirement.includes(constraintIndex) ? 1 / requirement.length : 0),
      0,
    );
  const extendedSelection = [...hittingSet];
  for (let language; (language = findUnexpressedLanguage(languages, extendedSelection));) {
    const requirement = language.findRequirement(extendedSelection);
    requirements.push(requirement);
    extendedSelection.push(
      requirement.reduce((bestIndex, constraintIndex) =>
        computeRequirementScore(constraintIndex) > computeRequirementScore(bestIndex) ? constraintIndex : bestIndex,
      ),
    );
  }
  const cover = minimizeSelection(
    extendedSelection,
    (subset) => !findUnexpressedLanguage(languages, subset),
    subtractSelection(extendedSelection, requiredConstraints),
  );
  return {
    bestCover: previousCover && previousCover.length <= cover.length ? previousCover : cover.toSorted((a, b) => a - b),
    lowerBound: hittingSet.length,
  };
}

/**
 * Returns a minimum subset of `elementCount` elements that intersects each of `sets`: min Σ x, with x ∈ {0, 1} and Σ x
 * ≥ 1 over each set. Its size is reported as a lower bound, so this throws unless it is proven minimal.
 */
export function findMinimumHittingSet(
  highs: Highs,
  elementCount: number,
  sets: readonly ConstraintSelection[],
): ConstraintSelection {
  if (sets.length === 0) return [];
  const dimensions = { numCols: elementCount, numRows: sets.length };
  const indices = sets.flat();
  const rowStarts = [0];
  for (const { length } of sets) rowStarts.push(rowStarts[rowStarts.length - 1] + length);
  return highs.withModel((model) => {
    model.options.set({ output_flag: false, mip_rel_gap: 0 });
    model.passModel({
      ...dimensions,
      colCost: Array<number>(elementCount).fill(1),
      colLower: Array<number>(elementCount).fill(0),
      colUpper: Array<number>(elementCount).fill(1),
      integrality: Array.from({ length: elementCount }, () => highs.constants.variableType.integer),
      rowLower: sets.map(() => 1),
      rowUpper: sets.map(() => Infinity),
      matrix: { format: 'csr', ...dimensions, starts: rowStarts, indices, values: indices.map(() => 1) },
    });
    const { modelStatus } = model.run();
    if (modelStatus !== highs.constants.modelStatus.optimal) {
      throw new Error(`HiGHS found no minimum hitting set of ${sets.length} sets: its model status is ${modelStatus}.`);
    }
    const { colValue } = model.getSolution();
    return [...colValue.keys()].filter((elementIndex) => colValue[elementIndex] > 0.5);
  });
}

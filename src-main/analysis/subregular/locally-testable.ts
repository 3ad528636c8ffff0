/**
 * A language is locally testable if and only if eSe is idempotent and commutative for each idempotent e of its
 * semigroup S (Brzozowski & Simon 1973).
 */
import { SequenceTable } from '../../numerics/sequence-table.ts';
import type { MinimalDfa } from './minimal-dfa.ts';
import type { Semigroup } from './semigroup.ts';
import { ALLOCATION_STEP_COUNT, type StepBudget } from './step-budget.ts';
import { STEP_LIMIT_VERDICT, type Verdict } from './verdict.ts';
import { buildContrastWitness } from './witness.ts';

/** Two products in eSe that should be equal, but lead from `source` to different states. */
interface LocalViolation {
  readonly source: number;
  /** For each product, the index in S of each s in its factors ese. */
  readonly products: readonly [readonly number[], readonly number[]];
}

/** An element of eSe is determined by its values on the fixed points of e, so only those are stored. */
function findLocalViolation(
  elements: readonly Int32Array[],
  idempotent: Int32Array,
  budget: StepBudget,
): LocalViolation | undefined {
  const fixedPoints = idempotent.filter((target, state) => target === state);
  // With the sink and one other fixed point, eSe is at most {e, 0}.
  if (fixedPoints.length <= 2) return undefined;
  const pointIndexByState = new Int32Array(idempotent.length);
  fixedPoints.forEach((state, index) => (pointIndexByState[state] = index));
  const localElements = new SequenceTable();
  const elementIndices: number[] = [];
  const current = new Int32Array(fixedPoints.length);
  for (let elementIndex = 0; elementIndex < elements.length; elementIndex++) {
    budget.consumeSteps(4 + 2 * current.length);
    const element = elements[elementIndex];
    for (let index = 0; index < current.length; index++)
      current[index] = pointIndexByState[idempotent[element[fixedPoints[index]]]];
    if (localElements.internSequence(0, current) < elementIndices.length) continue;
    const unstableIndex = current.findIndex((target) => current[target] !== target);
    if (unstableIndex >= 0)
      return { source: fixedPoints[unstableIndex], products: [[elementIndex], [elementIndex, elementIndex]] };
    for (const [localIndex, otherIndex] of elementIndices.entries()) {
      budget.consumeSteps(ALLOCATION_STEP_COUNT + 2 * current.length);
      const other = localElements.getSequence(localIndex);
      const pointIndex = current.findIndex((target, index) => other[target] !== current[other[index]]);
      if (pointIndex < 0) continue;
      const product = [otherIndex, elementIndex];
      return { source: fixedPoints[pointIndex], products: [product, product.toReversed()] };
    }
    elementIndices.push(elementIndex);
  }
  return undefined;
}

/** The witness is eⁿ s eⁿ against eⁿ s eⁿ s eⁿ, or eⁿ s eⁿ t eⁿ against eⁿ t eⁿ s eⁿ. */
export function decideLocallyTestable(dfa: MinimalDfa, semigroup: Semigroup, budget: StepBudget): Verdict {
  const { elements, isComplete, getString } = semigroup;
  for (const [idempotentIndex, idempotent] of elements.entries()) {
    if (idempotent.some((target) => idempotent[target] !== target)) continue;
    const violation = findLocalViolation(elements, idempotent, budget);
    if (!violation) continue;
    const padding = { repeated: getString(idempotentIndex) };
    const [first, second] = violation.products.map((product) => ({
      segments: [padding, ...product.flatMap((elementIndex) => [getString(elementIndex), padding])],
      target: product.reduce((state, elementIndex) => idempotent[elements[elementIndex][state]], violation.source),
    }));
    const witness = buildContrastWitness(dfa, violation.source, [first, second], budget);
    return { answer: 'no', kind: 'equalFactors', witness };
  }
  return isComplete ? { answer: 'yes', kind: 'locallyCommutative', elementCount: elements.length } : STEP_LIMIT_VERDICT;
}

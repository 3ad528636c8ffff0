/** Thrown when a computation exceeds its `StepBudget`. */
class StepLimitError extends Error {}

/** A step is roughly one look-up in a typed array, so a budget lasts a fraction of a second. */
const MAX_STEP_COUNT = 20_000_000;

/** The cost, in steps, of allocating an object or of inserting an entry in a Map. */
export const ALLOCATION_STEP_COUNT = 20;

/** Bounds a computation by its steps and not by the clock, so that its result is the same on every machine. */
export class StepBudget {
  #remainingStepCount = MAX_STEP_COUNT;

  consumeSteps(stepCount: number): void {
    this.#remainingStepCount -= stepCount;
    if (this.#remainingStepCount < 0) throw new StepLimitError();
  }
}

/** Calls `computeValue` with a new budget. Returns undefined if it exceeds the budget. */
export function runWithStepBudget<Value>(computeValue: (budget: StepBudget) => Value): Value | undefined {
  try {
    return computeValue(new StepBudget());
  } catch (error) {
    if (error instanceof StepLimitError) return undefined;
    throw error;
  }
}

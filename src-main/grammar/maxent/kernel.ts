/** `count` observations of a candidate under `chosenRoot` being chosen from the candidates under `candidateRoot`. */
export interface ChoiceEvent {
  readonly chosenRoot: number;
  readonly candidateRoot: number;
  readonly count: number;
}

/** One algorithm for the methods of `Likelihood`. */
export interface LikelihoodKernel {
  computeLogLikelihood(weights: Float64Array, gradient: Float64Array): number;
  getLogProbability(eventIndex: number): number;
}

/** Lists the numerator and the denominator of each event. */
export function listEventRoots(events: readonly ChoiceEvent[]): number[] {
  const roots: number[] = [];
  for (const { chosenRoot, candidateRoot } of events) roots.push(chosenRoot, candidateRoot);
  return roots;
}

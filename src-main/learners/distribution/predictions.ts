export interface FormPrediction {
  readonly input: string;
  /** Null for the total of all the input's unobserved forms. */
  readonly form: string | null;
  readonly frequency: number;
  /** Its proportion of the input's total frequency. */
  readonly observed: number;
  /** Its probability, summed over its parses. */
  readonly predicted: number;
}

export interface OutputDistribution {
  /** Null if the probabilities are exact. Otherwise their standard error is at most 0.5 / √sampleCount. */
  readonly sampleCount: number | null;
  /** For each of the problem's inputs: its observed forms in order, then the others. The probabilities sum to 1. */
  readonly predictions: readonly (readonly FormPrediction[])[];
}

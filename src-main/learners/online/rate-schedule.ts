export interface RateSettings {
  readonly data: number;
  readonly rate: number;
  readonly finalRate?: number;
  readonly rateStages: number;
}

/**
 * Returns the rate after `exampleCount` examples. With a `finalRate`, the `data` are divided into `rateStages` equal
 * stages, and the rate is multiplied by the same factor from each stage to the next.
 */
export function computeRate({ data, rate, finalRate, rateStages }: RateSettings, exampleCount: number): number {
  if (finalRate === undefined) return rate;
  const stageIndex = Math.floor((exampleCount * rateStages) / data);
  return rate * (finalRate / rate) ** (stageIndex / (rateStages - 1));
}

import type { ProblemOverrides } from '../languages/conversions.ts';

/**
 * Lists by content the overrides for sampling, verification and chains. The list is empty without them, so that they do
 * not enter the keys and ids of other conditions.
 */
export function serializeOptionalOverrides(overrides: ProblemOverrides): unknown[] {
  const { tokens, errorRate = 0, lengthFrequencies, frequencyTable, verifySyllables, generations } = overrides;
  if ((tokens ?? verifySyllables ?? generations) === undefined) return [];
  // Integer keys are enumerated in ascending order.
  const lengthEntries = lengthFrequencies && Object.entries(lengthFrequencies);
  return [tokens, errorRate, lengthEntries, frequencyTable?.hash, verifySyllables, generations];
}

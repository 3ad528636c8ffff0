import { createVariantLabeler, getVariantKey } from '../analysis/condition-groups.ts';
import type { Archive } from '../archive/archive.ts';
import { loadConditions } from '../archive/conditions.ts';
import { findRuns } from '../archive/runs.ts';
import { summarizeVerifications } from '../presentation/format-verification.ts';

/** Returns a paragraph for each variant of an experiment that has `verifySyllables`. */
export function summarizeExperimentVerifications(archive: Archive, experimentId: string): string[] {
  const conditions = loadConditions(archive, experimentId).filter(({ changes }) => changes.verifySyllables);
  const getLabel = createVariantLabeler(conditions);
  const variants = [...Map.groupBy(conditions, getVariantKey).values()];
  return variants.flatMap((variantConditions) => {
    const outcomes = variantConditions
      .values()
      .flatMap(({ key }) => findRuns(archive, { filter: { condition: key } }))
      .map(({ outcome }) => outcome);
    const prefix = variants.length > 1 ? `${getLabel(variantConditions[0])}: ` : '';
    return summarizeVerifications(outcomes).map((text) => prefix + text);
  });
}

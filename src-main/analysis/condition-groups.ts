/** The keys by which conditions are grouped, and labels that are distinct whenever the keys are. */
import { formatLanguageReference } from '../languages/version-reference.ts';
import { LEARNERS } from '../learners/registry.ts';
import { formatSettingArguments } from '../learners/setting-fields.ts';
import { abbreviateId, findAvailableName } from '../text/format-text.ts';
import { serializeOptionalOverrides } from './override-key.ts';
import { formatVariant, type ConditionVariant } from './variant.ts';

/** Thousands of conditions share a few variants, and reading a settings schema is slow. */
const variantKeyCache = new Map<string, string>();

export interface HashedVariant extends ConditionVariant {
  /** The hash of the constraint set, or null if the condition uses none. */
  readonly constraintDocument: string | null;
}

export interface HashedLanguage {
  readonly language: string;
  /** The hash of the language's content. */
  readonly faces: string;
}

function computeVariantKey({
  learner,
  settings,
  constraintDocument,
  changes,
}: Omit<HashedVariant, 'constraintSet'>): string {
  const { shapes, frequencies = {}, without = [] } = changes;
  const schema = LEARNERS.find(({ name }) => name === learner)?.settings;
  return JSON.stringify([
    learner,
    schema && formatSettingArguments(schema, settings),
    Object.entries(settings).filter(([key]) => !schema || !(key in schema.shape)),
    constraintDocument,
    shapes,
    Object.entries(frequencies).sort(),
    without.toSorted(),
    ...serializeOptionalOverrides(changes),
  ]);
}

/** Identifies the learner, settings, constraint set and overrides. A setting at its default equals an absent one. */
export function getVariantKey(variant: Omit<HashedVariant, 'constraintSet'>): string {
  const { learner, settings, constraintDocument, changes } = variant;
  return variantKeyCache.getOrInsertComputed(JSON.stringify([learner, settings, constraintDocument, changes]), () =>
    computeVariantKey(variant),
  );
}

/** Whether all runs of a condition have the same outcome. Each run of a sampled one has its own data. */
export const isConditionDeterministic = ({
  learner,
  settings,
  changes,
}: Omit<ConditionVariant, 'constraintSet'>): boolean =>
  changes.tokens === undefined && (LEARNERS.find(({ name }) => name === learner)?.isDeterministic(settings) ?? false);

export const getLanguageKey = ({ language, faces }: HashedLanguage): string => `${faces} ${language}`;

/** Labels each key by `formatLabel`, or by `formatQualifiedLabel` if several keys of `items` have that label. */
function createLabeler<Item>(
  items: readonly Item[],
  getKey: (item: Item) => string,
  formatLabel: (item: Item) => string,
  formatQualifiedLabel: (item: Item, homonyms: readonly Item[]) => string,
): (item: Item) => string {
  const distinctItems = Array.from(Map.groupBy(items, getKey).values(), ([item]) => item);
  const labelByKey = new Map<string, string>();
  const usedLabels = new Set<string>();
  for (const [label, homonyms] of Map.groupBy(distinctItems, formatLabel)) {
    for (const item of homonyms) {
      const qualifiedLabel = homonyms.length > 1 ? formatQualifiedLabel(item, homonyms) : label;
      const uniqueLabel = findAvailableName(qualifiedLabel, (candidate) => !usedLabels.has(candidate));
      usedLabels.add(uniqueLabel);
      labelByKey.set(getKey(item), uniqueLabel);
    }
  }
  return (item) => labelByKey.get(getKey(item)) ?? formatLabel(item);
}

function formatQualifiedVariant(condition: HashedVariant, homonyms: readonly HashedVariant[]): string {
  const label = formatVariant(condition);
  const otherHashes = new Set(homonyms.map(({ constraintDocument }) => constraintDocument));
  otherHashes.delete(condition.constraintDocument);
  otherHashes.delete(null);
  if (otherHashes.size === 0) return label;
  return condition.constraintDocument === null
    ? `${label}, own tableaux`
    : `${label}, set @${abbreviateId(condition.constraintDocument)}`;
}

/** Returns a function that gives each learner variant among `conditions` its own label. */
export const createVariantLabeler = (conditions: readonly HashedVariant[]): ((condition: HashedVariant) => string) =>
  createLabeler(conditions, getVariantKey, formatVariant, formatQualifiedVariant);

/** Returns a function that gives each version of each language among `conditions` its own label. */
export const createLanguageLabeler = (conditions: readonly HashedLanguage[]): ((condition: HashedLanguage) => string) =>
  createLabeler(conditions, getLanguageKey, ({ language }) => language, formatLanguageReference);

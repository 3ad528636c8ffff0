/** Finds the settings that an experiment sweeps. It reads the conditions, not the request, so any archived plan qualifies. */
import { getLanguageKey, getVariantKey } from '../../../analysis/condition-groups.ts';
import type { Condition } from '../../../archive/conditions.ts';
import { formatVersionReference } from '../../../languages/version-reference.ts';
import { LEARNERS } from '../../../learners/registry.ts';
import { formatFlagName, formatSetting } from '../../../learners/setting-fields.ts';
import { SWEEPABLE_DATA_KEYS } from '../../../learners/setting-grid.ts';
import { formatList } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';

export interface SweptValue {
  /** Distinct for each value of a setting. */
  readonly label: string;
  /** Null unless the value is a number. */
  readonly number: number | null;
}

export interface SweptSetting {
  readonly key: string;
  /** Returns undefined if the setting does not apply to `condition`. */
  readonly getValue: (condition: Condition) => SweptValue | undefined;
}

type DataKey = Exclude<(typeof SWEEPABLE_DATA_KEYS)[number], 'constraints'>;

const isDataKey = (key: string): key is DataKey =>
  key !== 'constraints' && SWEEPABLE_DATA_KEYS.some((dataKey) => dataKey === key);

const createValue = (value: unknown): SweptValue => ({
  label: value === undefined ? 'none' : formatSetting(value),
  number: typeof value === 'number' ? value : null,
});

/** Two versions of a set with one name are labelled with their hashes. */
function createConstraintSetting(conditions: readonly Condition[]): SweptSetting {
  const nameByHash = new Map(conditions.map((condition) => [condition.constraintDocument, condition.constraintSet]));
  const hashesByName = Map.groupBy(nameByHash.keys(), (hash) => nameByHash.get(hash));
  return {
    key: 'constraints',
    getValue({ constraintSet: name, constraintDocument: hash }) {
      if (name === null || hash === null) return undefined;
      return createValue(hashesByName.get(name)?.length === 1 ? name : formatVersionReference(name, hash));
    },
  };
}

function getSettingValue({ learner, settings, changes, constraints }: Condition, key: string): SweptValue | undefined {
  if (key === 'verifySyllables' && constraints.length === 0) return undefined;
  if (isDataKey(key)) return createValue(changes[key] ?? (key === 'errorRate' ? 0 : undefined));
  const hasSetting =
    key in settings || LEARNERS.some(({ name, settings: schema }) => name === learner && key in schema.shape);
  return hasSetting ? createValue(settings[key]) : undefined;
}

/** Returns `condition` as if it had no value for the settings `keys`. */
export function omitSettings<C extends Condition>(condition: C, keys: readonly string[]): C {
  const omitKeys = (record: object): object =>
    Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)));
  return {
    ...condition,
    ...(keys.includes('constraints') && { constraintSet: null, constraintDocument: null }),
    settings: omitKeys(condition.settings),
    changes: omitKeys(condition.changes),
  };
}

/** Returns the conditions for which another on the same language differs in `setting` alone. */
export function filterSweptConditions<C extends Condition>(
  conditions: readonly C[],
  { key, getValue }: SweptSetting,
): C[] {
  const groups = Map.groupBy(
    conditions.filter(getValue),
    (condition) => getLanguageKey(condition) + getVariantKey(omitSettings(condition, [key])),
  );
  const sweptGroups = groups.values().filter((group) => countValues(group, getValue) > 1);
  const sweptConditions = new Set(sweptGroups.flatMap((group) => group));
  return conditions.filter((condition) => sweptConditions.has(condition));
}

const countValues = (conditions: readonly Condition[], getValue: SweptSetting['getValue']): number =>
  new Set(conditions.flatMap((condition) => getValue(condition)?.label ?? [])).size;

/** Lists the swept settings, with the best one for a horizontal axis first: numeric ones, then those with more values. */
export function findSweptSettings(conditions: readonly Condition[]): SweptSetting[] {
  const variants = Array.from(Map.groupBy(conditions, getVariantKey).values(), ([condition]) => condition);
  const keys = new Set([...SWEEPABLE_DATA_KEYS, ...variants.flatMap(({ settings }) => Object.keys(settings))]);
  const isNumeric = ({ getValue }: SweptSetting): boolean =>
    variants.every((condition) => getValue(condition)?.number !== null);
  return Array.from(keys, (key): SweptSetting =>
    key === 'constraints'
      ? createConstraintSetting(variants)
      : { key, getValue: (condition) => getSettingValue(condition, key) },
  )
    .filter((setting) => countValues(variants, setting.getValue) > 1)
    .filter((setting) => filterSweptConditions(conditions, setting).length > 0)
    .sort(
      (a, b) =>
        Number(isNumeric(b)) - Number(isNumeric(a)) ||
        countValues(variants, b.getValue) - countValues(variants, a.getValue),
    );
}

/** Returns the one of `settings` that `name` gives as a key or a flag, by default the first. */
export function selectSweptSetting(settings: readonly SweptSetting[], name?: string): SweptSetting {
  if (settings.length === 0)
    throw new InputError('The experiment is not a sweep: none of its settings has several values.');
  const normalizeName = (text: string): string => text.toLowerCase().replace(/[- ]/g, '');
  const setting = settings.find(({ key }) => name === undefined || normalizeName(key) === normalizeName(name));
  if (setting) return setting;
  const names = settings.map(({ key }) => formatFlagName(key).slice(2));
  throw new InputError(`The experiment sweeps ${formatList(names)}, not "${name ?? ''}".`, { setting: 'against' });
}

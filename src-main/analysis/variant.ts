/** Short labels for a learner and its settings. They are for display: `formatSettingArguments` gives exact values. */
import { DEFAULT_CONSTRAINT_SET } from '../grammar/constraints/constraint-set.ts';
import type { ProblemOverrides } from '../languages/conversions.ts';
import { formatVersionReference } from '../languages/version-reference.ts';
import { LEARNERS } from '../learners/registry.ts';
import {
  formatFlagName,
  formatSetting,
  formatSettingArguments,
  type SettingValues,
} from '../learners/setting-fields.ts';

export interface ConfiguredLearner {
  readonly learner: string;
  readonly settings: SettingValues;
}

/** The fields that distinguish two conditions on one language. */
export interface ConditionVariant extends ConfiguredLearner {
  readonly constraintSet: string | null;
  readonly changes: ProblemOverrides;
}

const MAX_EXACT_VALUE_LENGTH = 40;
const ABBREVIATED_ENTRY_COUNT = 2;

/** Returns six hex digits of the FNV-1a hash of `text`. */
function computeDigest(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 8).toString(16).padStart(6, '0');
}

const isNumberRecord = (value: unknown): value is Readonly<Record<string, number>> =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every((entry) => typeof entry === 'number');

/**
 * Shortens a long `NAME=NUMBER,…` value to its largest entries, rounded. A digest of the exact value follows, so that
 * different values keep different labels. Any other value is returned as it is.
 */
function abbreviateSetting(value: unknown): unknown {
  if (!isNumberRecord(value) || formatSetting(value).length <= MAX_EXACT_VALUE_LENGTH) return value;
  const entries = Object.entries(value).sort((a, b) => Math.abs(b[1]) - Math.abs(a[1]) || (a[0] < b[0] ? -1 : 1));
  const entryTexts = entries
    .slice(0, ABBREVIATED_ENTRY_COUNT)
    .map(([name, entry]) => `${name}=${Number(entry.toPrecision(3))}`);
  return `${entryTexts.join(',')},… #${computeDigest(JSON.stringify(entries))}`;
}

/** The defaults of a learner that this version lacks are unknown, so all its settings are listed. */
function listAbbreviatedArguments({ learner, settings }: ConfiguredLearner): string[] {
  const schema = LEARNERS.find(({ name }) => name === learner)?.settings;
  const entries = Object.entries(settings).map(([key, value]) => [key, abbreviateSetting(value)] as const);
  return schema
    ? formatSettingArguments(schema, Object.fromEntries(entries))
    : entries.flatMap(([key, value]) => [formatFlagName(key), formatSetting(value)]);
}

/** Formats a learner with its non-default settings as flags, such as "maxent --init random". */
export const formatLearnerLabel = (condition: ConfiguredLearner): string =>
  [condition.learner, ...listAbbreviatedArguments(condition)].join(' ');

function listOptionalOverrideArguments(changes: ProblemOverrides): string[] {
  const { generations, tokens, errorRate, lengthFrequencies, frequencyTable, verifySyllables } = changes;
  const values = {
    generations,
    tokens,
    errorRate: errorRate === 0 ? undefined : errorRate,
    lengthFrequencies: abbreviateSetting(lengthFrequencies),
    frequenciesFrom: frequencyTable && formatVersionReference(frequencyTable.name, frequencyTable.hash),
    verifySyllables,
  };
  return Object.entries(values).flatMap(([key, value]) =>
    value === undefined ? [] : [formatFlagName(key), formatSetting(value)],
  );
}

/** Formats the settings of a condition that differ from the defaults, such as "init random, constraints revised". */
export function formatNonDefaultSettings(condition: ConditionVariant): string {
  const { constraintSet, changes } = condition;
  const commandArguments = [
    ...listAbbreviatedArguments(condition),
    ...(constraintSet === null || constraintSet === DEFAULT_CONSTRAINT_SET ? [] : ['--constraints', constraintSet]),
    ...(changes.shapes === undefined ? [] : ['--shapes', changes.shapes]),
    ...(changes.without?.length ? ['--without', changes.without.join(' ')] : []),
    ...(changes.frequencies ? ['--frequencies', formatSetting(abbreviateSetting(changes.frequencies))] : []),
    ...listOptionalOverrideArguments(changes),
  ];
  return commandArguments.join(' ').replace(/^--/, '').replaceAll(' --', ', ');
}

/** Formats the learner's name, followed by any non-default settings in parentheses. */
export function formatVariant(condition: ConditionVariant): string {
  const settingsText = formatNonDefaultSettings(condition);
  return settingsText === '' ? condition.learner : `${condition.learner} (${settingsText})`;
}

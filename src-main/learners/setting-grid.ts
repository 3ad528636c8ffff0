/** Conversion between several values for each setting and the list of their combinations. */
import type { z } from 'zod';
import { formatInteger } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import { formatLearner, getLearner } from './registry.ts';
import { formatSetting, formatSettingArguments, listSettingFields, type SettingValues } from './setting-fields.ts';

/** One or more values for each setting. A setting with several is swept. */
export type SettingGrid = Readonly<Record<string, readonly unknown[]>>;

export interface LearnerGrid {
  readonly name: string;
  readonly grid: SettingGrid;
}

export interface LearnerConfiguration {
  readonly name: string;
  readonly settings: SettingValues;
}

/**
 * The training-data settings that can be swept. The others are lists or tables, for which a repeated flag could as well
 * mean one longer list.
 */
export const SWEEPABLE_DATA_KEYS = ['constraints', 'shapes', 'tokens', 'errorRate', 'verifySyllables'] as const;

const MAX_COMBINATION_COUNT = 1000;

export function checkCombinationCount(combinationCount: number, setting?: string): void {
  if (combinationCount <= MAX_COMBINATION_COUNT) return;
  throw new InputError(
    `A sweep has at most ${formatInteger(MAX_COMBINATION_COUNT)} combinations of learners and settings, not ${formatInteger(combinationCount)}.`,
    { setting },
  );
}

export const removeDuplicateValues = <Value>(values: readonly Value[]): Value[] => [
  ...new Map(values.map((value) => [formatSetting(value), value])).values(),
];

export const createSingleValueGrid = (settings: SettingValues): SettingGrid =>
  Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, [value]]));

const countCombinations = (grid: SettingGrid): number =>
  Object.values(grid).reduce((product, values) => product * removeDuplicateValues(values).length, 1);

/**
 * Lists the combinations of the distinct values in `grid`. The first key of `schema` varies slowest, so the order of
 * flags does not affect the plan, which all shards must share.
 */
export function expandGrid(schema: z.ZodObject, grid: SettingGrid): SettingValues[] {
  const keys = Object.keys(schema.shape).filter((key) => key in grid);
  checkCombinationCount(
    countCombinations(grid),
    keys.findLast((key) => grid[key].length > 1),
  );
  return keys.reduce<SettingValues[]>(
    (combinations, key) =>
      combinations.flatMap((settings) =>
        removeDuplicateValues(grid[key]).map((value) => ({ ...settings, [key]: value })),
      ),
    [{}],
  );
}

const formatConfiguration = ({ name, settings }: LearnerConfiguration): string =>
  formatLearner({ learner: name, settings });

/** Lists each learner with each combination of its settings, without duplicates. */
export function expandLearnerGrids(grids: readonly LearnerGrid[]): LearnerConfiguration[] {
  const learners = grids.flatMap(({ name, grid }) =>
    expandGrid(getLearner(name).settings, grid).map((settings) => ({ name, settings })),
  );
  const distinctLearners = Array.from(Map.groupBy(learners, formatConfiguration).values(), ([learner]) => learner);
  checkCombinationCount(distinctLearners.length);
  return distinctLearners;
}

/** Returns the grid that expands to exactly `learners`, which have one name. A switch or an absent value cannot be swept. */
function findLearnerGrid(learners: readonly LearnerConfiguration[]): LearnerGrid | undefined {
  const { name } = learners[0];
  const grid: Record<string, unknown[]> = {};
  for (const { key, kind, default: defaultValue } of listSettingFields(getLearner(name).settings)) {
    if (learners.every(({ settings }) => settings[key] === undefined)) continue;
    grid[key] = removeDuplicateValues(learners.map(({ settings }) => settings[key] ?? defaultValue));
    const hasEmptyValue = grid[key].some((value) => value === undefined || formatSetting(value) === '');
    if (grid[key].length > 1 && (kind === 'switch' || hasEmptyValue)) return undefined;
  }
  if (countCombinations(grid) !== learners.length) return undefined;
  const isSameOrder = expandGrid(getLearner(name).settings, grid).every(
    (settings, index) => formatConfiguration({ name, settings }) === formatConfiguration(learners[index]),
  );
  return isSameOrder ? { name, grid } : undefined;
}

/** The inverse of `expandLearnerGrids`: merges consecutive learners with one name if they form a grid. */
export function factorLearners(learners: readonly LearnerConfiguration[]): LearnerGrid[] {
  const groups: LearnerConfiguration[][] = [];
  for (const learner of learners) {
    const group = groups.at(-1);
    if (group?.[0].name === learner.name) group.push(learner);
    else groups.push([learner]);
  }
  return groups.flatMap(
    (group) =>
      findLearnerGrid(group) ?? group.map(({ name, settings }) => ({ name, grid: createSingleValueGrid(settings) })),
  );
}

/** Returns the command-line arguments for `grid`. A default value is omitted unless it is one of several. */
export const formatGridArguments = (schema: z.ZodObject, grid: SettingGrid): string[] =>
  listSettingFields(schema)
    .filter(({ key }) => key in grid)
    .flatMap(({ key, flag }) =>
      grid[key].length === 1
        ? formatSettingArguments(schema, { [key]: grid[key][0] })
        : grid[key].flatMap((value) => [flag, formatSetting(value)]),
    );

/** Groups the conditions of a sweep into series of points, and estimates one measure at each point. */
import {
  createLanguageLabeler,
  createVariantLabeler,
  getLanguageKey,
  isConditionDeterministic,
} from '../../../analysis/condition-groups.ts';
import type { ConditionProgress } from '../../../archive/condition-progress.ts';
import type { StoredCondition } from '../../../archive/conditions.ts';
import type { RunFilter } from '../../../archive/run-filter.ts';
import { formatSettingName } from '../../../learners/setting-fields.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { isProportion, MEASURES, type MeasureName } from './measures.ts';
import { filterSweptConditions, omitSettings, type SweptSetting, type SweptValue } from './swept-settings.ts';

export interface ConditionObservations extends ConditionProgress {
  /** The measure's value in each run that has one. It is Infinity for a run that never reached the criterion. */
  readonly observations: readonly number[];
  /** Whether the measure is defined for this condition's learner and data. */
  readonly isMeasured: boolean;
  /** Whether its runs are acceptors that are judged on a list of words, and not on a whole pattern. */
  readonly isJudgedOnList: boolean;
}

export interface SweepPoint {
  readonly series: string;
  readonly value: SweptValue;
  readonly learner: string;
  /** Null if the point pools several languages. */
  readonly language: string | null;
  /** The labels of the values of the other swept settings, by key. */
  readonly otherValues: Readonly<Record<string, string>>;
  /** Matches the point's runs, with and without a result. */
  readonly filter: Pick<RunFilter, 'experiment' | 'condition' | 'sameSettingsAs' | 'hasVariableData' | 'language'>;
  /** The number of runs that have the measure. */
  readonly runCount: number;
  /** The numerator of a proportion, or null for another measure. */
  readonly successCount: number | null;
  /** The number of runs in `runCount` that never reached the criterion. */
  readonly unreachedCount: number;
  readonly noResultCount: number;
  /** The number of planned runs that are not executed, are in the Trash, or belong to another shard. */
  readonly missingCount: number;
  /** Null if `runCount` is 0, or if the median run never reached the criterion. */
  readonly estimate: number | null;
  /** The 95% interval, or null if there are too few runs. A bound is null if its run never reached the criterion. */
  readonly interval: { readonly low: number | null; readonly high: number | null } | null;
}

export interface Sweep {
  readonly setting: string;
  readonly measure: MeasureName;
  /** In ascending order if all are numbers, and otherwise in plan order. */
  readonly values: readonly SweptValue[];
  /** Ordered by series, and then like `values`. */
  readonly points: readonly SweepPoint[];
  /** The greatest number of languages that a point pools. */
  readonly pooledLanguageCount: number;
  /** The greatest number of languages that a point omits, because it has the same language under another name. */
  readonly duplicateLanguageCount: number;
  /** Whether some acceptors are judged on a list of words. */
  readonly hasListCriterion: boolean;
  /** Whether some grammars are verified on longer words. */
  readonly hasVerification: boolean;
  /** Whether grammars are trained, and therefore measured, on several sets of shapes. */
  readonly hasSeveralShapeSets: boolean;
  /** Whether a deterministic condition has several runs, which count as one in an interval. */
  readonly hasIdenticalRuns: boolean;
  /** The learner variants with a single value of the setting, or none. */
  readonly unsweptLabels: readonly string[];
  /** The number of saved runs of swept conditions for which the measure is not defined. */
  readonly unmeasuredRunCount: number;
}

export interface SweepDefinition {
  readonly settings: readonly SweptSetting[];
  /** The one of `settings` that is on the horizontal axis. */
  readonly setting: SweptSetting;
  readonly measure: MeasureName;
  readonly byLanguage: boolean;
}

type PointStatistics = Omit<SweepPoint, 'series' | 'value' | 'learner' | 'language' | 'otherValues' | 'filter'>;

const toFiniteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** `rows` have one learner variant. */
function computePointStatistics(rows: readonly ConditionObservations[], measure: MeasureName): PointStatistics {
  const { computeEstimate, computeInterval } = MEASURES[measure].estimator;
  const observations = rows.flatMap((row) => row.observations);
  const isDeterministic = isConditionDeterministic(rows[0].condition);
  const independentObservations = isDeterministic ? rows.flatMap((row) => row.observations.slice(0, 1)) : observations;
  // A deterministic result on one language is exact.
  const hasInterval = independentObservations.length > (isDeterministic ? 1 : 0);
  const interval = hasInterval ? computeInterval(independentObservations) : null;
  return {
    runCount: observations.length,
    successCount: isProportion(measure) ? sumValues(observations) : null,
    unreachedCount: observations.filter((value) => value === Infinity).length,
    noResultCount: sumValues(rows.map(({ noResults }) => noResults)),
    missingCount: sumValues(rows.map(({ condition, saved }) => condition.runs - saved)),
    estimate: observations.length === 0 ? null : toFiniteOrNull(computeEstimate(observations)),
    interval: interval && { low: toFiniteOrNull(interval.low), high: toFiniteOrNull(interval.high) },
  };
}

function listValues(conditions: readonly StoredCondition[], { getValue }: SweptSetting): SweptValue[] {
  const allValues = conditions.flatMap((condition) => getValue(condition) ?? []);
  const values = [...new Map(allValues.map((value) => [value.label, value])).values()];
  const isNumeric = values.every(({ number }) => number !== null);
  return isNumeric ? values.sort((a, b) => Number(a.number) - Number(b.number)) : values;
}

/** Keeps the first name of each language. Its other names have identical runs, which would narrow an interval. */
function removeDuplicateLanguages(rows: readonly ConditionObservations[]): ConditionObservations[] {
  const firstNameByHash = new Map<string, string>();
  return rows.filter(({ condition: { faces, language } }) => firstNameByHash.getOrInsert(faces, language) === language);
}

/** `rows` has every condition of the experiment, in plan order. */
export function buildSweep(rows: readonly ConditionObservations[], definition: SweepDefinition): Sweep {
  const { settings, setting, measure, byLanguage } = definition;
  const allConditions = rows.map(({ condition }) => condition);
  const sweptConditions = new Set(filterSweptConditions(allConditions, setting));
  const sweptRows = rows.filter(({ condition }) => sweptConditions.has(condition));
  const measuredRows = sweptRows.filter(({ isMeasured }) => isMeasured);
  const conditions = measuredRows.map(({ condition }) => condition);

  const sweptKeys = settings.map(({ key }) => key);
  const getBaseLabel = createVariantLabeler(conditions.map((condition) => omitSettings(condition, sweptKeys)));
  const getLanguageLabel = createLanguageLabeler(conditions);
  const listOtherValues = (condition: StoredCondition): [string, string][] =>
    settings.flatMap(({ key, getValue }) => {
      const value = key === setting.key ? undefined : getValue(condition);
      return value ? [[key, value.label]] : [];
    });
  const getSeriesLabel = ({ condition }: ConditionObservations): string =>
    [
      ...(byLanguage ? [getLanguageLabel(condition)] : []),
      getBaseLabel(omitSettings(condition, sweptKeys)),
      ...listOtherValues(condition).map(([key, label]) => `${formatSettingName(key)} ${label}`),
    ].join(', ');

  const values = listValues(conditions, setting);
  const pointGroups = [...Map.groupBy(measuredRows, getSeriesLabel)].flatMap(([series, seriesRows]) => {
    const rowsByValue = Map.groupBy(seriesRows, ({ condition }) => setting.getValue(condition)?.label);
    return values.flatMap((value) => {
      const valueRows = rowsByValue.get(value.label);
      if (!valueRows) return [];
      const pointRows = removeDuplicateLanguages(valueRows);
      return [{ series, value, pointRows, duplicateCount: valueRows.length - pointRows.length }];
    });
  });
  const points = pointGroups.map(({ series, value, pointRows, duplicateCount }): SweepPoint => {
    const [{ condition }] = pointRows;
    const { experiment, key } = condition;
    const isPooled = pointRows.length > 1;
    const language = duplicateCount > 0 ? pointRows.map((row) => row.condition.language) : undefined;
    return {
      series,
      value,
      learner: condition.learner,
      language: isPooled ? null : getLanguageLabel(condition),
      otherValues: Object.fromEntries(listOtherValues(condition)),
      filter: isPooled
        ? { experiment, sameSettingsAs: key, hasVariableData: MEASURES[measure].hasVariableData, language }
        : { experiment, condition: key },
      ...computePointStatistics(pointRows, measure),
    };
  });

  const unsweptConditions = allConditions.filter((condition) => !sweptConditions.has(condition));
  const grammarConditions = conditions.filter(({ constraints }) => constraints.length > 0);
  return {
    setting: setting.key,
    measure,
    values,
    points,
    pooledLanguageCount: pointGroups.reduce(
      (maxCount, { pointRows }) =>
        Math.max(maxCount, new Set(pointRows.map(({ condition }) => getLanguageKey(condition))).size),
      0,
    ),
    duplicateLanguageCount: pointGroups.reduce((maxCount, { duplicateCount }) => Math.max(maxCount, duplicateCount), 0),
    hasListCriterion: measuredRows.some(({ isJudgedOnList }) => isJudgedOnList),
    hasVerification: conditions.some(({ changes }) => changes.verifySyllables !== undefined),
    hasSeveralShapeSets: new Set(grammarConditions.map(({ changes }) => changes.shapes)).size > 1,
    hasIdenticalRuns: measuredRows.some(
      ({ condition, observations }) => observations.length > 1 && isConditionDeterministic(condition),
    ),
    unsweptLabels: [...new Set(unsweptConditions.map(createVariantLabeler(allConditions)))],
    unmeasuredRunCount: sumValues(sweptRows.map(({ isMeasured, saved }) => (isMeasured ? 0 : saved))),
  };
}

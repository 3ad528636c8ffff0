import { z } from 'zod';
import { loadConditionProgress } from '../../archive/condition-progress.ts';
import { defineOperation } from '../../service/operation.ts';
import { MEASURE_NAMES, type MeasureName } from './model/measures.ts';
import { sweepViewSettings } from './model/settings.ts';
import { buildSweep, type Sweep } from './model/sweep.ts';
import { filterSweptConditions, findSweptSettings, selectSweptSetting } from './model/swept-settings.ts';
import { filterMeasuredRows, loadObservations } from './observations.ts';

export interface SweepReport {
  /** The keys of the swept settings. */
  readonly settings: readonly string[];
  /** The measures that the saved runs have, where the selected setting is swept. */
  readonly measures: readonly MeasureName[];
  /** The requested measure if it is among `measures`, and otherwise the first. Null if there is none. */
  readonly sweep: Sweep | null;
}

/** Estimates a measure at each value of a swept setting. An experiment without one is an InputError. */
export const getSweep = defineOperation(
  sweepViewSettings.extend({ id: z.string() }),
  ({ archive }, { id, against, measure: requestedMeasure, byLanguage }): SweepReport => {
    const rows = loadConditionProgress(archive, id);
    const conditions = rows.map(({ condition }) => condition);
    const settings = findSweptSettings(conditions);
    const setting = selectSweptSetting(settings, against);
    const sweptConditions = new Set(filterSweptConditions(conditions, setting));
    const sweptRows = rows.filter(({ condition }) => sweptConditions.has(condition));
    const measures = MEASURE_NAMES.filter((name) => filterMeasuredRows(archive, sweptRows, name).length > 0);
    const measure = measures.find((name) => name === requestedMeasure) ?? measures.at(0);
    return {
      settings: settings.map(({ key }) => key),
      measures,
      sweep: measure
        ? buildSweep(loadObservations(archive, rows, measure), { settings, setting, measure, byLanguage })
        : null,
    };
  },
);

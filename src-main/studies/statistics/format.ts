/** The report of the command `statistics`. */
import { buildTable, type Block } from '../../presentation/blocks.ts';
import type { Bootstrap } from './model/bootstrap.ts';
import type { CrossValidation } from './model/cross-validation.ts';
import type { DropTests } from './model/drop-tests.ts';
import type { FitReport } from './model/fit-report.ts';
import { listFitMeasures, FIT_MEASURE_COLUMNS, buildPredictionBlocks } from './format-fit.ts';
import {
  listConstraintStatistics,
  WEIGHT_COLUMNS,
  buildDropTestColumns,
  listIdentifiabilityNotes,
  listDropTestNotes,
} from './format-weights.ts';
import {
  SIGMA_SCORE_COLUMNS,
  describeFolds,
  describeBestSigma,
  INTERVAL_COLUMNS,
  sortIntervals,
  describeBootstrap,
} from './format-resampling.ts';

/** The sections of a report. The optional ones are computed on request. */
export interface RunStatistics {
  readonly fit: FitReport;
  readonly dropTests?: DropTests;
  readonly validation?: CrossValidation;
  readonly bootstrap?: Bootstrap;
}

export function buildStatisticsBlocks(statistics: RunStatistics): Block[] {
  const { fit, dropTests, validation, bootstrap } = statistics;
  const constraintRows = listConstraintStatistics(statistics);
  const blocks: Block[] = [
    buildTable('Fit', Object.values(FIT_MEASURE_COLUMNS), listFitMeasures(fit)),
    ...fit.warnings,
    buildTable('Weights', Object.values(WEIGHT_COLUMNS), constraintRows),
    ...listIdentifiabilityNotes(fit),
  ];
  if (dropTests) {
    blocks.push(
      buildTable('Constraint tests', [WEIGHT_COLUMNS.constraint, ...buildDropTestColumns(dropTests)], constraintRows),
      listDropTestNotes(dropTests).join('\n'),
    );
  }
  if (bootstrap) {
    blocks.push(
      buildTable('Bootstrap intervals', INTERVAL_COLUMNS, sortIntervals(bootstrap)),
      [`${describeBootstrap(bootstrap)}.`, ...bootstrap.warnings].join('\n'),
    );
  }
  blocks.push(...buildPredictionBlocks(fit));
  if (validation) {
    blocks.push(
      buildTable('Scores by σ', Object.values(SIGMA_SCORE_COLUMNS), validation.scores),
      `${describeFolds(validation)}. ${describeBestSigma(validation)}`,
    );
  }
  return blocks;
}

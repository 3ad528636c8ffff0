/** The training-data settings of an experiment, and their expansion into one plan part for each combination of values. */
import { z } from 'zod';
import { createDocument } from '../archive/documents.ts';
import type { ExperimentPart } from '../execution/plan.ts';
import { sampleSettings } from '../languages/sampling/settings.ts';
import { getLearner } from '../learners/registry.ts';
import { formatSettingName, validateInput } from '../learners/setting-fields.ts';
import {
  checkCombinationCount,
  createSingleValueGrid,
  expandGrid,
  removeDuplicateValues,
  SWEEPABLE_DATA_KEYS,
  type SettingGrid,
} from '../learners/setting-grid.ts';
import { verificationSettings } from '../learners/verification/settings.ts';
import { formatInteger } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import type { AppContext } from './app-context.ts';
import { problemSettings, resolveProblemOptions } from './problem-settings.ts';

export const trainingDataSettings = problemSettings.extend(sampleSettings.shape).extend(verificationSettings.shape);

const MAX_SWEEP_CONDITION_COUNT = 50_000;

/** The values of each swept setting, which replace its single value. `buildSweepParts` validates them. */
export const dataSweepSchema = z.partialRecord(z.enum(SWEEPABLE_DATA_KEYS), z.array(z.unknown()).min(1));

export type DataSweep = z.output<typeof dataSweepSchema>;

type SweptRequest = z.output<typeof trainingDataSettings> & { readonly sweep?: DataSweep };
type PartDesign = Pick<ExperimentPart, 'languages' | 'learners' | 'runs'>;

/** Returns the values of every training-data setting of `request`. */
export const buildDataGrid = (request: SweptRequest): SettingGrid => ({
  ...createSingleValueGrid(request),
  ...Object.fromEntries(
    Object.entries(request.sweep ?? {}).map(([key, values]) => [key, removeDuplicateValues(values)]),
  ),
});

/** Throws an InputError if several values of a setting would give the same conditions. */
function checkSweepHasEffect(grid: SettingGrid, parts: readonly ExperimentPart[]): void {
  const [{ languages, learners }] = parts;
  const usesConstraintSet =
    learners.some(({ name }) => getLearner(name).inputKind === 'tableaux') &&
    languages.some(({ tableaux }) => !tableaux);
  const setting = ['constraints', 'verifySyllables'].find((key) => key in grid && grid[key].length > 1);
  if (setting !== undefined && !usesConstraintSet) {
    throw new InputError(
      `A sweep of "${formatSettingName(setting)}" requires a constraint learner and a language without tableaux of its own.`,
      { setting },
    );
  }
  if (new Set(parts.map(({ constraints }) => createDocument(constraints).hash)).size < grid.constraints.length)
    throw new InputError('Two of the swept constraint sets are the same.', { setting: 'constraints' });
}

/** Returns one part for each combination of the training-data settings of `request`. */
export function buildSweepParts(context: AppContext, request: SweptRequest, design: PartDesign): ExperimentPart[] {
  const grid = buildDataGrid(request);
  const combinations = expandGrid(trainingDataSettings, grid);
  const combinationCount = combinations.length * design.learners.length;
  checkCombinationCount(combinationCount);
  const conditionCount = combinationCount * design.languages.length;
  const learnerNameCount = new Set(design.learners.map(({ name }) => name)).size;
  if (combinationCount > learnerNameCount && conditionCount > MAX_SWEEP_CONDITION_COUNT) {
    throw new InputError(
      `A sweep has at most ${formatInteger(MAX_SWEEP_CONDITION_COUNT)} conditions (languages × combinations of learners and settings), not ${formatInteger(conditionCount)}.`,
    );
  }
  const parts = combinations.map((settings) => ({
    ...resolveProblemOptions(context, validateInput(trainingDataSettings, settings)),
    ...design,
  }));
  checkSweepHasEffect(grid, parts);
  return parts;
}

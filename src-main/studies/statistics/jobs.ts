import { runBootstrap, type Bootstrap } from './model/bootstrap.ts';
import { runCrossValidation, type CrossValidation } from './model/cross-validation.ts';
import { computeDropTests, type DropTests } from './model/drop-tests.ts';
import { buildFitReport, type FitReport } from './model/fit-report.ts';
import { createStatisticalModel, validateConstraintCount, type StatisticalModel } from './model/model.ts';
import { compareModels, type ComparedRun, type ModelComparison } from './model/model-comparison.ts';
import {
  buildPredictionReport,
  type PredictionReport,
  type PredictionTarget,
  type TrainedGrammar,
} from './model/prediction.ts';
import type { bootstrapSettings, crossValidationSettings, SeededSettings, dropTestSettings } from './model/settings.ts';
import type { WorkerCondition } from '../../execution/worker-condition.ts';
import { getTrainingProblem } from '../../execution/training-data.ts';

/** A MaxEnt run, serialized for a worker. */
export interface FittedRun {
  readonly workerCondition: WorkerCondition;
  readonly weights: readonly number[];
}

const buildRunModel = ({ workerCondition, weights }: FittedRun): StatisticalModel =>
  createStatisticalModel(getTrainingProblem(workerCondition), workerCondition.settings, weights);

/** Returns the model of `run` for an analysis of each of its constraints. */
function buildAnalyzedModel(run: FittedRun): StatisticalModel {
  validateConstraintCount(run.weights.length);
  return buildRunModel(run);
}

export const computeFitReport = (run: FittedRun): FitReport => buildFitReport(buildAnalyzedModel(run), run.weights);

export const runDropTests = (run: FittedRun & SeededSettings<typeof dropTestSettings>): DropTests =>
  computeDropTests(buildAnalyzedModel(run), run.weights, run);

export const crossValidateRun = (run: FittedRun & SeededSettings<typeof crossValidationSettings>): CrossValidation =>
  runCrossValidation(buildRunModel(run), run);

export const bootstrapRun = (run: FittedRun & SeededSettings<typeof bootstrapSettings>): Bootstrap =>
  runBootstrap(buildAnalyzedModel(run), run.weights, run);

export function compareRuns(
  runs: readonly (FittedRun & Pick<ComparedRun, 'label' | 'seed'>)[],
): ModelComparison | null {
  const [first, second] = runs.map((run) => ({ ...run, model: buildRunModel(run) }));
  return compareModels(first, second);
}

interface PredictionRequest {
  readonly trained: TrainedGrammar;
  readonly target: PredictionTarget;
  /** An uploaded file, which replaces `target.language`. */
  readonly file?: { readonly name: string; readonly base64: string };
}

export async function predictForms({ trained, target, file }: PredictionRequest): Promise<PredictionReport> {
  if (!file) return buildPredictionReport(trained, target);
  const { readLanguage } = await import('../../formats/read.ts');
  const { language, notes } = await readLanguage({ name: file.name, bytes: Uint8Array.fromBase64(file.base64) });
  const report = buildPredictionReport(trained, { ...target, language });
  const readingNotes = [`${language.name}: ${language.description}`, ...notes.map(({ text }) => text)];
  return { ...report, warnings: [...readingNotes, ...report.warnings] };
}

/** The requests of the library's methods. Their keys are the command line's flags, in camel case. */
import { z } from 'zod';
import { readSettings } from '../../formats/read-settings.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import { verificationSettings } from '../../learners/verification/settings.ts';
import { problemSettings } from '../../service/problem-settings.ts';
import { experimentRequest } from '../../service/request.ts';
import { runFilterSettings, runListSettings } from '../../service/run-query.ts';
import { typologyRequest } from '../../studies/factorial/request.ts';
import { languageFilter } from '../../studies/factorial/selection.ts';
import { predictionSettings } from '../../studies/statistics/model/settings.ts';

export const archiveOptions = z.strictObject({ threads: z.int().min(1).max(1024).optional() });
export const fileOptions = readSettings.extend({ dataFile: z.string().optional() });
export const learnRequest = experimentRequest.omit({ reading: true });
export const solveRequest = z.strictObject({
  languages: experimentRequest.shape.languages,
  ...problemSettings.shape,
  ...verificationSettings.shape,
  ...solverLearner.settings.shape,
});
export const factorialRequest = typologyRequest.extend({ filter: languageFilter.prefault({}) });
export const predictRequest = predictionSettings.extend({ id: z.string(), language: z.string().optional() });
export const runListRequest = runFilterSettings.extend(runListSettings.shape);

export type ArchiveOptions = z.input<typeof archiveOptions>;
export type FileOptions = z.input<typeof fileOptions>;
export type LearnRequest = z.input<typeof learnRequest>;
export type SolveRequest = z.input<typeof solveRequest>;
export type FactorialRequest = z.input<typeof factorialRequest>;
export type PredictRequest = z.input<typeof predictRequest>;
export type RunListRequest = z.input<typeof runListRequest>;

export interface CallOptions {
  /** Aborting rejects the call. Finished runs stay in the archive. */
  readonly signal?: AbortSignal;
}

export interface LoadedLanguage {
  /** The name to give in a request. */
  readonly reference: string;
  /** The detected format and its counts. */
  readonly description: string;
  /** What the reader assumed or left out. */
  readonly notes: readonly string[];
}

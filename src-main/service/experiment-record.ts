/** The public JSON of an experiment. */
import type { Experiment } from '../archive/experiments.ts';

export interface ExperimentRecord {
  readonly id: string;
  readonly kind: string;
  readonly title: string;
  readonly createdAt: number;
  readonly seed: number;
  /** The stored settings, whose schema depends on `kind`. */
  readonly request: unknown;
  readonly planned: number;
  readonly shard: { readonly index: number; readonly of: number } | null;
  readonly saved: number;
  readonly status: string;
  /** Present only in the record of a single experiment, like `failure`. */
  readonly commandLine?: string | null;
  readonly failure?: string;
}

export const serializeExperiment = (
  experiment: Experiment & Pick<ExperimentRecord, 'commandLine' | 'failure'>,
): ExperimentRecord => ({
  id: experiment.id,
  kind: experiment.kind,
  title: experiment.title,
  createdAt: experiment.createdAt,
  seed: experiment.seed,
  request: experiment.request,
  planned: experiment.planned,
  shard: experiment.shard && { index: experiment.shard.index, of: experiment.shard.of },
  saved: experiment.saved,
  status: experiment.status,
  commandLine: experiment.commandLine,
  failure: experiment.failure,
});

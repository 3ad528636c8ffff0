/** Formats the command line that repeats an experiment. */
import { quote } from 'shlex';
import type { Condition } from '../archive/conditions.ts';
import type { Experiment } from '../archive/experiments.ts';
import { formatLearnerArguments } from '../learners/learner-arguments.ts';
import { LEARNERS } from '../learners/registry.ts';
import { formatFlagName, formatSettingArguments } from '../learners/setting-fields.ts';
import { formatGridArguments } from '../learners/setting-grid.ts';
import { solverLearner } from '../learners/solver/learner.ts';
import { pinReferences, type RepeatOptions } from './repeat-request.ts';
import { problemSettings } from './problem-settings.ts';
import { experimentRequest, runSettings, type ExperimentRequest } from './request.ts';
import { buildDataGrid, trainingDataSettings } from './training-data-sweep.ts';

/** A stress code is quoted whole, which is easier to read than the piecewise quoting of `quote`. */
const quoteArgument = (argument: string): string =>
  argument.startsWith('code:') ? `'${argument.replaceAll("'", `'\\''`)}'` : quote(argument);

function joinCommand(name: string, positionals: readonly string[], flags: readonly string[]): string {
  const isFlagLike = positionals.some((positional) => positional.startsWith('-'));
  const commandArguments = isFlagLike ? [...flags, '--', ...positionals] : [...positionals, ...flags];
  return ['ictus', name, ...commandArguments.map(quoteArgument)].join(' ');
}

const formatReadingArguments = ({ reading = {} }: ExperimentRequest): string[] =>
  Object.entries(reading).flatMap(([key, value]) => {
    const flag = formatFlagName(key);
    if (typeof value === 'boolean') return [value ? flag : flag.replace('--', '--no-')];
    return [value].flat().flatMap((text) => [flag, text]);
  });

/** Formats the `learn` or `solve` command that runs `request`. */
export function formatCommandLine(request: ExperimentRequest): string {
  const { languages, learners, runs, shard, sweep, tokens } = request;
  const dataArguments = [
    ...formatReadingArguments(request),
    ...formatGridArguments(trainingDataSettings, buildDataGrid(request)),
  ];
  const isSolverOnly = learners.length === 1 && learners[0].name === solverLearner.name;
  if (isSolverOnly && runs === 1 && shard === undefined && !sweep && tokens === undefined) {
    const solverArguments = formatSettingArguments(solverLearner.settings, learners[0].settings);
    return joinCommand('solve', languages, [...solverArguments, ...dataArguments]);
  }
  return joinCommand('learn', languages, [
    ...formatLearnerArguments(learners, LEARNERS[0].name),
    ...dataArguments,
    ...formatSettingArguments(runSettings, request),
  ]);
}

/** The learners and `runs` are always explicit, since the defaults of `typology` are not those of `learn`. */
const formatTypologyCommand = (request: ExperimentRequest): string =>
  joinCommand('typology', request.languages, [
    ...formatLearnerArguments(request.learners),
    ...formatReadingArguments(request),
    ...formatSettingArguments(problemSettings, request),
    '--runs',
    String(request.runs),
    '--seed',
    String(request.seed),
  ]);

/** The archived request of an experiment of chains. The `runs` of `runRequest` are its chains. */
export interface StoredChainRequest {
  readonly runRequest: ExperimentRequest;
  readonly generations: number;
  readonly defaultPrior: boolean;
}

export const formatChainCommand = ({ runRequest, generations, defaultPrior }: StoredChainRequest): string =>
  joinCommand('iterate', runRequest.languages, [
    '--chains',
    String(runRequest.runs),
    '--generations',
    String(generations),
    ...formatReadingArguments(runRequest),
    ...formatSettingArguments(trainingDataSettings, runRequest),
    ...formatLearnerArguments(runRequest.learners, LEARNERS[0].name),
    ...(defaultPrior ? [] : ['--no-default-prior']),
    ...formatSettingArguments(runSettings.omit({ runs: true }), runRequest),
  ]);

/** Returns null for an excerpt of an experiment, and if this version lacks its kind or one of its learners. */
export function formatExperimentCommand(
  { kind, request: storedRequest, seed, shard, isExcerpt }: Experiment,
  conditions: readonly Condition[],
  options?: RepeatOptions,
): string | null {
  if (isExcerpt || !conditions.every(({ learner }) => LEARNERS.some(({ name }) => name === learner))) return null;
  if (kind === 'papers') {
    const { paper, quick } = storedRequest as { paper: string; quick: boolean };
    return joinCommand('reproduce', [paper], [...(quick ? ['--quick'] : []), '--seed', String(seed), '--fresh']);
  }
  const pinRequest = (request: ExperimentRequest): ExperimentRequest => ({
    ...pinReferences(request, conditions, options),
    seed,
    // Once other shards are merged in, the experiment is the whole plan.
    shard: shard ? `${shard.index}/${shard.of}` : undefined,
  });
  if (kind === 'iterated') {
    const chainRequest = storedRequest as StoredChainRequest;
    return formatChainCommand({ ...chainRequest, runRequest: pinRequest(chainRequest.runRequest) });
  }
  const isLearnability = kind === 'learnability';
  const request = experimentRequest.safeParse(
    isLearnability ? (storedRequest as { typology: unknown }).typology : storedRequest,
  ).data;
  if (!request) return null;
  return (isLearnability ? formatTypologyCommand : formatCommandLine)(pinRequest(request));
}

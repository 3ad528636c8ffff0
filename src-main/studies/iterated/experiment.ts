/** The experiment whose runs are chains. */
import type { z } from 'zod';
import type { Archive } from '../../archive/archive.ts';
import type { Condition } from '../../archive/conditions.ts';
import { loadExperiment, type Experiment } from '../../archive/experiments.ts';
import type { ExperimentDesign } from '../../execution/plan.ts';
import { getLearner } from '../../learners/registry.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import type { AppContext } from '../../service/app-context.ts';
import type { StoredChainRequest } from '../../service/command-line.ts';
import { problemSettings } from '../../service/problem-settings.ts';
import { pinReferences } from '../../service/repeat-request.ts';
import { experimentRequest, resolveExperimentRequest, runSettings } from '../../service/request.ts';
import { formatInteger } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import {
  chainSettings,
  DEFAULT_SIGMA,
  lacksPrior,
  MAX_CHAIN_COUNT,
  MAX_TOTAL_GENERATION_COUNT,
  transmissionSettings,
} from './model/settings.ts';

/** The settings that are flags of the command. */
export const chainFlagSettings = chainSettings
  .extend(transmissionSettings.shape)
  .extend(problemSettings.shape)
  .extend(runSettings.omit({ runs: true }).shape);

export const chainRequest = chainFlagSettings.extend(
  experimentRequest.pick({ languages: true, learners: true, reading: true }).shape,
);

export type ChainRequest = z.output<typeof chainRequest>;

export const isChainExperiment = ({ kind }: Experiment): boolean => kind === 'iterated';

export function loadChainExperiment(archive: Archive, idPrefix: string): Experiment {
  const experiment = loadExperiment(archive, idPrefix);
  if (!isChainExperiment(experiment)) throw new InputError(`The experiment "${experiment.title}" has no chains.`);
  return experiment;
}

function resolveLearner({ learners, defaultPrior }: ChainRequest): ChainRequest['learners'][number] {
  if (learners.length > 1) {
    throw new InputError(`Chains have one learner with one value of each setting, not ${learners.length}.`, {
      setting: 'learner',
    });
  }
  const [{ name, settings }] = learners;
  if (getLearner(name) === solverLearner) {
    throw new InputError('The solver has no grammar for an inconsistent sample, so it cannot continue a chain.', {
      setting: 'learner',
    });
  }
  return {
    name,
    settings: defaultPrior && lacksPrior(name, settings) ? { ...settings, sigma: DEFAULT_SIGMA } : settings,
  };
}

function validateSize(chainCount: number, generationCount: number): void {
  if (chainCount > MAX_CHAIN_COUNT) {
    throw new InputError(
      `An experiment has at most ${formatInteger(MAX_CHAIN_COUNT)} chains in all, not ${formatInteger(chainCount)}.`,
      { setting: 'chains' },
    );
  }
  if (chainCount * generationCount > MAX_TOTAL_GENERATION_COUNT) {
    throw new InputError(
      `An experiment has at most ${formatInteger(MAX_TOTAL_GENERATION_COUNT)} generations in all, not ${formatInteger(chainCount * generationCount)}.`,
      { setting: 'generations' },
    );
  }
}

export function resolveChainRequest(
  context: AppContext,
  request: ChainRequest,
): ExperimentDesign & { readonly request: StoredChainRequest } {
  const { chains, generations, defaultPrior, ...sharedSettings } = request;
  const runRequest = { ...sharedSettings, learners: [resolveLearner(request)], runs: chains };
  const design = resolveExperimentRequest(context, runRequest);
  validateSize(design.parts[0].languages.length * chains, generations);
  return {
    ...design,
    kind: 'iterated',
    title: request.title ?? `Chains of ${design.title}`,
    parts: design.parts.map((part) => ({ ...part, generations })),
    request: { runRequest, generations, defaultPrior },
  };
}

/** Returns the request that repeats `experiment` on the content that it ran on, or null for an excerpt. */
export function getPinnedRequest(experiment: Experiment, conditions: readonly Condition[]): StoredChainRequest | null {
  if (experiment.isExcerpt) return null;
  const request = experiment.request as StoredChainRequest;
  return { ...request, runRequest: pinReferences(request.runRequest, conditions) };
}

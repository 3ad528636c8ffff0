/** Repeated runs of one learner on one language, to be grouped by their final analysis. */
import { z } from 'zod';
import { loadConditions } from '../../archive/conditions.ts';
import { getLearner } from '../../learners/registry.ts';
import { InputError } from '../../text/input-error.ts';
import { resolveLanguage } from '../../service/references.ts';
import { problemSettings } from '../../service/problem-settings.ts';
import { createExperiment, resolveExperimentRequest, experimentRequest, runSettings } from '../../service/request.ts';
import type { AppContext } from '../../service/app-context.ts';

/** Limited because all restarts are loaded into memory for grouping. */
export const MAX_RESTART_COUNT = 100_000;

export const restartSettings = z.strictObject({
  runs: z.int().min(1).max(MAX_RESTART_COUNT).default(1000).describe('The number of restarts'),
  seed: runSettings.shape.seed,
});

export const restartRequest = z.strictObject({
  language: z.string().min(1, 'Choose a language'),
  learner: experimentRequest.shape.learners.unwrap().element,
  ...problemSettings.shape,
  ...restartSettings.shape,
});

/** Validates and stores the restart experiment without running it. `init` defaults to random weights. */
export function createRestartExperiment(
  context: AppContext,
  { language, learner, ...request }: z.output<typeof restartRequest>,
): { experiment: string; condition: number } {
  const { name, inputKind, settings: schema } = getLearner(learner.name);
  if (inputKind !== 'tableaux') {
    throw new InputError(`The learner ${name} learns an automaton, so it has no optima to map.`, {
      setting: 'learner',
    });
  }
  const randomInitSettings = { ...learner.settings, init: 'random' };
  const settings =
    !('init' in learner.settings) && schema.safeParse(randomInitSettings).success
      ? randomInitSettings
      : learner.settings;
  const titleSuffix = (request.frequencies ?? request.without) ? ', changed' : '';
  const title = `Optima of ${resolveLanguage(context, language).name}${titleSuffix}`;
  const design = resolveExperimentRequest(context, {
    ...request,
    title,
    languages: [language],
    learners: [{ name, settings }],
  });
  const experiment = createExperiment(context, { ...design, kind: 'optima' });
  return { experiment, condition: loadConditions(context.archive, experiment)[0].key };
}

/**
 * `--prior FILE`, which expands to `--mu` and `--sigma`. Runs store those values, so they do not depend on the file.
 */
import type { Command } from 'commander';
import { getLearner } from '../../learners/registry.ts';
import { priorSettings, readSettings } from '../../formats/read-settings.ts';
import { listEnabledConstraints } from '../../languages/conversions.ts';
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import { resolveConstraintSet, resolveLanguages } from '../../service/references.ts';
import { resolveProblemOptions, problemSettings } from '../../service/problem-settings.ts';
import { type ExperimentRequest } from '../../service/request.ts';
import { listFlagValues } from './repeated-flags.ts';
import { readSourceFile } from '../source-file.ts';
import { addFlags, parseFlags, isFlagSet } from './flags.ts';
import type { CommandContext } from './command-context.ts';

type Learners = ExperimentRequest['learners'];

export const addPriorFlags = (command: Command): Command => addFlags(command, [priorSettings], 'Options for files:');

/** Adds the prior to the settings of each of `learners` that supports one. Call `loadReferencedFiles` first. */
export async function applyPriorFile(
  { appContext, command, positionalArguments }: CommandContext,
  learners: Learners,
): Promise<Learners> {
  const { prior: path, priorConvention: convention } = parseFlags(command, priorSettings);
  if (path === undefined) {
    if (convention) throw new InputError('A prior convention requires a prior file.', { setting: 'priorConvention' });
    return learners;
  }
  const isPriorSupported = ({ name }: Learners[number]): boolean => 'sigma' in getLearner(name).settings.shape;
  if (!learners.some(isPriorSupported)) {
    const learnerNames = learners.map(({ name }) => name);
    throw new InputError(`A prior applies to MaxEnt, not to ${formatList(learnerNames, Infinity, 'or')}.`, {
      setting: 'prior',
    });
  }
  if (isFlagSet(command, 'mu') || isFlagSet(command, 'sigma')) {
    throw new InputError('A prior file sets mu and sigma. Give either the file or those settings.', {
      setting: 'prior',
    });
  }

  const { readPrior, resolvePrior } = await import('../../formats/prior.ts');
  const priorFile = await readPrior(readSourceFile(path, 'prior'), {
    ...parseFlags(command, readSettings),
    convention,
  });
  const flagOptions = resolveProblemOptions(appContext, parseFlags(command, problemSettings));
  const sweptOptions = listFlagValues(command, 'constraints').map((reference) => ({
    ...flagOptions,
    constraints: resolveConstraintSet(appContext, reference),
  }));
  const languages = positionalArguments.flatMap((reference) => resolveLanguages(appContext, reference));
  const priors = [flagOptions, ...sweptOptions].flatMap((problemOptions) =>
    languages.map((language) => {
      const fullPrior = resolvePrior(
        priorFile,
        listEnabledConstraints(language, { ...problemOptions, without: [] }),
        language.abbreviations,
      );
      const enabledNames = listEnabledConstraints(language, problemOptions);
      const [mu, sigma] = [fullPrior.mu, fullPrior.sigma].map((values) =>
        Object.fromEntries(Object.entries(values).filter(([name]) => enabledNames.includes(name))),
      );
      return { mu, sigma };
    }),
  );
  if (new Set(priors.map((prior) => JSON.stringify(prior))).size > 1) {
    throw new InputError(
      'The languages or sets have different constraints, so one prior file cannot apply to all of them.',
      {
        setting: 'prior',
      },
    );
  }
  return learners.map((learner) =>
    isPriorSupported(learner) ? { ...learner, settings: { ...learner.settings, ...priors[0] } } : learner,
  );
}

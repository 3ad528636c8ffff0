/** The experiment request: its schema, resolution and formatting. */
import { quote } from 'shlex';
import { z } from 'zod';
import { storePlan } from '../archive/experiments.ts';
import { getLearner, LEARNERS } from '../learners/registry.ts';
import { MAX_RUN_COUNT, buildExperimentPlan, type ExperimentDesign } from '../execution/plan.ts';
import { DEFAULT_CONSTRAINT_SET } from '../grammar/constraints/constraint-set.ts';
import type { ProblemOptions } from '../languages/conversions.ts';
import { formatSettingArguments } from '../learners/setting-fields.ts';
import { formatList } from '../text/format-text.ts';
import { resolveConstraintSet, resolveLanguageList } from './references.ts';
import type { AppContext } from './app-context.ts';

/** The settings that determine the tableaux of a constraint learner. */
export const problemSettings = z.strictObject({
  constraints: z
    .string()
    .default(DEFAULT_CONSTRAINT_SET)
    .describe('The constraint set, for languages without tableaux of their own'),
  shapes: z.string().optional().describe('The word shapes: "standard", lengths such as 2-6, or a list such as LL,LHL'),
  frequencies: z
    .record(z.string(), z.number().min(0).max(1e12), 'Expected INPUT=FACTOR,INPUT=FACTOR…')
    .optional()
    .describe('Multiply the frequency of some inputs, as in LL=10,LH=0'),
  without: z.array(z.string()).optional().describe('Constraints to switch off, with commas between'),
});

export const runSettings = z.strictObject({
  runs: z.int().min(1).max(MAX_RUN_COUNT).default(1).describe('How many runs of each learner on each language'),
  seed: z.int().min(0).optional().describe('Makes the experiment repeatable; by default a fresh one'),
  title: z.string().max(200).optional().describe('A name for the experiment'),
  shard: z
    .string()
    .refine((text) => {
      const [index, of] = text.split('/').map(Number);
      return /^\d+\/\d+$/.test(text) && index >= 1 && index <= of;
    }, 'Expected I/N, with I from 1 to N')
    .optional()
    .describe('Do only the Ith of N shares of the runs, as in 3/10; needs --seed'),
});

export const experimentRequest = z.strictObject({
  languages: z.array(z.string()).min(1, 'Choose a language'),
  learners: z
    .array(z.strictObject({ name: z.string(), settings: z.record(z.string(), z.unknown()).default({}) }))
    .min(1, 'Choose a learner')
    .default([{ name: LEARNERS[0].name, settings: {} }]),
  ...problemSettings.shape,
  ...runSettings.shape,
});

export type ExperimentRequest = z.output<typeof experimentRequest>;

export const resolveProblemOptions = (
  context: AppContext,
  { constraints, shapes, frequencies, without }: z.output<typeof problemSettings>,
): ProblemOptions => ({
  constraints: resolveConstraintSet(context, constraints),
  ...{ shapes, frequencies, without },
});

export function resolveExperimentRequest(context: AppContext, request: ExperimentRequest): ExperimentDesign {
  const { learners, runs, seed } = request;
  const languages = resolveLanguageList(context, request.languages);
  const languageNames =
    languages.length > request.languages.length ? request.languages : languages.map(({ name }) => name);
  const title =
    request.title ??
    `${formatList([...new Set(learners.map(({ name }) => name))], 3)} on ${formatList(languageNames, 3)}`;
  const [index, of] = request.shard?.split('/').map(Number) ?? [];
  const shard = request.shard === undefined ? undefined : { index, of };
  return {
    kind: 'learning',
    title,
    seed,
    shard,
    request,
    parts: [{ ...resolveProblemOptions(context, request), languages, learners, runs }],
  };
}

/** Validates and stores `design`, and returns the experiment id. `AppContext.executeExperiment` runs it. */
export function createExperiment(context: AppContext, design: ExperimentDesign): string {
  const plan = buildExperimentPlan(design);
  storePlan(context.writableArchive, plan);
  return plan.id;
}

/**
 * Formats the command line that reproduces `request`. If learners have different values for one flag, it returns one
 * line per learner.
 */
export function formatCommandLine(request: ExperimentRequest): string {
  const formatCommand = (learners: ExperimentRequest['learners'], flags: readonly string[][]): string =>
    [
      ...['ictus', 'learn', ...request.languages],
      ...learners.flatMap(({ name }) =>
        learners.length === 1 && name === LEARNERS[0].name ? [] : ['--learner', name],
      ),
      ...flags.flat(),
      ...[problemSettings, runSettings].flatMap((schema) => formatSettingArguments(schema, request)),
    ]
      .map((argument) => (argument.startsWith('code:') ? `'${argument.replaceAll("'", `'\\''`)}'` : quote(argument)))
      .join(' ');

  const schemas = request.learners.map(({ name }) => getLearner(name).settings);
  const formatLearnerArguments = (index: number, settings = request.learners[index].settings): string[] =>
    formatSettingArguments(schemas[index], settings);
  const mergedSettings = Object.fromEntries(request.learners.flatMap(({ settings }) => Object.entries(settings)));
  if (
    schemas.some(
      (_, index) => formatLearnerArguments(index, mergedSettings).join() !== formatLearnerArguments(index).join(),
    )
  ) {
    return request.learners
      .map((learner, index) => formatCommand([learner], [formatLearnerArguments(index)]))
      .join('\n');
  }
  const flags = Object.entries(mergedSettings).map(
    ([key, value]) =>
      schemas.map((_, index) => formatLearnerArguments(index, { [key]: value })).find(({ length }) => length > 0) ?? [],
  );
  return formatCommand(request.learners, flags);
}

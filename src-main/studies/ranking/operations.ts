import { z } from 'zod';
import { loadRun } from '../../archive/runs.ts';
import { resolveConstraintList } from '../../languages/constraint-names.ts';
import { listEnabledConstraints, type ProblemOptions } from '../../languages/conversions.ts';
import { parseFixedRankings } from '../../languages/ranking-notation.ts';
import type { AppContext } from '../../service/app-context.ts';
import { defineOperation } from '../../service/operation.ts';
import { loadRunProblemOptions, resolveLanguage } from '../../service/references.ts';
import { problemSettings, resolveProblemOptions } from '../../service/problem-settings.ts';
import { addErrorContext } from '../../text/input-error.ts';
import { isFaithfulnessName } from './model/demotion.ts';
import { rankingSettings } from './model/settings.ts';

const rankingRequest = rankingSettings.extend({
  ...problemSettings.shape,
  constraints: z.string().optional(),
  language: z.string().min(1, 'Choose a language'),
  fixed: z.array(z.string()).default([]),
});

/** The language `run:ID` takes that run's constraints and words, except where `request` sets them. */
function resolveOptions(context: AppContext, request: z.output<typeof rankingRequest>): ProblemOptions {
  const { constraints, shapes, frequencies, without } = request;
  const options = resolveProblemOptions(context, problemSettings.parse({ constraints, shapes, frequencies, without }));
  const runId = /^run:(.+)/.exec(request.language)?.[1];
  if (runId === undefined) return options;
  const runOptions = loadRunProblemOptions(context.archive, loadRun(context.archive, runId));
  const hasOwnSet = constraints !== undefined;
  return {
    constraints: hasOwnSet ? options.constraints : runOptions.constraints,
    shapes: shapes ?? runOptions.shapes,
    frequencies: frequencies ?? runOptions.frequencies,
    without: hasOwnSet ? without : (without ?? runOptions.without),
  };
}

/** Returns the ranking arguments of each footing of a language. Does not write to the archive. */
export const getRankingArguments = defineOperation(rankingRequest, async (context, request, signal) => {
  const language = addErrorContext({ setting: 'language' }, () => resolveLanguage(context, request.language));
  const problemOptions = resolveOptions(context, request);
  const names = listEnabledConstraints(language, problemOptions);
  const constraintNames = { names, abbreviations: language.abbreviations };
  const faithfulnessNames = addErrorContext({ setting: 'faithfulness' }, () =>
    request.faithfulness
      ? resolveConstraintList(constraintNames, request.faithfulness.filter(Boolean))
      : names.filter(isFaithfulnessName),
  );
  const options = {
    algorithm: request.algorithm,
    fixed: addErrorContext({ setting: 'fixed' }, () => parseFixedRankings(constraintNames, request.fixed)),
    faithfulness: [...names.keys()].filter((index) => faithfulnessNames.includes(names[index])),
    maxFootingCount: request.footings,
  };
  const job = { language, problemOptions, options };
  return {
    name: language.name,
    title: language.title,
    constraintSet: language.tableaux ? null : problemOptions.constraints.name,
    analysis: await context.interactivePool.runJob('ranking', 'analyzeLanguage', job, signal),
  };
});

/** The experiment that produces a learnability table. */
import { z } from 'zod';
import { restrictToCommonShapes } from './model/common-shapes.ts';
import { LEARNABILITY_DEFAULTS } from './model/defaults.ts';
import { loadAllExperiments, type Experiment } from '../../archive/experiments.ts';
import { getLearner } from '../../learners/registry.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import type { LearnerSelection, ExperimentPart } from '../../execution/plan.ts';
import { listForms } from '../../languages/conversions.ts';
import type { Language } from '../../languages/language.ts';
import { validateInput } from '../../learners/setting-fields.ts';
import { parseShape } from '../../prosody/word.ts';
import { addErrorContext } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import { removeDuplicateLanguages, resolveConstraintSet, resolveLanguageList } from '../../service/references.ts';
import { problemSettings } from '../../service/problem-settings.ts';
import { createExperiment, experimentRequest, formatReferenceLabel, runSettings } from '../../service/request.ts';
import type { AppContext } from '../../service/app-context.ts';

export const learnabilitySettings = z.strictObject({
  constraints: problemSettings.shape.constraints,
  runs: runSettings.shape.runs
    .unwrap()
    .default(LEARNABILITY_DEFAULTS.runs)
    .describe('The number of runs of each stochastic learner'),
  seed: runSettings.shape.seed,
});

export const learnabilityRequest = learnabilitySettings.extend({
  languages: experimentRequest.shape.languages.default(LEARNABILITY_DEFAULTS.languages),
  learners: experimentRequest.shape.learners.unwrap().default(LEARNABILITY_DEFAULTS.learners),
  reading: experimentRequest.shape.reading,
});

export type LearnabilityRequest = z.output<typeof learnabilityRequest>;

export const isLearnabilityExperiment = ({ kind }: Experiment): boolean => kind === 'learnability';

export const loadLearnabilityExperiments = ({ archive }: AppContext): Experiment[] =>
  loadAllExperiments(archive).filter(isLearnabilityExperiment);

function isCategorical(language: Language): boolean {
  const forms = listForms(language).filter(({ frequency }) => frequency > 0);
  return new Set(forms.map(({ form }) => parseShape(form).join())).size === forms.length;
}

export function createLearnabilityExperiment(context: AppContext, request: LearnabilityRequest): string {
  const languages = addErrorContext({ setting: 'languages' }, () =>
    removeDuplicateLanguages(resolveLanguageList(context, request.languages).map(restrictToCommonShapes)),
  );
  const constraints = resolveConstraintSet(context, request.constraints);
  const getRunCount = ({ name, settings = {} }: LearnerSelection): number => {
    const learner = getLearner(name);
    return learner.isDeterministic(validateInput(learner.settings, settings)) ? 1 : request.runs;
  };
  const parts: ExperimentPart[] = [
    ...Array.from(Map.groupBy(request.learners, getRunCount), ([runs, learners]) => ({
      constraints,
      languages,
      learners,
      runs,
    })),
    { constraints, languages: languages.filter(isCategorical), learners: [{ name: solverLearner.name }], runs: 1 },
  ];
  const title = `Learnability of ${formatList(request.languages.map(formatReferenceLabel), 4)} under ${constraints.name}`;
  return createExperiment(context, {
    kind: 'learnability',
    title,
    parts,
    seed: request.seed,
    request: { typology: request },
  });
}

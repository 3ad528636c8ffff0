/** The operations that run learners on a typology, and relate the results to ranking count and attestation. */
import { z } from 'zod';
import { createVariantLabeler } from '../../analysis/condition-groups.ts';
import { countResults } from '../../analysis/success-counts.ts';
import { loadAllExperiments, loadExperiment, type Experiment } from '../../archive/experiments.ts';
import { summarizeConditions } from '../../archive/runs.ts';
import { loadTypology } from '../../archive/typologies.ts';
import { formatSuiteReference, getSuiteStride, parseSuiteStride, TYPOLOGY_PREFIX } from '../../languages/typology.ts';
import { defineOperation } from '../../service/operation.ts';
import { createExperiment, experimentRequest, resolveExperimentRequest } from '../../service/request.ts';
import { matchAttestedPatterns } from './model/attested-patterns.ts';
import { sumRankingCounts } from './model/queries.ts';
import { hasWordShapes, type LearnabilityPoint } from './model/results.ts';
import { formatConstraintSetReference, idRequest, typologyRequest } from './request.ts';

/**
 * Starts an experiment with the typology's constraints on all its languages or, if they exceed the size of a suite, on
 * an evenly spaced sample. Returns the experiment's id.
 */
export const startFactorialLearnability = defineOperation(
  idRequest.extend(experimentRequest.pick({ learners: true, runs: true, seed: true }).shape),
  (context, { id: idPrefix, ...settings }) => {
    const { id, counts, definition, request: storedRequest } = loadTypology(context.archive, idPrefix);
    const { without } = typologyRequest.parse(storedRequest);
    const request = experimentRequest.parse({
      ...settings,
      languages: [formatSuiteReference(id, getSuiteStride(counts.languageCount))],
      without: without?.length ? without : undefined,
    });
    let design = resolveExperimentRequest(context, request);
    if ('constraintSet' in definition.source) {
      const constraints = definition.source.constraintSet;
      const parts = design.parts.map((part) => ({ ...part, constraints }));
      design = { ...design, parts, request: { ...request, constraints: formatConstraintSetReference(constraints) } };
    }
    const experimentId = createExperiment(context, design);
    void context.executeExperiment(experimentId);
    return { id: experimentId };
  },
);

/** Returns what follows the id in `reference`, or '' unless it refers to the typology `id`. */
function parseSelector(id: string, reference: string): string {
  const [prefix, idPrefix, selector = ''] = reference.split(':');
  return `${prefix}:` === TYPOLOGY_PREFIX && id.startsWith(idPrefix) ? selector : '';
}

const coversTypology = ({ request }: Experiment, id: string): boolean =>
  ((request as { languages?: string[] } | null)?.languages ?? []).some(
    (reference) => parseSuiteStride(parseSelector(id, reference)) !== undefined,
  );

/**
 * Joins the saved runs of `experiment` with each language's ranking count and attestation. By default it is the newest
 * of `experiments`, those on the whole typology or an evenly spaced sample, and is null if there is none.
 */
export const getFactorialLearnability = defineOperation(
  idRequest.extend({ experiment: z.string().optional() }),
  ({ archive }, input) => {
    const stored = loadTypology(archive, input.id);
    const { id, typology } = stored;
    const experiments = loadAllExperiments(archive).filter(
      (candidate) => coversTypology(candidate, id) && (candidate.trashed === 0 || candidate.saved > 0),
    );
    const experiment = input.experiment === undefined ? experiments.at(0) : loadExperiment(archive, input.experiment);
    const summaries = experiment ? summarizeConditions(archive, { experiment: experiment.id }) : [];
    const getVariantLabel = createVariantLabeler(summaries.map(({ condition }) => condition));
    const attestedLanguages = experiment && hasWordShapes(stored) && matchAttestedPatterns(typology).patternsByLanguage;
    const points = summaries.flatMap((summary): LearnabilityPoint[] => {
      const { condition } = summary;
      const selector = parseSelector(id, condition.language);
      if (!/^\d+$/.test(selector) || countResults(summary) === 0) return [];
      const number = Number(selector);
      return [
        {
          number,
          reference: condition.language,
          conditionKey: condition.key,
          learner: getVariantLabel(condition),
          rankingCount: sumRankingCounts(typology, [number - 1]),
          isAttested: attestedLanguages ? attestedLanguages.has(number - 1) : null,
          successCount: summary.successes,
          runCount: countResults(summary),
        },
      ];
    });
    return { experiments, experiment: experiment ?? null, points };
  },
);

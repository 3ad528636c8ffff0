import { z } from 'zod';
import { loadAllExperiments, type Experiment } from '../../archive/experiments.ts';
import type { Paper } from './model/paper.ts';
import { PAPERS } from './model/papers.ts';
import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import { createExperiment, runSettings } from '../../service/request.ts';
import type { AppContext } from '../../service/app-context.ts';

export const paperSettings = z.strictObject({
  quick: z.boolean().default(false).describe('Do a smaller experiment, which ends within a minute'),
  fresh: z.boolean().default(false).describe('Start again, even if an unfinished experiment could be resumed'),
  seed: runSettings.shape.seed,
});

export const paperRequest = paperSettings.extend({ paper: z.string() });
type PaperRequest = z.output<typeof paperRequest>;

export function getPaper(name: string): Paper {
  const matchingPaper = PAPERS.find((paper) => paper.name === name.toLowerCase());
  if (matchingPaper) return matchingPaper;
  const paperNames = PAPERS.map((paper) => paper.name);
  throw new InputError(`There is no paper "${name}". Choose ${formatList(paperNames, Infinity, 'or')}.`);
}

/**
 * Returns the request of a paper's experiment, or undefined for any other experiment. Release 0.1.0 stored no
 * `designVersion`.
 */
export const parsePaperRequest = ({
  kind,
  request,
}: Experiment): (PaperRequest & { designVersion: number }) | undefined =>
  kind === 'papers' ? { designVersion: 1, ...(request as PaperRequest) } : undefined;

/** Finds the latest experiment for `paper` with the same `quick` value, and the same `seed` if one is set. */
export function findLatestPaperExperiment(
  { archive }: AppContext,
  { paper, quick, seed }: PaperRequest,
): Experiment | undefined {
  const { name } = getPaper(paper);
  return loadAllExperiments(archive).find((experiment) => {
    const storedRequest = parsePaperRequest(experiment);
    return (
      storedRequest?.paper === name && storedRequest.quick === quick && (seed ?? experiment.seed) === experiment.seed
    );
  });
}

/**
 * Returns the id of the paper's latest experiment if it has runs to execute and `fresh` is false. Otherwise creates
 * a new one.
 */
export function findOrCreatePaperExperiment(context: AppContext, request: PaperRequest): string {
  const { name, designVersion, buildParts } = getPaper(request.paper);
  const { quick, fresh, seed } = request;
  const latestExperiment = findLatestPaperExperiment(context, request);
  if (latestExperiment && latestExperiment.missing > 0 && !fresh) return latestExperiment.id;
  const title = `Reproduce ${name}${quick ? ' (quick)' : ''}`;
  return createExperiment(context, {
    kind: 'papers',
    title,
    parts: buildParts(quick),
    seed,
    request: { ...request, paper: name, designVersion },
  });
}

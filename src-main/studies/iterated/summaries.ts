/** Reads an experiment's chains for its report. */
import { createLanguageLabeler } from '../../analysis/condition-groups.ts';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions } from '../../archive/conditions.ts';
import { findRuns, findRunSummaries, type Run } from '../../archive/runs.ts';
import { createConditionSerializer } from '../../execution/worker-condition.ts';
import { formatLanguageReference } from '../../languages/version-reference.ts';
import { LruMap, memoizeByIdentity } from '../../numerics/memoize.ts';
import type { AppContext } from '../../service/app-context.ts';
import { getSurvivalTime, listDifferencesAt, type ChainOutcome } from './model/history.ts';
import type { ChainReport, ChainSummary } from './model/report.ts';
import { getGenerationCount } from './model/settings.ts';
import { validateGeneration } from './steps.ts';

/**
 * The summaries by run id, for a few experiments and generations. Outcomes are immutable, so the repeated reports of a
 * running experiment parse only its new ones.
 */
const getSummaryCache = memoizeByIdentity<Archive, LruMap<Map<string, ChainSummary | null>>>(() => new LruMap(2));

function summarizeChain({ id, number, condition, outcome }: Run, generation: number): ChainSummary | null {
  const { chain: history }: ChainOutcome = outcome;
  if (!history) return null;
  return {
    id,
    chain: number + 1,
    survived: getSurvivalTime(history, getGenerationCount(condition)),
    differences: listDifferencesAt(history, generation),
  };
}

/** Sums up the chains outside the Trash. `requestedGeneration` defaults to the last. */
export function loadChainReport(
  { archive, interactivePool }: AppContext,
  experimentId: string,
  requestedGeneration: number | undefined,
  signal?: AbortSignal,
): Promise<ChainReport> {
  const conditions = loadConditions(archive, experimentId);
  const generationCount = getGenerationCount(conditions[0]);
  const generation = requestedGeneration ?? generationCount;
  validateGeneration(generation, generationCount);

  const summaryById = getSummaryCache(archive).getOrInsertComputed(`${experimentId} ${generation}`, () => new Map());
  const runs = findRunSummaries(archive, { filter: { experiment: experimentId }, sort: 'language' });
  const ids = runs.map(({ id }) => id).filter((id) => !summaryById.has(id));
  for (const run of findRuns(archive, { filter: { ids } })) summaryById.set(run.id, summarizeChain(run, generation));

  const runsByCondition = Map.groupBy(runs, ({ condition }) => condition.key);
  const getLabel = createLanguageLabeler(conditions);
  const serializeCondition = createConditionSerializer(archive);
  const languages = conditions.map((condition) => {
    const conditionRuns = runsByCondition.get(condition.key) ?? [];
    const chains = conditionRuns.flatMap(({ id }) => summaryById.get(id) ?? []);
    return {
      label: getLabel(condition),
      reference: formatLanguageReference(condition),
      conditionKey: condition.key,
      chains,
      noResultCount: conditionRuns.length - chains.length,
      workerCondition: serializeCondition(condition),
    };
  });
  return interactivePool.runJob('iterated', 'runReportJob', { languages, generationCount, generation }, signal);
}

/** Builds the learnability table from an experiment's archived runs. */
import { createLanguageLabeler, getLanguageKey, getVariantKey } from '../../analysis/condition-groups.ts';
import { formatLearnerLabel } from '../../analysis/variant.ts';
import type { Archive } from '../../archive/archive.ts';
import type { StoredCondition } from '../../archive/conditions.ts';
import { loadConditionProgress, type ConditionProgress } from '../../archive/condition-progress.ts';
import { findRuns, summarizeConditions, type Run } from '../../archive/runs.ts';
import { SUITES } from '../../languages/catalogue.ts';
import { getOriginalName } from '../../languages/variants.ts';
import { formatLanguageReference } from '../../languages/version-reference.ts';
import { formatLearner, LEARNERS } from '../../learners/registry.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import { computeMedianLearningTime } from './model/learning-time.ts';
import type { LearnabilityCell, LearnabilityColumn, LearnabilityRow, LearnabilityTable } from './model/table.ts';

const isSolverCondition = ({ learner }: StoredCondition): boolean => learner === solverLearner.name;

/** Loads the runs whose outcomes the table reads, by condition key: single runs, and those of on-line learners. */
function loadDetailedRuns(archive: Archive, conditions: readonly StoredCondition[]): Map<number, Run[]> {
  const detailedConditions = conditions.filter(({ runs, settings }) => runs === 1 || 'data' in settings);
  const runs = new Set(detailedConditions.map(({ learner }) => learner))
    .values()
    .flatMap((learner) => findRuns(archive, { filter: { experiment: conditions[0].experiment, learner } }));
  return Map.groupBy(runs, ({ condition }) => condition.key);
}

function buildCell(
  { condition, planned, saved, noResults }: ConditionProgress,
  successCount: number,
  runs: readonly Run[],
): LearnabilityCell | null {
  if (noResults === planned) return null;
  const singleRun = planned === 1 ? runs.at(0) : undefined;
  const dataCounts = runs.flatMap(({ outcome }) =>
    'dataToCriterion' in outcome && outcome.dataToCriterion !== undefined ? [outcome.dataToCriterion] : [],
  );
  return {
    conditionKey: condition.key,
    runId: singleRun?.id,
    plannedCount: planned,
    missingCount: planned - saved,
    runCount: saved - noResults,
    successCount,
    sampleSyllables: singleRun?.outcome.kind === 'acceptor' ? singleRun.outcome.sampleSyllables : null,
    dataToCriterion: dataCounts.length > 0 ? computeMedianLearningTime(dataCounts) : undefined,
  };
}

const buildColumn = (condition: StoredCondition, cells: LearnabilityRow['cells']): LearnabilityColumn => ({
  label: LEARNERS.some(({ name }) => name === condition.learner)
    ? formatLearner(condition)
    : formatLearnerLabel(condition),
  inputKind: condition.constraints.length > 0 ? 'tableaux' : 'sample',
  hasLearningTime: cells.some((cell) => cell?.dataToCriterion !== undefined),
});

export function loadLearnabilityTable(archive: Archive, experimentId: string): LearnabilityTable {
  const progress = loadConditionProgress(archive, experimentId);
  const conditions = progress.map(({ condition }) => condition);
  const runsByCondition = loadDetailedRuns(archive, conditions);
  const successCounts = new Map(
    summarizeConditions(archive, { experiment: experimentId }).map(({ condition, successes }) => [
      condition.key,
      successes,
    ]),
  );
  const conditionsByVariant = Map.groupBy(
    conditions.filter((condition) => !isSolverCondition(condition)),
    getVariantKey,
  );
  const withOriginalName = (condition: StoredCondition): StoredCondition => ({
    ...condition,
    language: getOriginalName(condition.language),
  });
  const getLabel = createLanguageLabeler(conditions.map(withOriginalName));

  function buildRow(rowProgress: readonly ConditionProgress[]): LearnabilityRow {
    const [{ condition: firstCondition }] = rowProgress;
    const solverProgress = rowProgress.find(({ condition }) => isSolverCondition(condition));
    const solverRun = solverProgress && runsByCondition.get(solverProgress.condition.key)?.at(0);
    const cells = Array.from(conditionsByVariant.keys(), (variantKey) => {
      const cellProgress = rowProgress.find(({ condition }) => getVariantKey(condition) === variantKey);
      if (!cellProgress) return null;
      const { key } = cellProgress.condition;
      return buildCell(cellProgress, successCounts.get(key) ?? 0, runsByCondition.get(key) ?? []);
    });
    return {
      language: getLabel(withOriginalName(firstCondition)),
      reference: formatLanguageReference(firstCondition),
      title: firstCondition.title,
      suite: SUITES.find(({ name }) => firstCondition.language.startsWith(`${name}:`))?.name ?? 'own',
      representable: solverRun && solverRun.outcome.kind !== 'none' ? solverRun.success : null,
      solverRunId: solverRun?.id ?? null,
      isSolverRunMissing: solverProgress !== undefined && !solverRun,
      cells,
    };
  }

  const rows = Array.from(Map.groupBy(progress, ({ condition }) => getLanguageKey(condition)).values(), buildRow);
  const columns = Array.from(conditionsByVariant.values(), ([condition], columnIndex) =>
    buildColumn(
      condition,
      rows.map(({ cells }) => cells[columnIndex]),
    ),
  );
  return { columns, rows };
}

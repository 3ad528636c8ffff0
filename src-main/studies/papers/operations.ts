import { z } from 'zod';
import { loadConditions } from '../../archive/conditions.ts';
import { loadAllExperiments, loadExperiment, type Experiment } from '../../archive/experiments.ts';
import { countRuns, findRuns } from '../../archive/runs.ts';
import { PENDING_CELL, type PaperCell, type PaperTable } from './model/paper.ts';
import { PAPERS } from './model/papers.ts';
import { InputError } from '../../text/input-error.ts';
import { defineOperation } from '../../service/operation.ts';
import { findOrCreatePaperExperiment, getPaper, parsePaperRequest, paperRequest } from './experiment.ts';

/** Lists each paper with its experiments in this archive, newest first. */
export const listPapers = defineOperation(z.strictObject({}), ({ archive, failureMessages }) => {
  const experiments = loadAllExperiments(archive);
  return PAPERS.map(({ name, title, citation, designVersion, describeQuickMode }) => ({
    name,
    title,
    citation,
    quickModeDescription: describeQuickMode?.(designVersion),
    experiments: experiments.flatMap((experiment) => {
      const storedRequest = parsePaperRequest(experiment);
      if (storedRequest?.paper !== name) return [];
      return {
        ...experiment,
        quick: storedRequest.quick,
        quickModeDescription: describeQuickMode?.(storedRequest.designVersion),
        failure: failureMessages.get(experiment.id),
      };
    }),
  }));
});

/** Starts or resumes a paper's experiment, and returns immediately. */
export const startPaperExperiment = defineOperation(paperRequest, (context, request) => {
  const id = findOrCreatePaperExperiment(context, request);
  void context.executeExperiment(id);
  return { id };
});

/** Links a measured `cell` to its runs in `experiment`, and clears `differs` if some of them may be missing. */
function resolveCell(cell: PaperCell, experiment: Experiment | null): PaperCell {
  if (!cell.runs) return cell;
  if (!experiment) return PENDING_CELL;
  const { ids, ...filter } = cell.runs;
  return {
    ...cell,
    link: ids ? { screen: 'run', id: ids[0] } : { screen: 'runs', experiment: experiment.id, ...filter },
    differs: cell.missingRunCount || (experiment.isExcerpt && !ids) ? undefined : cell.differs,
  };
}

/**
 * Builds a paper's tables from the saved runs of `experiment`. Without `experiment`, they contain only published
 * values.
 */
export const getPaperTables = defineOperation(
  z.strictObject({ paper: z.string(), experiment: z.string().optional() }),
  ({ archive }, input) => {
    const paper = getPaper(input.paper);
    const experiment = input.experiment === undefined ? null : loadExperiment(archive, input.experiment);
    const storedRequest = experiment && parsePaperRequest(experiment);
    if (experiment && storedRequest?.paper !== paper.name) {
      throw new InputError(`The experiment "${experiment.title}" is not a reproduction of ${paper.name}.`);
    }
    const runs = experiment ? [...findRuns(archive, { filter: { experiment: experiment.id, hasResult: true } })] : [];
    const tables = paper.buildTables({
      designVersion: (storedRequest ?? paper).designVersion,
      isQuick: storedRequest?.quick ?? false,
      conditions: experiment ? loadConditions(archive, experiment.id) : [],
      runs,
    });
    const resolveRow = (row: readonly PaperCell[]): PaperCell[] => row.map((cell) => resolveCell(cell, experiment));
    return {
      experiment,
      noResultCount: experiment ? countRuns(archive, { experiment: experiment.id, hasResult: false }) : 0,
      tables: tables.map((table): PaperTable => ({ ...table, body: table.body.map(resolveRow) })),
    };
  },
);

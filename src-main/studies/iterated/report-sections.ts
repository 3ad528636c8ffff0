import { loadConditions } from '../../archive/conditions.ts';
import type { ReportSectionLoader } from '../../service/export/report.ts';
import { isChainExperiment } from './experiment.ts';
import { buildReportBlocks } from './format.ts';
import { loadChainReport } from './summaries.ts';

/** Gives the survival and the last patterns of an experiment of chains. */
export const loadReportSections: ReportSectionLoader = async (context, experiment, signal) => {
  if (!isChainExperiment(experiment)) return [];
  const report = await loadChainReport(context, experiment.id, undefined, signal);
  return [{ title: 'Chains', blocks: buildReportBlocks(report, loadConditions(context.archive, experiment.id)[0]) }];
};

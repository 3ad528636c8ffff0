import { loadConditions } from '../../archive/conditions.ts';
import { buildTable } from '../../presentation/blocks.ts';
import type { ReportSectionLoader } from '../../service/export/report.ts';
import { listSweepColumns, listSweepNotes } from './format.ts';
import { loadSweeps } from './load-sweeps.ts';
import { drawSweepPlot, PRINT_STYLE } from './model/plot.ts';
import { findSweptSettings } from './model/swept-settings.ts';
import { formatSweepTitle } from './model/wording.ts';

/** Gives the plot and table of each measure that the runs of a sweep have. */
export const loadReportSections: ReportSectionLoader = (context, { id, kind }) => {
  if (kind !== 'learning' || findSweptSettings(loadConditions(context.archive, id)).length === 0) return [];
  return loadSweeps(context, id, { byLanguage: false }).map((sweep) => ({
    title: formatSweepTitle(sweep),
    figure: drawSweepPlot(sweep, PRINT_STYLE),
    blocks: [buildTable('', listSweepColumns(sweep), sweep.points), ...listSweepNotes(sweep)],
  }));
};

import type { HtmlReport } from '../../presentation/export/report.ts';
import type { ExportTask } from '../../presentation/export/write.ts';

export const renderExport = async (exportTask: ExportTask): Promise<string> =>
  (await import('../../presentation/export/write.ts')).writeExportTargets(exportTask);

export const renderReport = async (report: HtmlReport): Promise<string> =>
  (await import('../../presentation/export/report.ts')).writeReport(report);

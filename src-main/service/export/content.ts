import { setImmediate } from 'node:timers/promises';
import { findRuns } from '../../archive/runs.ts';
import { isRunSetFormat, type TargetFormat } from '../../presentation/export/formats.ts';
import { generateResultsCsv, generateResultsJson, generateWeightsCsv } from '../../presentation/export/tidy.ts';
import type { ExportTask } from '../../presentation/export/write.ts';
import { InputError } from '../../text/input-error.ts';
import { completeRun } from '../complete-run.ts';
import { serializeRun } from '../run-record.ts';
import type { AppContext } from '../app-context.ts';
import { streamArchive } from './archive.ts';
import { createRunRedactor } from './paths.ts';
import { buildExperimentReport, type ReportSectionLoader } from './report.ts';
import type { ExportRequest } from './request.ts';
import { resolveExportFilter, resolveExportTarget } from './targets.ts';

const RESULT_WRITERS = {
  'results-csv': generateResultsCsv,
  'weights-csv': generateWeightsCsv,
  'results-json': generateResultsJson,
};

function resolveExportTask(context: AppContext, format: TargetFormat, request: ExportRequest): ExportTask {
  const { targets, filter, inputs } = request;
  const isTypeset = format === 'latex' || format === 'html';
  if (targets.length === 0 || targets.length > (isTypeset ? 2 : 1)) {
    throw new InputError(
      `The format ${format} is for one language or run${isTypeset ? ', or for two to compare' : ''}, but the request names ${targets.length}.`,
      { setting: 'format' },
    );
  }
  if (Object.values<unknown>(filter).some((value) => value !== undefined)) {
    throw new InputError(`Run filters do not apply to the format ${format}.`, { setting: 'format' });
  }
  if (inputs && !isTypeset)
    throw new InputError(`A selection of inputs applies only to latex and html, and the format is ${format}.`, {
      setting: 'input',
    });
  return { format, targets: targets.map((target) => resolveExportTarget(context, target, request)), layout: request };
}

/** Yields the exported file in chunks. Any `InputError` is thrown before the first chunk. */
export async function* streamExport(
  context: AppContext,
  request: ExportRequest,
  loadSections: ReportSectionLoader,
  signal?: AbortSignal,
): AsyncGenerator<string | Buffer> {
  const { format } = request;
  if (!isRunSetFormat(format)) {
    yield context.interactivePool.runJob(
      'exporting',
      'renderExport',
      resolveExportTask(context, format, request),
      signal,
    );
    return;
  }
  if (format === 'archive') {
    yield* streamArchive(context, request);
    return;
  }
  const filter = resolveExportFilter(context, request);
  if (format === 'report') {
    const report = await buildExperimentReport(context, filter, loadSections, signal);
    yield context.interactivePool.runJob('exporting', 'renderReport', report, signal);
  } else {
    const redactRun = createRunRedactor(context.archive);
    const getRecords = (): Iterable<object> =>
      findRuns(context.archive, { filter }).map((run) => serializeRun(redactRun(completeRun(context.archive, run))));
    for (const chunk of RESULT_WRITERS[format](getRecords)) {
      yield chunk;
      await setImmediate(undefined, { signal });
    }
  }
}

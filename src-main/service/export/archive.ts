/** Exports runs and factorial typologies as a new archive. */
import { createReadStream } from 'node:fs';
import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Archive } from '../../archive/archive.ts';
import { copyRuns } from '../../archive/copy.ts';
import type { RunFilter } from '../../archive/run-filter.ts';
import {
  checkOutsideTrash,
  copyTypologies,
  loadTypologyEntries,
  type TypologyEntry,
} from '../../archive/typologies.ts';
import type { AppContext } from '../app-context.ts';
import { findTypologyTarget, isEmptyFilter } from '../run-targets.ts';
import { PathRedactor } from './paths.ts';
import { buildExportedPlan } from './plan.ts';
import type { ExportRequest } from './request.ts';
import { isUserLanguage, resolveExportFilter } from './targets.ts';

function redactTypology(entry: TypologyEntry): TypologyEntry {
  const request = entry.request as { language?: string; constraints: string };
  const { language, constraints } = request;
  const redactor = new PathRedactor({ languages: language, constraints }, []);
  return {
    ...entry,
    title: redactor.redactText(entry.title),
    request: {
      ...request,
      language: language && redactor.redactText(language),
      constraints: redactor.redactText(constraints),
    },
  };
}

/** Selects the typologies that `targets` name or, if the request selects the whole archive, all outside the Trash. */
function selectContents(
  context: AppContext,
  request: ExportRequest,
): { typologies: TypologyEntry[]; filter: RunFilter } {
  const { archive } = context;
  if (request.targets.length === 0 && isEmptyFilter(request.filter)) {
    const typologies = loadTypologyEntries(archive, { trashed: false });
    return { typologies, filter: typologies.length > 0 ? {} : resolveExportFilter(context, request) };
  }
  const entries = request.targets.map((target) =>
    isUserLanguage(context, target) ? undefined : findTypologyTarget(archive, target),
  );
  const typologies = entries.filter((entry) => entry !== undefined);
  typologies.forEach(checkOutsideTrash);
  const targets = request.targets.filter((_, index) => !entries[index]);
  const hasOnlyTypologies = targets.length === 0 && isEmptyFilter(request.filter);
  return {
    typologies,
    filter: hasOnlyTypologies ? { ids: [] } : resolveExportFilter(context, { ...request, targets }),
  };
}

export async function* streamArchive(context: AppContext, request: ExportRequest): AsyncGenerator<Buffer> {
  const { typologies, filter } = selectContents(context, request);
  await using temporaryDirectory = await mkdtempDisposable(join(tmpdir(), 'ictus-export-'));
  const exportedArchive = new Archive(join(temporaryDirectory.path, 'runs.sqlite'));
  try {
    copyTypologies(context.archive, exportedArchive, typologies.map(redactTypology));
    await copyRuns(context.archive, exportedArchive, filter, buildExportedPlan);
  } finally {
    exportedArchive.close();
  }
  yield* createReadStream(exportedArchive.path);
}

import type { z } from 'zod';
import { InputError } from '../../text/input-error.ts';
import type { ReportSectionLoader } from '../export/report.ts';
import { exportRequest } from '../export/request.ts';
import { defineOperation, type Operation } from '../operation.ts';

/** The response is a single string, of which the renderer holds several copies while saving. */
const MAX_EXPORT_MEGABYTES = 200;

/** Defines the operation that returns the content of the exported file in base64. */
export const defineExportOperation = (
  loadSections: ReportSectionLoader,
): Operation<z.input<typeof exportRequest>, Promise<string>> =>
  defineOperation(exportRequest, async (context, request, signal) => {
    const { streamExport } = await import('../export/content.ts');
    const chunks: Buffer[] = [];
    let byteCount = 0;
    for await (const chunk of streamExport(context, request, loadSections, signal)) {
      chunks.push(Buffer.from(chunk));
      byteCount += chunks[chunks.length - 1].length;
      if (byteCount > MAX_EXPORT_MEGABYTES * 1e6) {
        throw new InputError(
          `The export exceeds the window's limit of ${MAX_EXPORT_MEGABYTES} MB. Select fewer runs, or export from the command line.`,
        );
      }
    }
    return Buffer.concat(chunks).toString('base64');
  });

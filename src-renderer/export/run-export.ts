import { callOperation } from '../api.ts';
import { saveFile } from '../components/save-file.ts';
import type { ExportOption } from './export-options.ts';
import { copyText } from './clipboard.ts';

export async function runExport({ request, fileName }: ExportOption): Promise<void> {
  const content = callOperation('exportFile', request).then((base64) => new Blob([Uint8Array.fromBase64(base64)]));
  if (fileName !== undefined) saveFile(fileName, await content);
  else
    await copyText(
      content.then((blob) => blob.text()),
      request.format === 'html',
    );
}

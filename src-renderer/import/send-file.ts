import { memoizeByIdentity } from '../../src-main/numerics/memoize.ts';
import { callOperation, type OperationInput } from '../api.ts';

export interface UploadedFile {
  readonly name: string;
  readonly base64: string;
}

/** Below this length, sending a file again is quicker than asking whether the service has it. */
const MIN_CACHED_BASE64_LENGTH = 200_000;

const getUploadKey = memoizeByIdentity<UploadedFile, string>(() => crypto.randomUUID());

/** Returns what a request gives for `file`: its content or, if it is large, the key of the service's copy. */
export async function sendFile(file: UploadedFile): Promise<OperationInput<'storeUpload'>['file']> {
  if (file.base64.length < MIN_CACHED_BASE64_LENGTH) return file;
  const key = getUploadKey(file);
  if (!(await callOperation('hasUpload', { key }))) await callOperation('storeUpload', { key, file });
  return { name: file.name, key };
}

/** Files that the window sends. A large one is sent once, and later requests refer to it by a key. */
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { SourceFile } from '../formats/source.ts';
import { InputError } from '../text/input-error.ts';

/** An import has at most three files, and two windows can share a server. */
export const uploadCache = new LRUCache<string, Uint8Array>({
  max: 6,
  ttl: 600_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
  updateAgeOnHas: true,
});

function getUploadedBytes(name: string, key: string): Uint8Array {
  const bytes = uploadCache.get(key);
  if (!bytes) throw new InputError('The uploaded copy has expired. Choose the file again.', { file: name });
  return bytes;
}

export const uploadedFileSchema = z
  .union([
    z.strictObject({ name: z.string(), base64: z.string() }),
    z.strictObject({ name: z.string(), key: z.string() }),
  ])
  .transform((file): SourceFile => ({
    name: file.name,
    bytes: 'key' in file ? getUploadedBytes(file.name, file.key) : Uint8Array.fromBase64(file.base64),
  }));

/** Stores factorial typologies. A result is a few compressed arrays, which are decoded once and then queried in memory. */
import { zstdCompressSync, zstdDecompressSync } from 'node:zlib';
import type { Typology, TypologyDefinition } from '../languages/typology.ts';
import { LruMap } from '../numerics/memoize.ts';
import { abbreviateId } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import type { Archive } from './archive.ts';
import { isProcessAlive } from './experiments.ts';
import { resolveIdPrefix } from './ids.ts';
import { loadTypologyClasses, storeTypologyClasses } from './typology-classes.ts';

export interface TypologyCounts {
  readonly languageCount: number;
  readonly structureCount: number;
  /** The OT states, HG linear programs or sampled grammars of the search. */
  readonly stepCount: number;
  /** The number of rankings that the definition allows, in decimal. Null in HG and in a sample. */
  readonly totalRankingCount: string | null;
}

export type EncodedTypology = Readonly<Record<'metadata' | 'firstStructure' | 'winners' | 'grammars', Uint8Array>>;

export type TypologyStatus = 'running' | 'done' | 'cancelled' | 'interrupted' | 'overLimit' | 'failed';

export interface TypologyEntry {
  readonly id: string;
  readonly title: string;
  readonly createdAt: number;
  readonly request: unknown;
  readonly status: TypologyStatus;
  readonly failure: string | null;
  readonly isTrashed: boolean;
  /** Null unless `status` is `done`. */
  readonly counts: TypologyCounts | null;
}

export interface StoredTypology extends TypologyEntry {
  readonly counts: TypologyCounts;
  readonly definition: TypologyDefinition;
  readonly typology: Typology;
}

interface TypologyRow extends Omit<TypologyEntry, 'request' | 'counts' | 'isTrashed'> {
  readonly request: string;
  readonly counts: string | null;
  readonly isTrashed: number;
  readonly claimedBy: number | null;
  readonly claimedAt: number;
}

const CACHED_TYPOLOGY_COUNT = 3;

/** An id is a hash of the definition, so an entry is valid for every archive. */
const typologyCache = new LruMap<Pick<StoredTypology, 'definition' | 'typology'>>(CACHED_TYPOLOGY_COUNT);

export const encodeTypology = ({ inputs, rankingCounts, ...arrays }: Typology): EncodedTypology => ({
  metadata: zstdCompressSync(JSON.stringify({ inputs, rankingCounts })),
  firstStructure: zstdCompressSync(arrays.firstStructure),
  winners: zstdCompressSync(arrays.winners),
  grammars: zstdCompressSync(arrays.grammars),
});

/** Above the compression ratio of most arrays, so that the output is one chunk, which is not copied. */
const CHUNK_SIZE_RATIO = 32;
const MIN_CHUNK_SIZE = 2 ** 16;

function decompressArray<View extends Uint16Array | Uint32Array>(
  bytes: Uint8Array,
  ViewType: { new (buffer: ArrayBuffer, byteOffset: number, length: number): View; BYTES_PER_ELEMENT: number },
): View {
  // A Buffer of this size is not pooled, so it is aligned.
  const chunkSize = Math.min(MIN_CHUNK_SIZE + CHUNK_SIZE_RATIO * bytes.length, 2 ** 28);
  const { buffer, byteOffset, length } = zstdDecompressSync(bytes, { chunkSize });
  return new ViewType(buffer, byteOffset, length / ViewType.BYTES_PER_ELEMENT);
}

export const decodeTypology = (encoded: EncodedTypology): Typology => ({
  ...(JSON.parse(zstdDecompressSync(encoded.metadata).toString()) as Pick<Typology, 'inputs' | 'rankingCounts'>),
  firstStructure: decompressArray<Uint32Array>(encoded.firstStructure, Uint32Array),
  winners: decompressArray<Uint16Array>(encoded.winners, Uint16Array),
  grammars: decompressArray<Uint32Array>(encoded.grammars, Uint32Array),
});

const SELECT_ENTRIES_SQL = `SELECT id, title, created_at AS createdAt, request, status, failure, counts,
  is_trashed AS isTrashed, claimed_by AS claimedBy, claimed_at AS claimedAt FROM typologies`;

const parseTypologyRow = ({ claimedBy, claimedAt, ...row }: TypologyRow): TypologyEntry => ({
  ...row,
  request: JSON.parse(row.request),
  counts: row.counts === null ? null : (JSON.parse(row.counts) as TypologyCounts),
  isTrashed: row.isTrashed === 1,
  status: row.status === 'running' && !isProcessAlive(claimedBy, claimedAt) ? 'interrupted' : row.status,
});

/** Loads the entries in the Trash or outside it, or by default all, newest first. */
export const loadTypologyEntries = (archive: Archive, { trashed }: { trashed?: boolean } = {}): TypologyEntry[] =>
  archive
    .queryRows<TypologyRow>(`${SELECT_ENTRIES_SQL} ORDER BY created_at DESC`)
    .map(parseTypologyRow)
    .filter(({ isTrashed }) => isTrashed === (trashed ?? isTrashed));

export const loadTypologyEntry = (archive: Archive, idPrefix: string): TypologyEntry =>
  parseTypologyRow(
    archive.queryRows<TypologyRow>(
      `${SELECT_ENTRIES_SQL} WHERE id = ?`,
      resolveIdPrefix(archive, 'typology', idPrefix),
    )[0],
  );

export const loadTypologyDefinition = (archive: Archive, id: string): TypologyDefinition =>
  JSON.parse(
    archive.queryColumn<string>('SELECT definition FROM typologies WHERE id = ?', id)[0],
  ) as TypologyDefinition;

export const loadEncodedTypology = (archive: Archive, id: string): EncodedTypology =>
  archive.queryRows<EncodedTypology>(
    'SELECT metadata, first_structure AS firstStructure, winners, grammars FROM typologies WHERE id = ?',
    id,
  )[0];

export function checkOutsideTrash({ id, isTrashed }: TypologyEntry): void {
  if (isTrashed) throw new InputError(`Typology ${abbreviateId(id)} is in the Trash. Restore it first.`);
}

/** Throws an InputError if the typology is unfinished or in the Trash. */
export function loadTypology(archive: Archive, idPrefix: string): StoredTypology {
  const entry = loadTypologyEntry(archive, idPrefix);
  const { id, counts } = entry;
  checkOutsideTrash(entry);
  if (!counts) throw new InputError(`Typology ${abbreviateId(id)} is unfinished, so it has no languages.`);
  const content = typologyCache.getOrInsertComputed(id, () => ({
    definition: loadTypologyDefinition(archive, id),
    typology: decodeTypology(loadEncodedTypology(archive, id)),
  }));
  return { ...entry, ...content, counts };
}

/** Records that this process is computing the typology. One that is already finished is only restored from the Trash. */
export function claimTypology(
  archive: Archive,
  { id, title, request }: Pick<TypologyEntry, 'id' | 'title' | 'request'>,
  definition: TypologyDefinition,
): void {
  archive.executeStatement(
    `INSERT INTO typologies (id, title, created_at, request, definition, status, claimed_by, claimed_at)
     VALUES (@id, @title, @now, @request, @definition, 'running', @pid, @now)
     ON CONFLICT (id) DO UPDATE SET is_trashed = 0, failure = NULL, claimed_by = @pid, claimed_at = @now,
       request = iif(status = 'done', request, @request), status = iif(status = 'done', status, 'running')`,
    {
      id,
      title,
      request: JSON.stringify(request),
      definition: JSON.stringify(definition),
      now: Date.now(),
      pid: process.pid,
    },
  );
}

export function storeTypologyResult(
  archive: Archive,
  id: string,
  counts: TypologyCounts,
  encoded: EncodedTypology,
): void {
  archive.executeStatement(
    `UPDATE typologies SET status = 'done', failure = NULL, counts = @counts, metadata = @metadata,
       first_structure = @firstStructure, winners = @winners, grammars = @grammars WHERE id = @id`,
    { ...encoded, id, counts: JSON.stringify(counts) },
  );
}

export function markTypologyStopped(archive: Archive, id: string, status: TypologyStatus, failure?: string): void {
  archive.executeStatement(
    "UPDATE typologies SET status = ?, failure = ? WHERE id = ? AND status <> 'done'",
    status,
    failure ?? null,
    id,
  );
}

export function setTypologyTrashed(archive: Archive, id: string, isTrashed: boolean): void {
  archive.executeStatement('UPDATE typologies SET is_trashed = ? WHERE id = ?', Number(isTrashed), id);
}

/** Removes those of `ids` that are in the Trash, and returns their number. Runs keep their own copies of languages. */
export const purgeTrashedTypologies = (archive: Archive, ids: readonly string[]): number =>
  archive.executeStatement(
    'DELETE FROM typologies WHERE is_trashed AND id IN (SELECT value FROM json_each(?))',
    JSON.stringify(ids),
  ).changes;

/**
 * Copies the `entries` of `source` that `target` lacks, and the results of those that it has not finished. An unfinished
 * typology is copied with its definition, so it can be restarted. Subregular classes are merged. Returns the number of typologies that were copied.
 */
export function copyTypologies(source: Archive, target: Archive, entries: readonly TypologyEntry[]): number {
  const targetEntries = new Map(loadTypologyEntries(target).map((entry) => [entry.id, entry]));
  const missingEntries = entries.filter(
    ({ id, counts }) => !targetEntries.has(id) || (counts && !targetEntries.get(id)?.counts),
  );
  for (const { id, title, createdAt, request, status, failure, counts } of missingEntries) {
    target.runTransaction(() => {
      target.executeStatement(
        `INSERT INTO typologies (id, title, created_at, request, definition, status, failure)
         VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING`,
        id,
        title,
        createdAt,
        JSON.stringify(request),
        JSON.stringify(loadTypologyDefinition(source, id)),
        status === 'running' ? 'interrupted' : status,
        failure,
      );
      if (counts) storeTypologyResult(target, id, counts, loadEncodedTypology(source, id));
    });
  }
  for (const { id } of entries) storeTypologyClasses(target, id, loadTypologyClasses(source, id));
  return missingEntries.length;
}

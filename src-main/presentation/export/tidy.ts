/** Writes run records as tidy data for R or pandas: one observation per row, one variable per column. */
import { SWEEPABLE_DATA_KEYS } from '../../learners/setting-grid.ts';
import type { CellValue } from '../blocks.ts';
import { writeCsv } from '../csv.ts';

type RunFields = Readonly<Record<string, unknown>>;

/**
 * Returns a new iterable on each call, so that an export can make several passes without storing all runs in memory.
 */
export type RecordSource = () => Iterable<object>;

/** Maps each field that is expanded into one column per key to the prefix of those columns. */
const COLUMN_PREFIXES = new Map([
  ['settings', 'setting'],
  ['weights', 'weight'],
]);

/** Fields that are exported only in the weights CSV or in JSON. */
const EXCLUDED_FIELDS = ['start', 'probabilities', 'largestErrors'];

const LEADING_COLUMNS = ['id', 'language', 'learner', 'seed', 'success'];
const ROWS_PER_CHUNK = 1000;

/** Converts an array or object to text. `writeCsv` formats the primitive values. */
function toCellValue(value: unknown): CellValue {
  if (typeof value !== 'object' || value === null) return value as CellValue;
  if (!Array.isArray(value)) return JSON.stringify(value);
  return value.some(Array.isArray)
    ? (value as string[][]).map((names) => names.join(', ')).join(' >> ')
    : value.join('; ');
}

function flattenRecord(record: object): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  for (const [field, value] of Object.entries(record)) {
    if (value === undefined || EXCLUDED_FIELDS.includes(field)) continue;
    const prefix = COLUMN_PREFIXES.get(field);
    if (prefix === undefined) fields.set(field, value);
    else
      for (const [name, nestedValue] of Object.entries(value as RunFields))
        fields.set(`${prefix}.${name}`, nestedValue);
    if (field === 'wrong') fields.set('wrongCount', (value as unknown[]).length);
  }
  return fields;
}

function* generateCsvChunks(header: readonly string[], rows: Iterable<readonly unknown[]>): Generator<string> {
  const chunk: (readonly CellValue[])[] = [header];
  for (const row of rows) {
    if (chunk.length === ROWS_PER_CHUNK) yield writeCsv(chunk.splice(0));
    chunk.push(row.map(toCellValue));
  }
  yield writeCsv(chunk);
}

/**
 * Yields CSV with one row per run. Settings and weights come last, in columns such as `setting.init` and
 * `weight.FtBin`.
 */
export function* generateResultsCsv(getRecords: RecordSource): Generator<string> {
  const columnNames = new Set(LEADING_COLUMNS);
  let recordCount = 0;
  for (const record of getRecords()) {
    for (const name of flattenRecord(record).keys()) columnNames.add(name);
    // An empty chunk lets the caller yield to the event loop.
    if (++recordCount % ROWS_PER_CHUNK === 0) yield '';
  }
  const getColumnGroupIndex = (name: string): number =>
    [...COLUMN_PREFIXES.values()].findIndex((prefix) => name.startsWith(`${prefix}.`));
  const header = [...columnNames].sort((a, b) => getColumnGroupIndex(a) - getColumnGroupIndex(b));
  const rows = Iterator.from(getRecords()).map(flattenRecord);
  yield* generateCsvChunks(
    header,
    rows.map((fields) => header.map((name) => fields.get(name))),
  );
}

/** The fields that a sweep can vary, beside the learner's settings. */
const SWEEPABLE_FIELDS: readonly string[] = [...SWEEPABLE_DATA_KEYS, 'constraintsHash'];

function flattenSweepableFields(record: RunFields): Map<string, unknown> {
  const fields = Object.fromEntries([...SWEEPABLE_FIELDS, 'settings'].map((field) => [field, record[field]]));
  return flattenRecord(fields);
}

/** Returns the columns in which two runs of one learner in one experiment differ. It yields only empty chunks. */
function* findSweptColumns(records: Iterable<RunFields>): Generator<string, string[]> {
  const firstFieldsByLearner = new Map<string, Map<string, unknown>>();
  const columnNames = new Set<string>();
  let recordCount = 0;
  for (const record of records) {
    const fields = flattenSweepableFields(record);
    const firstFields = firstFieldsByLearner.getOrInsert(JSON.stringify([record.experiment, record.learner]), fields);
    for (const name of [...fields.keys(), ...firstFields.keys()])
      if (toCellValue(fields.get(name)) !== toCellValue(firstFields.get(name))) columnNames.add(name);
    if (++recordCount % ROWS_PER_CHUNK === 0) yield '';
  }
  return [...columnNames];
}

/** Yields CSV with one row per constraint of each run that has weights or a ranking. Any swept settings come last. */
export function* generateWeightsCsv(getRecords: RecordSource): Generator<string> {
  const runColumns = [...LEADING_COLUMNS, 'experiment', 'run'];
  const sweptColumns = yield* findSweptColumns(getRecords() as Iterable<RunFields>);
  const rows = Iterator.from(getRecords() as Iterable<RunFields>).flatMap((record) => {
    const [weights, initialWeights] = [record.weights, record.start].map(
      (values) => new Map(Object.entries((values ?? {}) as RunFields)),
    );
    const strata = new Map(
      ((record.ranking ?? []) as string[][]).flatMap((names, index) => names.map((name) => [name, index + 1])),
    );
    const sweepableFields = flattenSweepableFields(record);
    return Array.from(new Set([...weights.keys(), ...strata.keys()]), (name): unknown[] => [
      ...runColumns.map((field) => record[field]),
      name,
      weights.get(name),
      strata.get(name),
      initialWeights.get(name),
      ...sweptColumns.map((column) => sweepableFields.get(column)),
    ]);
  });
  yield* generateCsvChunks([...runColumns, 'constraint', 'weight', 'stratum', 'start', ...sweptColumns], rows);
}

/** Yields one JSON array, with one run per line. */
export function* generateResultsJson(getRecords: RecordSource): Generator<string> {
  let [chunk, recordCount] = ['[', 0];
  for (const record of getRecords()) {
    chunk += `${recordCount > 0 ? ',' : ''}\n${JSON.stringify(record)}`;
    if (++recordCount % ROWS_PER_CHUNK > 0) continue;
    yield chunk;
    chunk = '';
  }
  yield `${chunk}\n]\n`;
}

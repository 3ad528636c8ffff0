/** Format 1 implied an experiment's study by the request's shape and the title. */
const FORMAT_1_KIND_SQL = `CASE
  WHEN json_type(request, '$.paper') IS NOT NULL THEN 'papers'
  WHEN json_type(request, '$.typology') IS NOT NULL THEN 'learnability'
  WHEN title GLOB 'Optima of *' AND json_array_length(request, '$.languages') = 1 THEN 'optima'
  ELSE 'learning' END`;

/** The first three terms avoid reading most outcomes. */
const FORMAT_1_NO_RESULT_SQL = `(success = 0 AND mistakes = 0 AND loss IS NULL
  AND (SELECT outcome ->> 'kind' FROM results WHERE run = runs.key) = 'none')`;

/**
 * The archive schema. Migration i upgrades format i to format i + 1, and `user_version` stores a file's format.
 * A released migration is never edited. Keys are local to one file; ids are the same in every archive.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- Languages and constraint sets as JSON, keyed by the hash of the content.
  CREATE TABLE documents (hash TEXT PRIMARY KEY, content TEXT NOT NULL) STRICT;

  CREATE TABLE experiments (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    title TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    request TEXT NOT NULL,
    planned INTEGER NOT NULL,
    shard TEXT,
    saved INTEGER NOT NULL DEFAULT 0,
    cancelled INTEGER NOT NULL DEFAULT 0,
    claimed_by INTEGER,
    claimed_at INTEGER
  ) STRICT;

  -- An experiment's plan: one row for each language under each learner's settings.
  CREATE TABLE conditions (
    key INTEGER PRIMARY KEY,
    experiment INTEGER NOT NULL REFERENCES experiments,
    position INTEGER NOT NULL,
    part TEXT NOT NULL,
    language TEXT NOT NULL,
    language_order TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    faces TEXT NOT NULL REFERENCES documents,
    constraint_set TEXT,
    constraint_document TEXT REFERENCES documents,
    constraints TEXT NOT NULL,
    changes TEXT NOT NULL,
    learner TEXT NOT NULL,
    settings TEXT NOT NULL,
    first_seed INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    UNIQUE (experiment, position)
  ) STRICT;
  CREATE INDEX conditions_by_language ON conditions (language_order);

  -- Only the columns used for sorting and filtering, so that a full table scan is fast.
  CREATE TABLE runs (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    condition INTEGER NOT NULL REFERENCES conditions,
    number INTEGER NOT NULL,
    success INTEGER NOT NULL,
    loss REAL,
    mistakes INTEGER NOT NULL,
    milliseconds REAL NOT NULL,
    starred INTEGER NOT NULL DEFAULT 0,
    note TEXT NOT NULL DEFAULT '',
    deletion TEXT,
    UNIQUE (condition, number)
  ) STRICT;

  CREATE TABLE results (
    run INTEGER PRIMARY KEY REFERENCES runs,
    version TEXT NOT NULL,
    outcome TEXT NOT NULL,
    trajectory BLOB NOT NULL
  ) STRICT;

  CREATE TABLE tags (run INTEGER NOT NULL REFERENCES runs, tag TEXT NOT NULL, PRIMARY KEY (run, tag))
    STRICT, WITHOUT ROWID;

  -- Saved languages and constraint sets. Overwriting a name preserves the old document, which runs may reference.
  CREATE TABLE shelf (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    document TEXT NOT NULL REFERENCES documents,
    PRIMARY KEY (kind, name)
  ) STRICT;
  `,
  `
  -- The study that an experiment belongs to.
  ALTER TABLE experiments ADD COLUMN kind TEXT NOT NULL DEFAULT 'learning';
  UPDATE experiments SET kind = ${FORMAT_1_KIND_SQL};

  -- Whether only some of its conditions are stored, as in an exported archive.
  ALTER TABLE experiments ADD COLUMN is_excerpt INTEGER NOT NULL DEFAULT 0;

  -- Whether runs were purged or left out of a copy since it last ran.
  ALTER TABLE experiments ADD COLUMN is_pruned INTEGER NOT NULL DEFAULT 0;

  ALTER TABLE runs ADD COLUMN has_result INTEGER NOT NULL DEFAULT 1;
  UPDATE runs SET has_result = 0 WHERE ${FORMAT_1_NO_RESULT_SQL};

  -- A run with a deletion id is in the Trash. Format 1 did not record the time.
  ALTER TABLE runs ADD COLUMN deleted_at INTEGER;
  CREATE INDEX trashed_runs ON runs (condition) WHERE deletion IS NOT NULL;

  -- Factorial typologies, keyed by the hash of the definition. The results are null until the status is 'done'.
  CREATE TABLE typologies (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    request TEXT NOT NULL,
    status TEXT NOT NULL,
    failure TEXT,
    is_trashed INTEGER NOT NULL DEFAULT 0,
    claimed_by INTEGER,
    claimed_at INTEGER,
    counts TEXT,
    definition TEXT NOT NULL,
    metadata BLOB,
    first_structure BLOB,
    winners BLOB,
    grammars BLOB
  ) STRICT;

  -- The subregular classes of those of a typology's languages that have been classified, as JSON.
  CREATE TABLE typology_classes (
    typology TEXT NOT NULL REFERENCES typologies ON DELETE CASCADE,
    language_index INTEGER NOT NULL,
    summary TEXT NOT NULL,
    PRIMARY KEY (typology, language_index)
  ) STRICT, WITHOUT ROWID;
  `,
];

/** For each earlier format, temporary views that present it as the latest, so that it is read without migration. */
export const COMPATIBILITY_VIEWS: Readonly<Partial<Record<number, string>>> = {
  1: `
  CREATE TEMP VIEW experiments AS
    SELECT *, ${FORMAT_1_KIND_SQL} AS kind, 0 AS is_excerpt, 0 AS is_pruned FROM main.experiments;
  CREATE TEMP VIEW runs AS
    SELECT *, NOT ${FORMAT_1_NO_RESULT_SQL} AS has_result, NULL AS deleted_at FROM main.runs;
  CREATE TEMP VIEW typologies (id, title, created_at, request, status, failure, is_trashed, claimed_by, claimed_at, counts)
    AS SELECT NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL WHERE 0;
  `,
};

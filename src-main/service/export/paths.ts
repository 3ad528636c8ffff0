/** Reduces the author's file paths to file names in what is exported. Notes and tags are left as they were typed. */
import { win32 } from 'node:path';
import type { Archive } from '../../archive/archive.ts';
import { loadConditions, type Condition, type StoredCondition } from '../../archive/conditions.ts';
import { loadExperiment } from '../../archive/experiments.ts';
import type { Run } from '../../archive/runs.ts';
import { isBuiltInReference } from '../../languages/catalogue.ts';
import { getOriginalName } from '../../languages/variants.ts';
import { parseVersionReference } from '../../languages/version-reference.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { findAvailableName } from '../../text/format-text.ts';

/** The keys of a stored request whose values can be paths. */
const PATH_KEY_PATTERN = /^(languages|constraints|frequenciesFrom)$|File$/;

/** The directories of a path that starts at the root, home or working directory and whose file has an extension. */
const DIRECTORIES_PATTERN = /(?<![^\s("'])(?:[A-Za-z]:|~|\.{1,2})?[\\/](?:[^\s\\/]+[\\/])*(?=[^\s\\/]+\.\w)/g;

/** A saved language can be named "Latin/Greek", so a separator alone does not identify a path. */
const PATH_NAME_PATTERN = /^(?:[A-Za-z]:|~|\.{1,2})?[\\/]|[\\/].*(?:[\\/]|\.\w+$)/;

type LanguageLabels = Pick<Condition, 'language' | 'title' | 'description'>;

function listRequestFiles(value: unknown, key = ''): string[] {
  if (typeof value === 'string') return PATH_KEY_PATTERN.test(key) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((element) => listRequestFiles(element, key));
  return Object.entries(value ?? {}).flatMap(([fieldKey, field]) => listRequestFiles(field, fieldKey));
}

/** Replaces the paths of one experiment consistently, and keeps the names of different languages distinct. */
export class PathRedactor {
  readonly #fileNameByPath = new Map<string, string>();

  constructor(request: unknown, conditions: readonly Pick<Condition, 'language' | 'constraintSet'>[]) {
    const names = new Set(conditions.map(({ language }) => getOriginalName(language)));
    for (const name of [...names].filter((name) => !isBuiltInReference(name) && PATH_NAME_PATTERN.test(name))) {
      const fileName = findAvailableName(win32.basename(name), (candidate) => !names.has(candidate));
      names.add(fileName);
      this.#fileNameByPath.set(name, fileName);
    }
    for (const { constraintSet } of conditions) names.add(constraintSet ?? '');
    for (const reference of listRequestFiles(request)) {
      const name = parseVersionReference(reference)?.name ?? reference;
      if (!names.has(name) && !isBuiltInReference(name) && /[\\/]/.test(name))
        this.#fileNameByPath.set(name, win32.basename(name));
    }
  }

  redactText(text: string): string {
    let redactedText = text;
    for (const [path, fileName] of [...this.#fileNameByPath].sort(([a], [b]) => b.length - a.length))
      redactedText = redactedText.replaceAll(path, () => fileName);
    return redactedText.replace(DIRECTORIES_PATTERN, '');
  }

  redactRequest(value: unknown, key = ''): unknown {
    if (typeof value === 'string')
      return PATH_KEY_PATTERN.test(key) || key === 'title' ? this.redactText(value) : value;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map((element) => this.redactRequest(element, key));
    return Object.fromEntries(
      Object.entries(value).map(([fieldKey, field]) => [fieldKey, this.redactRequest(field, fieldKey)]),
    );
  }

  redactCondition<T extends LanguageLabels>(condition: T): T {
    return {
      ...condition,
      language: this.redactText(condition.language),
      title: this.redactText(condition.title),
      description: this.redactText(condition.description),
    };
  }
}

/** Returns a function that redacts a run's condition, with one `PathRedactor` for each experiment. */
export function createRunRedactor(archive: Archive): (run: Run) => Run {
  const redactors = new Map<string, PathRedactor>();
  const createRedactor = (id: string): PathRedactor =>
    new PathRedactor(loadExperiment(archive, id).request, loadConditions(archive, id));
  const redactCondition = memoizeByIdentity((condition: StoredCondition) =>
    redactors.getOrInsertComputed(condition.experiment, createRedactor).redactCondition(condition),
  );
  return (run) => ({ ...run, condition: redactCondition(run.condition) });
}

/** Rewrites an archived request to refer to the content that it ran on, whatever its names refer to now. */
import { win32 } from 'node:path';
import { getLanguageKey } from '../analysis/condition-groups.ts';
import type { Condition } from '../archive/conditions.ts';
import { isBuiltInSet } from '../grammar/constraints/validate-set.ts';
import { DEFAULT_CONSTRAINT_SET } from '../grammar/constraints/constraint-set.ts';
import { isBuiltInReference, listBuiltInNames } from '../languages/catalogue.ts';
import { removeDuplicateValues } from '../learners/setting-grid.ts';
import { getOriginalName } from '../languages/variants.ts';
import { formatVersionReference, parseVersionReference } from '../languages/version-reference.ts';
import { catchInputError } from '../text/input-error.ts';
import type { ExperimentRequest } from './request.ts';

type References = Pick<
  ExperimentRequest,
  'languages' | 'learners' | 'constraints' | 'frequenciesFrom' | 'sweep' | 'reading'
>;

export interface RepeatOptions {
  /** Reduces each path to its basename, for a document that is shared. */
  readonly omitsDirectories?: boolean;
}

/** `win32` splits at both kinds of separator, so the request can come from any platform. */
const getBasename = (path: string): string => win32.basename(path);

/** Returns the path among `references` of the file that is called `name`, or `name` if there is none. */
function findFilePath(references: readonly string[], name: string): string {
  const paths = references.map((reference) => parseVersionReference(reference)?.name ?? reference);
  return paths.includes(name) ? name : (paths.find((path) => path.replaceAll('\\', '/').endsWith(`/${name}`)) ?? name);
}

/** Maps the name of each built-in language in `references` to the reference that includes it, such as `ts:1-10`. */
const mapBuiltInReferences = (references: readonly string[]): Map<string, string> =>
  new Map(
    references
      .filter((reference) => isBuiltInReference(reference) && !parseVersionReference(reference))
      .flatMap((reference) =>
        (catchInputError(() => listBuiltInNames(reference)).value ?? []).map((name) => [name, reference] as const),
      )
      .reverse(),
  );

/**
 * Replaces each reference in `request` that is not built in by the `NAME@HASH` of what `conditions` used, and each
 * learner's settings by the archived ones, whose defaults a later release may have changed.
 */
export function pinReferences<Request extends References>(
  request: Request,
  conditions: readonly Condition[],
  { omitsDirectories = false }: RepeatOptions = {},
): Request {
  const pinName = (references: readonly string[], name: string, hash: string): string => {
    if (isBuiltInReference(name)) return formatVersionReference(name, hash);
    return formatVersionReference(omitsDirectories ? getBasename(name) : findFilePath(references, name), hash);
  };
  const builtInReferenceByName = mapBuiltInReferences(request.languages);
  const pinnedReferences = new Set(request.languages.filter(parseVersionReference));
  const languages = conditions.map(({ language, faces }) =>
    pinnedReferences.has(formatVersionReference(language, faces))
      ? pinName(request.languages, language, faces)
      : (builtInReferenceByName.get(getOriginalName(language)) ?? pinName(request.languages, language, faces)),
  );
  // The plan has the sets in the order of the request.
  const usedSets = [
    ...new Map(
      conditions.flatMap(({ constraintSet, constraintDocument }) =>
        constraintSet && constraintDocument ? [[constraintDocument, constraintSet] as const] : [],
      ),
    ),
  ];
  const pinnedSets = removeDuplicateValues(request.sweep?.constraints ?? [request.constraints])
    .map(String)
    .map((reference, index) => {
      if (isBuiltInSet(reference)) return reference;
      if (index >= usedSets.length) return DEFAULT_CONSTRAINT_SET;
      const [hash, name] = usedSets[index];
      return pinName([reference], name, hash);
    });
  const frequencyTable = conditions.at(0)?.changes.frequencyTable;
  const readingEntries = Object.entries(request.reading ?? {}).map(([key, value]) => [
    key,
    omitsDirectories && key.endsWith('File') && typeof value === 'string' ? getBasename(value) : value,
  ]);
  return {
    ...request,
    languages: [...new Set(languages)],
    learners: conditions
      .filter((condition) => getLanguageKey(condition) === getLanguageKey(conditions[0]))
      .slice(0, request.learners.length)
      .map(({ learner, settings }) => ({ name: learner, settings })),
    constraints: pinnedSets[0],
    frequenciesFrom:
      request.frequenciesFrom &&
      frequencyTable &&
      pinName([request.frequenciesFrom], frequencyTable.name, frequencyTable.hash),
    sweep: request.sweep?.constraints ? { ...request.sweep, constraints: pinnedSets } : request.sweep,
    reading: request.reading && (Object.fromEntries(readingEntries) as References['reading']),
  };
}

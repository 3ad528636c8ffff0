/** Finds the languages that experiments read from a file. They are archived under the end of its path, usually its basename. */
import { resolve, win32 } from 'node:path';
import { getOriginalName } from '../languages/variants.ts';
import { formatLanguageReference, parseVersionReference } from '../languages/version-reference.ts';
import type { Archive } from './archive.ts';
import { loadConditions } from './conditions.ts';

const removeVersion = (reference: string): string => parseVersionReference(reference)?.name ?? reference;

/**
 * Returns the `NAME@HASH` of each language, or variant of it, that a request gave as the path `reference`. Another file
 * with the same basename does not match. No file is read, so it may have changed or gone.
 */
export function findFileLanguages(archive: Archive, reference: string): string[] {
  const { name: path, hash } = parseVersionReference(reference) ?? { name: reference, hash: '' };
  const fileName = win32.basename(path);
  if (fileName === path) return [];
  const requestedFiles = archive.queryRows<{ experimentId: string; requestedReference: string }>(
    `SELECT e.id AS experimentId, atom AS requestedReference FROM experiments e, json_tree(e.request) node
     WHERE node.path GLOB '*.languages' AND instr(atom, ?)`,
    fileName,
  );
  const absolutePath = resolve(path).replaceAll('\\', '/');
  const languageReferences = requestedFiles
    .filter(({ requestedReference }) => resolve(removeVersion(requestedReference)) === resolve(path))
    .flatMap(({ experimentId }) => {
      const conditionsByName = Map.groupBy(loadConditions(archive, experimentId), ({ language }) =>
        getOriginalName(language),
      );
      // Files with one basename in an experiment have longer names, such as "a/x.csv" beside "x.csv".
      const [name = ''] = [...conditionsByName.keys()]
        .filter((candidate) => absolutePath.endsWith(`/${candidate}`))
        .sort((first, second) => second.length - first.length);
      return conditionsByName.get(name) ?? [];
    })
    .filter(({ faces }) => faces.startsWith(hash))
    .map(formatLanguageReference);
  return [...new Set(languageReferences)];
}

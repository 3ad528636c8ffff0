/** Queries on a computed typology. Languages are identified by their zero-based indices. */
import { countLanguages, type Typology, type WinnerSet } from '../../../languages/typology.ts';
import { SequenceTable } from '../../../numerics/sequence-table.ts';
import { stripInputDelimiters } from '../../../prosody/word.ts';
import { formatList } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';

/** Restricts the winner sets of one input. */
export interface WinnerCondition {
  readonly inputIndex: number;
  /** By winner set. */
  readonly isAllowed: readonly boolean[];
}

/** Lists the distinct forms or parses in `winnerSets`. */
export const listDistinctWinners = (winnerSets: readonly WinnerSet[], field: keyof WinnerSet): string[] =>
  [...new Set(winnerSets.flatMap((winnerSet) => winnerSet[field]))].sort();

/** Parses `OUTPUT` or `INPUT=OUTPUT`. Brackets and spaces are significant only if `text` has an exact match. */
export function parseWinnerCondition({ inputs }: Typology, field: keyof WinnerSet, text: string): WinnerCondition {
  const outputs = inputs.flatMap(({ input, winnerSets }, inputIndex) =>
    listDistinctWinners(winnerSets, field).map((output) => ({ inputIndex, output, label: `${input}=${output}` })),
  );
  const matches = [(name: string) => name, stripInputDelimiters]
    .map((normalize) => outputs.filter(({ output, label }) => [output, label].map(normalize).includes(normalize(text))))
    .find(({ length }) => length > 0);
  if (!matches) throw new InputError(`"${text}" wins in no language of this typology.`, { setting: field });
  if (matches.length > 1) {
    const labels = matches.map(({ label }) => `"${label}"`);
    throw new InputError(`"${text}" could be ${formatList(labels, 4, 'or')}.`, { setting: field });
  }
  const [{ inputIndex, output }] = matches;
  return { inputIndex, isAllowed: inputs[inputIndex].winnerSets.map((winnerSet) => winnerSet[field].includes(output)) };
}

/** Returns those of `searchedIndices` whose languages have a structure that satisfies all `conditions`. */
export function findLanguages(
  typology: Typology,
  conditions: readonly WinnerCondition[],
  searchedIndices: Iterable<number> = Array(countLanguages(typology)).keys(),
): number[] {
  const { inputs, winners, firstStructure } = typology;
  const isMatch = (offset: number): boolean => {
    for (const { inputIndex, isAllowed } of conditions) if (!isAllowed[winners[offset + inputIndex]]) return false;
    return true;
  };
  const languageIndices: number[] = [];
  for (const languageIndex of searchedIndices) {
    for (let structure = firstStructure[languageIndex]; structure < firstStructure[languageIndex + 1]; structure++) {
      if (!isMatch(structure * inputs.length)) continue;
      languageIndices.push(languageIndex);
      break;
    }
  }
  return languageIndices;
}

/** Returns the decimal number of rankings that yield any of the languages, or null if the typology has no counts. */
export function sumRankingCounts(typology: Typology, languageIndices: Iterable<number>): string | null {
  const { firstStructure, rankingCounts } = typology;
  if (rankingCounts.length === 0) return null;
  let total = 0n;
  for (const index of languageIndices) {
    for (let structure = firstStructure[index]; structure < firstStructure[index + 1]; structure++)
      total += BigInt(rankingCounts[structure]);
  }
  return String(total);
}

/** Returns, for each language of `typology`, whether `other` has it. Throws an InputError if their inputs differ. */
export function findSharedLanguages(typology: Typology, other: Typology): boolean[] {
  const listNames = ({ inputs }: Typology): string[] => inputs.map(({ input }) => input);
  const names = listNames(typology);
  if (JSON.stringify(names.toSorted()) !== JSON.stringify(listNames(other).toSorted()))
    throw new InputError('The two typologies have different inputs, so their languages cannot be compared.');
  const formIds = new Map<string, number>();
  const languages = new SequenceTable();
  const internLanguages = ({ inputs, firstStructure, winners }: Typology): Uint32Array => {
    const columns = inputs.map(({ input, winnerSets }) => ({
      position: names.indexOf(input),
      ids: winnerSets.map(({ forms }) => formIds.getOrInsert(JSON.stringify(forms), formIds.size)),
    }));
    const row = new Int32Array(inputs.length);
    return firstStructure.subarray(0, -1).map((structure) => {
      columns.forEach(({ position, ids }, index) => (row[position] = ids[winners[structure * inputs.length + index]]));
      return languages.internSequence(0, row);
    });
  };
  const otherCount = internLanguages(other).length;
  return Array.from(internLanguages(typology), (id) => id < otherCount);
}

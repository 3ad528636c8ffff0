/** Matches the languages of a stress typology with Heinz's attested patterns, on the typology's own word shapes. */
import { getInfiniteLanguage, removeSecondaryStressMarks } from '../../../analysis/patterns/infinite-language.ts';
import { resolveBuiltInLanguages } from '../../../languages/catalogue.ts';
import { HEINZ_PATTERNS } from '../../../languages/suites/heinz.ts';
import { countLanguages, type Typology } from '../../../languages/typology.ts';
import { LruMap, memoizeByIdentity } from '../../../numerics/memoize.ts';
import { parseShape } from '../../../prosody/word.ts';
import { findLanguages, type WinnerCondition } from './queries.ts';

export interface AttestedPattern {
  /** A language reference, such as `heinz:26`. */
  readonly pattern: string;
  readonly title: string;
  /** Whether the pattern's source omits secondary stress, so that only main stress was compared. */
  readonly isMainStressOnly: boolean;
}

export interface PatternMatches {
  /** The patterns that define at least one of the shapes, each with the languages that agree on all that it defines. */
  readonly patterns: readonly (AttestedPattern & { readonly languageIndices: readonly number[] })[];
  /** Has only the attested languages. */
  readonly patternsByLanguage: ReadonlyMap<number, readonly AttestedPattern[]>;
}

interface PatternKeys {
  readonly pattern: AttestedPattern;
  /** For each shape, its joined forms, or '' if the pattern does not define it. */
  readonly keys: readonly string[];
}

const patternKeysCache = new LruMap<PatternKeys[]>(2);

/** Compiles the patterns, which takes about as long as a small search, and so can be done during one. */
export const getPatternKeys = (shapeNames: readonly string[]): PatternKeys[] =>
  patternKeysCache.getOrInsertComputed(shapeNames.join(), () => {
    const shapes = shapeNames.map(parseShape);
    return HEINZ_PATTERNS.map(({ number, name, code }) => {
      const pattern = { pattern: `heinz:${number}`, title: name, isMainStressOnly: code.includes('Not included') };
      const language = getInfiniteLanguage(resolveBuiltInLanguages(pattern.pattern)[0]);
      return { pattern, keys: shapes.map((shape) => language?.getForms(shape).join() ?? '') };
    });
  });

export const matchAttestedPatterns = memoizeByIdentity((typology: Typology): PatternMatches => {
  const shapes = typology.inputs.map(({ input }) => input);
  const listKeys = (normalize: (forms: readonly string[]) => readonly string[]): string[][] =>
    typology.inputs.map(({ winnerSets }) => winnerSets.map(({ forms }) => normalize(forms).join()));
  const fullKeys = listKeys((forms) => forms);
  const mainStressKeys = listKeys(removeSecondaryStressMarks);
  const patternsByLanguage = new Map<number, AttestedPattern[]>();
  const { firstStructure, winners } = typology;
  const columnCache = new Map<number, Uint16Array>();
  /** Returns the languages that satisfy one condition. A copy of its input's column is faster to scan than the rows. */
  const lookUpLanguages = ({ inputIndex, isAllowed }: WinnerCondition): number[] => {
    const column = columnCache.getOrInsertComputed(inputIndex, () =>
      new Uint16Array(countLanguages(typology)).map(
        (_, index) => winners[firstStructure[index] * shapes.length + inputIndex],
      ),
    );
    const indices: number[] = [];
    for (let index = 0; index < column.length; index++) if (isAllowed[column[index]]) indices.push(index);
    return indices;
  };
  const patterns = getPatternKeys(shapes).flatMap(({ pattern, keys: patternKeys }) => {
    const keys = pattern.isMainStressOnly ? mainStressKeys : fullKeys;
    const conditions = patternKeys.flatMap((patternKey, inputIndex): WinnerCondition[] =>
      patternKey ? [{ inputIndex, isAllowed: keys[inputIndex].map((key) => key === patternKey) }] : [],
    );
    if (conditions.length === 0) return [];
    // Long words have the most candidates, so their conditions reject a language soonest.
    const languageIndices = findLanguages(
      typology,
      conditions.toReversed(),
      lookUpLanguages(conditions[conditions.length - 1]),
    );
    for (const index of languageIndices) patternsByLanguage.getOrInsert(index, []).push(pattern);
    return [{ ...pattern, languageIndices }];
  });
  return { patterns, patternsByLanguage };
});

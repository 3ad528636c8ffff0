/** Determines whether a stress pattern is attested and, if not, which attested patterns are nearest. */
import { reverseAcceptor, type Acceptor } from '../../automata/acceptor.ts';
import { subtractAcceptors } from '../../automata/equivalence.ts';
import { listShortestWords } from '../../automata/words.ts';
import type { Datum } from '../../grammar/problem.ts';
import { allowAnyStress, removeMonosyllables } from '../../languages/alphabet.ts';
import { resolveBuiltInLanguages } from '../../languages/catalogue.ts';
import { listForms, normalizeForms } from '../../languages/conversions.ts';
import type { LanguageData } from '../../languages/language.ts';
import { resolveShapeRange } from '../../languages/shape-range.ts';
import { HEINZ_PATTERNS, type HeinzPattern } from '../../languages/suites/heinz.ts';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { parseShape, formatShape, type Shape } from '../../prosody/word.ts';
import { findDisagreement, type StressDifference } from './disagreement.ts';
import {
  getInfiniteLanguage,
  removeSecondaryStressMarks,
  restrictToMainStress,
  type InfiniteLanguage,
} from './infinite-language.ts';

export interface PatternMatch {
  /** A language reference, such as `heinz:26`. */
  readonly pattern: string;
  readonly title: string;
  readonly languages: readonly string[];
  /** Whether the pattern's source omits secondary stress, so that only main stress was compared. */
  readonly isMainStressOnly: boolean;
  /** The number of short shapes that both languages define. */
  readonly shapeCount: number;
  readonly differingShapeCount: number;
  /**
   * The shortest differing shapes, with the pattern's forms in `second`. Contains a longer word if no short shape
   * differs.
   */
  readonly differences: readonly StressDifference[];
  /** The number of short shapes that the pattern defines and the language rejects in every form. */
  readonly rejectedShapeCount: number;
  /** The shortest rejected shapes. Contains a longer word if no short shape but a monosyllable is rejected. */
  readonly rejectedShapes: readonly string[];
  /** Whether any rejected shape has several syllables. Rejecting only monosyllables is a minimal word condition. */
  readonly rejectsPolysyllables: boolean;
}

export interface Attestation {
  readonly attested: boolean;
  /** Every pattern that agrees with the language or, if none does, the nearest patterns. */
  readonly nearest: readonly PatternMatch[];
}

/** For 1 to 5 syllable weights, the maximum length of the compared words. Each gives a few hundred shapes. */
const MAX_COMPARED_LENGTHS = [7, 7, 5, 4, 3];
const MAX_SHAPE_COUNT = 1_000;
const MAX_REPORTED_DIFFERENCE_COUNT = 5;

interface ShapeEntry {
  readonly name: string;
  readonly shape: Shape;
  readonly forms: readonly string[];
  readonly mainStress: readonly string[];
}

/** Returns the `MAX_SHAPE_COUNT` shortest shapes in `data`, each with its most frequent forms. */
function buildShapeEntries(data: readonly Datum[]): ShapeEntry[] {
  const dataByShape = Map.groupBy(
    data.filter(({ frequency }) => frequency > 0),
    ({ form }) => formatShape(parseShape(form)),
  );
  return [...dataByShape]
    .sort(([a], [b]) => a.length - b.length)
    .slice(0, MAX_SHAPE_COUNT)
    .map(([name, group]) => {
      const maxFrequency = group.reduce((maximum, { frequency }) => Math.max(maximum, frequency), 0);
      const forms = group.filter(({ frequency }) => frequency === maxFrequency).map(({ form }) => form);
      return { name, shape: parseShape(name), forms: forms.sort(), mainStress: removeSecondaryStressMarks(forms) };
    });
}

const getPatternData = memoizeByIdentity(({ number, code }: HeinzPattern) => {
  const name = `heinz:${number}`;
  const isMainStressOnly = code.includes('Not included');
  return {
    name,
    isMainStressOnly,
    infiniteLanguage: getInfiniteLanguage(resolveBuiltInLanguages(name)[0]) as InfiniteLanguage,
    formsByShape: new Map<string, readonly string[]>(),
  };
});

/** Returns a shortest polysyllabic shape that `pattern` defines and `queryLanguage`, an acceptor, rejects. */
function findRejectedPolysyllable(queryLanguage: InfiniteLanguage, pattern: InfiniteLanguage): Shape | undefined {
  const weightLevelCount = Math.max(2, queryLanguage.weightLevelCount);
  const [queryShapes, patternShapes] = [queryLanguage, pattern].map((language) =>
    allowAnyStress(reverseAcceptor(language.buildReversedAcceptor(0, weightLevelCount) as Acceptor)),
  );
  const word = listShortestWords(removeMonosyllables(subtractAcceptors(patternShapes, queryShapes)), 1).at(0);
  return word && parseShape(word.join(' '));
}

/** `undefinedShapes` are the short shapes to which `queryLanguage` assigns no form. */
function matchPattern(
  entries: readonly ShapeEntry[],
  undefinedShapes: readonly Shape[],
  queryLanguage: InfiniteLanguage | undefined,
  pattern: HeinzPattern,
): PatternMatch {
  const { name, isMainStressOnly, infiniteLanguage, formsByShape } = getPatternData(pattern);
  const differences: StressDifference[] = [];
  const getPatternForms = (shapeName: string, shape: Shape): readonly string[] =>
    formsByShape.getOrInsertComputed(shapeName, () => infiniteLanguage.getForms(shape));
  let shapeCount = 0;
  for (const entry of entries) {
    const patternForms = getPatternForms(entry.name, entry.shape);
    if (patternForms.length === 0) continue;
    shapeCount++;
    const queryForms = isMainStressOnly ? entry.mainStress : entry.forms;
    const hasDifference =
      queryForms.length !== patternForms.length || queryForms.some((form, index) => form !== patternForms[index]);
    if (hasDifference) differences.push({ shape: entry.name, first: entry.forms, second: patternForms });
  }
  const shortRejectedShapes = undefinedShapes.filter((shape) => getPatternForms(formatShape(shape), shape).length > 0);
  const rejectsShortPolysyllables = shortRejectedShapes.some(({ length }) => length > 1);
  const agreesOnShortWords = shapeCount > 0 && differences.length === 0 && !rejectsShortPolysyllables;
  const longRejectedShape =
    agreesOnShortWords && queryLanguage?.hasCompleteAcceptor
      ? findRejectedPolysyllable(queryLanguage, infiniteLanguage)
      : undefined;
  const longWordComparison =
    queryLanguage &&
    agreesOnShortWords &&
    !longRejectedShape &&
    findDisagreement(isMainStressOnly ? restrictToMainStress(queryLanguage) : queryLanguage, infiniteLanguage);
  return {
    pattern: name,
    title: pattern.name,
    languages: pattern.languages,
    isMainStressOnly,
    shapeCount,
    differingShapeCount: differences.length,
    differences:
      longWordComparison && longWordComparison.difference
        ? [longWordComparison.difference]
        : differences.slice(0, MAX_REPORTED_DIFFERENCE_COUNT),
    rejectedShapeCount: shortRejectedShapes.length,
    rejectedShapes: [
      ...shortRejectedShapes.slice(0, MAX_REPORTED_DIFFERENCE_COUNT),
      ...(longRejectedShape ? [longRejectedShape] : []),
    ].map(formatShape),
    rejectsPolysyllables: rejectsShortPolysyllables || longRejectedShape !== undefined,
  };
}

/** A language with a list of forms is compared on those forms, and any other language on all its words. */
export function computeAttestation(language: LanguageData): Attestation {
  const queryLanguage = language.forms ? undefined : getInfiniteLanguage(language);
  const shapeRange =
    queryLanguage &&
    `${language.grammar && !language.grammar.monosyllables ? 2 : 1}-${MAX_COMPARED_LENGTHS[queryLanguage.weightLevelCount - 1]}`;
  const entries = buildShapeEntries(normalizeForms(listForms(language, shapeRange)));
  const definedShapeNames = new Set(entries.map(({ name }) => name));
  const undefinedShapes =
    shapeRange && queryLanguage.hasCompleteAcceptor
      ? resolveShapeRange(shapeRange, Math.max(2, queryLanguage.weightLevelCount)).filter(
          (shape) => !definedShapeNames.has(formatShape(shape)),
        )
      : [];
  const matches = HEINZ_PATTERNS.map((pattern) => matchPattern(entries, undefinedShapes, queryLanguage, pattern))
    .filter(({ shapeCount }) => shapeCount > 0)
    .sort((a, b) => b.languages.length - a.languages.length);
  const exactMatches = matches.filter((match) => match.differences.length === 0 && !match.rejectsPolysyllables);
  if (exactMatches.length > 0) return { attested: true, nearest: exactMatches };
  // Counts agreements instead of differences, so that a pattern that defines few shapes has no advantage.
  const countAgreements = (match: PatternMatch): number => match.shapeCount - match.differingShapeCount;
  const maxAgreementCount = Math.max(...matches.map(countAgreements));
  return { attested: false, nearest: matches.filter((match) => countAgreements(match) === maxAgreementCount) };
}

/** Returns the number of natural languages that have the pattern. */
export const countAttestingLanguages = ({ attested, nearest }: Attestation): number =>
  attested ? nearest.flatMap(({ languages }) => languages).length : 0;

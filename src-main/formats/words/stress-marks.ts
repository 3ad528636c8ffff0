/**
 * The notations for stress. A list uses only one, so that in IPA notation an accent marks a tone and an apostrophe an
 * ejective.
 */
export type StressNotation = 'ipa' | 'digits' | 'accents' | 'apostrophes';

/** In descending order of reliability as an indicator of stress. */
const NOTATION_PATTERNS: readonly (readonly [StressNotation, RegExp])[] = [
  ['ipa', /ˈ/],
  ['digits', /[\p{L}\p{M}:][12](?!\d)/u],
  ['accents', /\u0301/],
  ['apostrophes', /['’‘][\p{L}]/u],
];

export const STRESS_NOTATION_NAMES: Readonly<Record<StressNotation, string>> = {
  ipa: "the IPA's signs",
  digits: 'digits',
  accents: 'acute and grave accents',
  apostrophes: 'apostrophes',
};

/** Returns 0 if `cell` has no stress mark, and a higher score for a more reliable notation. */
export function scoreStressMark(cell: string): number {
  const decomposedCell = cell.normalize('NFD');
  const rank = NOTATION_PATTERNS.findIndex(([, pattern]) => pattern.test(decomposedCell));
  return rank < 0 ? Number(cell.includes('ˌ')) / 4 ** NOTATION_PATTERNS.length : 4 ** -rank;
}

/** Returns the most reliable notation that occurs in at least a third as many `words` as the most frequent notation. */
export function detectStressNotation(words: readonly string[]): StressNotation {
  const decomposedWords = words.map((word) => word.normalize('NFD'));
  const counts = NOTATION_PATTERNS.map(([, pattern]) => decomposedWords.filter((word) => pattern.test(word)).length);
  return NOTATION_PATTERNS[counts.findIndex((count) => 3 * count >= Math.max(...counts))][0];
}

/** Stress is represented by name, because the sources disagree on which digit denotes primary stress. */
export type Stress = 'unstressed' | 'secondary' | 'primary';
export const STRESSES: readonly Stress[] = ['unstressed', 'secondary', 'primary'];

/** A level of weight, as an index into WEIGHT_LETTERS. */
export type Weight = number;
export const LIGHT: Weight = 0;
export const HEAVY: Weight = 1;

/** Light, heavy, superheavy, and the two further levels that Dutch and Pirahã need. */
export const WEIGHT_LETTERS = 'LHSTU';

export interface Syllable {
  readonly weight: Weight;
  readonly stress: Stress;
}

const SYMBOLS = Array.from(WEIGHT_LETTERS, (letter): Readonly<Record<Stress, string>> => {
  return { unstressed: letter, secondary: `${letter}2`, primary: `${letter}1` };
});

/** Formats a syllable as in `L`, `H1` or `S2`. The result is also the syllable's symbol in an acceptor. */
export const formatSyllable = ({ weight, stress }: Syllable): string => SYMBOLS[weight][stress];

/** Lists all syllables over the first `weightLevelCount` weights. */
export const listAllSyllables = (weightLevelCount: number): Syllable[] =>
  Array.from({ length: weightLevelCount }, (_, weight) => STRESSES.map((stress) => ({ weight, stress }))).flat();

const SYLLABLES_BY_SYMBOL = new Map(
  listAllSyllables(WEIGHT_LETTERS.length).map((syllable) => [formatSyllable(syllable), syllable]),
);

/** Returns the syllable that `symbol` denotes, or undefined if there is none. */
export const findSyllable = (symbol: string): Syllable | undefined => SYLLABLES_BY_SYMBOL.get(symbol);

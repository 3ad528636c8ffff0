import type { Stress } from './syllable.ts';
import { formatSyllable } from './syllable.ts';
import type { Form, Shape } from './word.ts';

/** A constituent of a parse: a foot or an unfooted syllable. It does not specify syllable weight. */
export interface ProsodicUnit {
  readonly footed: boolean;
  readonly stresses: readonly Stress[];
}

/** A word with its hidden structure. */
export type Parse = readonly { readonly footed: boolean; readonly syllables: Form }[];

export const isPrimary = (unit: ProsodicUnit): boolean => unit.stresses.includes('primary');

/** Builds the parse that assigns the syllables of `shape` to `units`, from left to right. */
export function buildParse(shape: Shape, units: readonly ProsodicUnit[]): Parse {
  let position = 0;
  return units.map(({ footed, stresses }) => ({
    footed,
    syllables: stresses.map((stress) => ({ weight: shape[position++], stress })),
  }));
}

export const getOvertForm = (parse: Parse): Form => parse.flatMap(({ syllables }) => syllables);

/** Formats `parse` as in `[(L H1) L]`. */
export function formatParse(parse: Parse): string {
  const parts = parse.map(({ footed, syllables }) => {
    const text = syllables.map(formatSyllable).join(' ');
    return footed ? `(${text})` : text;
  });
  return `[${parts.join(' ')}]`;
}

import { Scanner } from '../text/scanner.ts';
import { LIGHT, findSyllable, WEIGHT_LETTERS, formatSyllable, type Syllable, type Weight } from './syllable.ts';

/** A word's weights without its stress: the input to a stress grammar. */
export type Shape = readonly Weight[];

/** An overt form: weights and stresses, without feet. */
export type Form = readonly Syllable[];

export const getShape = (form: Form): Shape => form.map(({ weight }) => weight);

/** Formats `shape` as in `[L H L]`. */
export const formatShape = (shape: Shape): string => `[${shape.map((weight) => WEIGHT_LETTERS[weight]).join(' ')}]`;

/** Formats `form` as in `[L H1 L]`. */
export const formatForm = (form: Form): string => `[${form.map(formatSyllable).join(' ')}]`;

/**
 * Parses a form such as `[L H1 L]`. Brackets, spaces and capitals are optional, and 0 may mark an unstressed syllable.
 */
export function parseForm(text: string): Form {
  // Fast path: nearly all input is in the notation of `formatForm`, and long word lists are parsed often.
  const canonicalSyllables =
    text.startsWith('[') && text.endsWith(']') && text.slice(1, -1).split(' ').map(findSyllable);
  if (canonicalSyllables && canonicalSyllables.every((syllable) => syllable !== undefined)) return canonicalSyllables;

  const scanner: Scanner = new Scanner(text);
  const form: Syllable[] = [];
  const isBracketed = scanner.consumeToken('[');
  do {
    const offset = scanner.offset;
    const token = scanner.consumePattern(/([a-z])(?:0|(\d))?/iy);
    const syllable = token && findSyllable(token[1].toUpperCase() + (token.at(2) ?? ''));
    if (!syllable) scanner.throwError('Expected a syllable such as L, H1 or L2', offset);
    form.push(syllable);
  } while (!(isBracketed ? scanner.consumeToken(']') : scanner.isAtEnd));
  if (!scanner.isAtEnd) scanner.throwError('Expected the end of the word');
  return form;
}

/** Parses a shape such as `[L H L]` or `LHL`, ignoring any stress. */
export const parseShape = (text: string): Shape => getShape(parseForm(text));

/**
 * Lists all shapes of `minLength` to `maxLength` syllables over the first `weightLevelCount` weights, ordered by length
 * and then by weight.
 */
export function listAllShapes(weightLevelCount: number, minLength: number, maxLength: number): Shape[] {
  const shapes: Shape[] = [];
  for (let length = minLength; length <= maxLength; length++) {
    for (let shapeIndex = 0; shapeIndex < weightLevelCount ** length; shapeIndex++) {
      shapes.push(
        Array.from(
          { length },
          (_, syllableIndex) =>
            Math.floor(shapeIndex / weightLevelCount ** (length - 1 - syllableIndex)) % weightLevelCount,
        ),
      );
    }
  }
  return shapes;
}

/**
 * Lists Tesar & Smolensky's shapes: all of 2 to 5 syllables, and the all-light shapes of 6 and 7. With two weight
 * levels there are 62.
 */
export const listStandardShapes = (weightLevelCount = 2): Shape[] => [
  ...listAllShapes(weightLevelCount, 2, 5),
  ...[6, 7].map((length) => Array<Weight>(length).fill(LIGHT)),
];

/** Removes brackets, slashes, bars and spaces, so that `[L H]` matches `LH` and `/rad/` matches `rad`. */
export const stripInputDelimiters = (name: string): string => name.replace(/[[\]/|\s]/g, '');

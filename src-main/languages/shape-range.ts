import { listAllShapes, parseShape, listStandardShapes, formatShape, type Shape } from '../prosody/word.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';

export const STANDARD_SHAPES = 'standard';

const MAX_SHAPE_COUNT = 200_000;

function parseShapeRange(text: string, weightLevelCount: number): Shape[] {
  if (text === STANDARD_SHAPES) return listStandardShapes(weightLevelCount);
  const lengthMatch = /^(\d+)(?:\s*[–-]\s*(\d+))?$/.exec(text);
  if (!lengthMatch) {
    const shapes = addErrorContext('Shapes are "standard", lengths such as 2-6, or a list such as LL,LHL', () =>
      text.split(',').map(parseShape),
    );
    return [...new Map(shapes.map((shape) => [formatShape(shape), shape])).values()];
  }
  const [minLength, maxLength] = [Number(lengthMatch[1]), Number(lengthMatch.at(2) ?? lengthMatch[1])];
  if (minLength < 1 || minLength > maxLength) throw new InputError(`There are no words of ${text} syllables.`);
  let estimatedCost = 0;
  for (let length = minLength; length <= maxLength; length++) {
    // The cost of a length is at least its square, because long words are more expensive to evaluate.
    estimatedCost += Math.max(weightLevelCount ** length, length ** 2);
    if (estimatedCost > MAX_SHAPE_COUNT) {
      throw new InputError(
        `Words of ${text} syllables have over ${formatInteger(MAX_SHAPE_COUNT)} shapes. Reduce the word length.`,
      );
    }
  }
  return listAllShapes(weightLevelCount, minLength, maxLength);
}

let shapeCache: { text: string; shapes: (readonly Shape[] | undefined)[] } | undefined;

/**
 * Resolves `text` (`standard`, `2-6` or `LL,LHL`) to shapes on `weightLevelCount` weights. Consecutive calls with the
 * same arguments return the same array, so that the languages of a suite share memoized tableaux.
 */
export function resolveShapeRange(text: string, weightLevelCount: number): readonly Shape[] {
  if (shapeCache?.text !== text) shapeCache = { text, shapes: [] };
  return (shapeCache.shapes[weightLevelCount] ??= parseShapeRange(text.trim().toLowerCase(), weightLevelCount));
}

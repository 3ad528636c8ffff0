/** The grid editor's data model: a map from each word shape to its stress patterns. */
import type { Datum } from '../../src-main/grammar/problem.ts';
import { WEIGHT_LETTERS, type Stress } from '../../src-main/prosody/syllable.ts';
import { parseForm, getShape, formatForm, formatShape, type Form, type Shape } from '../../src-main/prosody/word.ts';

export interface GridPattern {
  readonly form: Form;
  /** A frequency of 0 marks a blank pattern, which is not part of the language. */
  readonly frequency: number;
}

/** Keyed by shape, such as `[L H]`. A missing key is equivalent to one blank pattern. */
export type StressGrid = ReadonlyMap<string, readonly GridPattern[]>;

export const createBlankPattern = (shape: Shape): GridPattern => ({
  form: shape.map((weight) => ({ weight, stress: 'unstressed' })),
  frequency: 0,
});

export const getShapePatterns = (grid: StressGrid, shape: Shape): readonly GridPattern[] =>
  grid.get(formatShape(shape)) ?? [createBlankPattern(shape)];

export const buildStressGrid = (data: readonly Datum[]): StressGrid =>
  Map.groupBy(
    data.map(({ form, frequency }) => ({ form: parseForm(form), frequency })),
    ({ form }) => formatShape(getShape(form)),
  );

export const listGridForms = (grid: StressGrid): Datum[] =>
  [...grid.values()]
    .flat()
    .flatMap(({ form, frequency }) => (frequency > 0 ? [{ form: formatForm(form), frequency }] : []));

export const lacksPrimaryStress = ({ form, frequency }: GridPattern): boolean =>
  frequency > 0 && !form.some(({ stress }) => stress === 'primary');

/**
 * Returns the pattern with `stress` at `syllableIndex`. A word has one primary stress, so assigning it unstresses the
 * syllable that had it.
 */
export function setSyllableStress(
  { form, frequency }: GridPattern,
  syllableIndex: number,
  stress: Stress,
): GridPattern {
  const updatedForm = form.map((syllable, index): Form[number] => {
    if (index === syllableIndex) return { ...syllable, stress };
    return stress === 'primary' && syllable.stress === 'primary' ? { ...syllable, stress: 'unstressed' } : syllable;
  });
  return {
    form: updatedForm,
    frequency: updatedForm.some((syllable) => syllable.stress !== 'unstressed') ? frequency || 1 : 0,
  };
}

export const setShapePatterns = (grid: StressGrid, shape: Shape, patterns: readonly GridPattern[]): StressGrid =>
  new Map(grid).set(formatShape(shape), patterns);

/**
 * Returns `grid` with the stresses of `templateForm` copied to each of `shapes` that has only blank patterns, as in a
 * quantity-insensitive language.
 */
export function fillBlankShapes(grid: StressGrid, shapes: readonly Shape[], templateForm: Form): StressGrid {
  const filledGrid = new Map(grid);
  for (const shape of shapes.filter((candidateShape) =>
    getShapePatterns(grid, candidateShape).every(({ frequency }) => frequency === 0),
  )) {
    filledGrid.set(formatShape(shape), [
      { form: templateForm.map(({ stress }, index) => ({ weight: shape[index], stress })), frequency: 1 },
    ]);
  }
  return filledGrid;
}

/** Orders shapes by length, and then light syllables before heavy ones. */
export function compareShapes(first: string, second: string): number {
  if (first.length !== second.length) return first.length - second.length;
  let index = 0;
  while (index < first.length && first[index] === second[index]) index++;
  return WEIGHT_LETTERS.indexOf(first.charAt(index)) - WEIGHT_LETTERS.indexOf(second.charAt(index));
}

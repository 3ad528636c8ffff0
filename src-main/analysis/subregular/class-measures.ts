import { CLASS_KEYS, CLASS_NAMES, getAnswer, type ClassSummary } from './classes.ts';

/** A measure of complexity, for a rank correlation. */
export interface ClassMeasure {
  readonly name: string;
  /** Returns undefined if the class is undecided, so that the language is left out. */
  readonly getValue: (summary: ClassSummary) => number | undefined;
}

export const CLASS_MEASURES: readonly ClassMeasure[] = [
  {
    name: 'least k of strict locality',
    // A language that is not strictly local ranks above every k.
    getValue: ({ strictlyLocal }) =>
      strictlyLocal === 'undecided' ? undefined : (strictlyLocal ?? Number.MAX_SAFE_INTEGER),
  },
  ...CLASS_KEYS.map((classKey): ClassMeasure => ({
    name: `not being ${CLASS_NAMES[classKey].name}`,
    getValue: (summary) => ({ yes: 0, no: 1, undecided: undefined })[getAnswer(summary, classKey)],
  })),
];

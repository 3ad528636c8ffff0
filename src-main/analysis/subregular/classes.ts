/** The subregular classes, their inclusions, and a language's answers without their evidence. */

export const CLASS_KEYS = [
  'strictlyLocal',
  'strictlyPiecewise',
  'tierStrictlyLocal',
  'locallyTestable',
  'piecewiseTestable',
  'starFree',
] as const;
export type ClassKey = (typeof CLASS_KEYS)[number];

export const CLASS_NAMES: Readonly<Record<ClassKey, { readonly name: string; readonly abbreviation: string }>> = {
  strictlyLocal: { name: 'strictly local', abbreviation: 'SL' },
  strictlyPiecewise: { name: 'strictly piecewise', abbreviation: 'SP' },
  tierStrictlyLocal: { name: 'tier-based strictly local', abbreviation: 'TSL' },
  locallyTestable: { name: 'locally testable', abbreviation: 'LT' },
  piecewiseTestable: { name: 'piecewise testable', abbreviation: 'PT' },
  starFree: { name: 'star-free', abbreviation: 'SF' },
};

/** The edges of the hierarchy's Hasse diagram, from the bottom up. */
export const CLASS_INCLUSIONS: readonly (readonly [subclass: ClassKey, superclass: ClassKey])[] = [
  ['strictlyLocal', 'tierStrictlyLocal'],
  ['strictlyLocal', 'locallyTestable'],
  ['strictlyPiecewise', 'piecewiseTestable'],
  ['locallyTestable', 'starFree'],
  ['tierStrictlyLocal', 'starFree'],
  ['piecewiseTestable', 'starFree'],
];

export const ANSWERS = ['yes', 'no', 'undecided'] as const;
export type Answer = (typeof ANSWERS)[number];

/** A number is the least k. Null and false mean that the language is not in the class. */
export interface ClassSummary {
  readonly strictlyLocal: number | null | 'undecided';
  readonly strictlyPiecewise: number | null | 'undecided';
  readonly tierStrictlyLocal: { readonly k: number; readonly tier: readonly string[] } | null | 'undecided';
  readonly locallyTestable: boolean | 'undecided';
  readonly piecewiseTestable: boolean | 'undecided';
  readonly starFree: boolean | 'undecided';
}

export function getAnswer(summary: ClassSummary, classKey: ClassKey): Answer {
  const value = summary[classKey];
  return value === 'undecided' ? value : value ? 'yes' : 'no';
}

/** Returns undefined unless the language is in the class, and the class has a k. */
export function getLeastK(summary: ClassSummary, classKey: ClassKey): number | undefined {
  const value = summary[classKey];
  if (typeof value === 'number') return value;
  return typeof value === 'object' ? value?.k : undefined;
}

/** Lists the classes that contain the language, and that have no subclass known to contain it. */
export const listLeastClasses = (summary: ClassSummary): ClassKey[] =>
  CLASS_KEYS.filter(
    (classKey) =>
      getAnswer(summary, classKey) === 'yes' &&
      !CLASS_INCLUSIONS.some(
        ([subclass, superclass]) => superclass === classKey && getAnswer(summary, subclass) === 'yes',
      ),
  );

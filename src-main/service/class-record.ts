/** The public JSON of a language's subregular classes, in `classify`, `typology` and `factorial`. */
import type { ClassSummary } from '../analysis/subregular/classes.ts';

export interface ClassRecord {
  readonly strictlyLocal: number | null | 'undecided';
  readonly strictlyPiecewise: number | null | 'undecided';
  readonly tierStrictlyLocal: { readonly k: number; readonly tier: readonly string[] } | null | 'undecided';
  readonly locallyTestable: boolean | 'undecided';
  readonly piecewiseTestable: boolean | 'undecided';
  readonly starFree: boolean | 'undecided';
}

export const serializeClassSummary = (summary: ClassSummary): ClassRecord => ({
  strictlyLocal: summary.strictlyLocal,
  strictlyPiecewise: summary.strictlyPiecewise,
  tierStrictlyLocal: summary.tierStrictlyLocal,
  locallyTestable: summary.locallyTestable,
  piecewiseTestable: summary.piecewiseTestable,
  starFree: summary.starFree,
});

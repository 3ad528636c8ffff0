import { ANY_LENGTH, type SecondaryClause, type LengthRange, type MainBranch, type SecondaryBranch } from './syntax.ts';

/**
 * A main stress rule and secondary clauses for a range of word lengths. If several derivations cover a length, each
 * produces a form.
 */
export interface Derivation extends MainBranch {
  readonly clauses: readonly SecondaryClause[];
}

const isEmptyRange = ({ minLength, maxLength }: LengthRange): boolean => minLength > maxLength;

const intersectRanges = (first: LengthRange, second: LengthRange): LengthRange => ({
  minLength: Math.max(first.minLength, second.minLength),
  maxLength: Math.min(first.maxLength, second.maxLength),
});

/** Returns the word length ranges that none of `branches` covers. */
export function findUncoveredLengths(branches: readonly { readonly lengths: LengthRange }[]): LengthRange[] {
  return branches.reduce(
    (gaps, { lengths }) =>
      gaps
        .flatMap((gap) => [
          intersectRanges(gap, { minLength: 1, maxLength: lengths.minLength - 1 }),
          intersectRanges(gap, { minLength: lengths.maxLength + 1, maxLength: Infinity }),
        ])
        .filter((gap) => !isEmptyRange(gap) && gap.minLength < Infinity),
    [ANY_LENGTH],
  );
}

/**
 * Pairs each `main` branch with the `secondary` branches that have the same length range or, if there are none, with
 * all that overlap it.
 */
export function pairBranches(main: readonly MainBranch[], secondary: readonly SecondaryBranch[]): Derivation[] {
  const completeBranches = [
    ...secondary,
    ...findUncoveredLengths(secondary).map((lengths) => ({ lengths, clauses: [] })),
  ];
  return main.flatMap(({ lengths, rule }) => {
    const sameRangeBranches = secondary.filter(
      (branch) => branch.lengths.minLength === lengths.minLength && branch.lengths.maxLength === lengths.maxLength,
    );
    return (sameRangeBranches.length > 0 ? sameRangeBranches : completeBranches)
      .map((branch) => ({ lengths: intersectRanges(lengths, branch.lengths), rule, clauses: branch.clauses }))
      .filter((derivation) => !isEmptyRange(derivation.lengths));
  });
}

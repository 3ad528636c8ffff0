/** Rankings written `A >> B, C >> D`. `≫` may replace `>>`, and a stratum may be in braces. */
import { InputError } from '../text/input-error.ts';
import { resolveConstraintList, type ConstraintNames } from './constraint-names.ts';

/** The indices of a dominating and a dominated constraint. */
export type Domination = readonly [higher: number, lower: number];

/** Parses `text` into strata of constraint indices, highest first. */
export function parseStrata(constraints: ConstraintNames, text: string): number[][] {
  const strata = text.split(/>>|≫/).map((stratumText) => {
    const trimmedText = stratumText.trim();
    const listText = constraints.names.includes(trimmedText) ? trimmedText : trimmedText.replace(/^\{(.*)\}$/, '$1');
    if (listText.trim() === '') throw new InputError(`Expected a constraint on each side of ">>" in "${text}".`);
    const items = listText.split(',').map((item) => item.trim());
    return resolveConstraintList(constraints, items).map((name) => {
      if (!constraints.names.includes(name)) throw new InputError(`The constraint "${name}" is disabled.`);
      return constraints.names.indexOf(name);
    });
  });
  const repeatedIndex = strata.flat().find((index, position, indices) => indices.indexOf(index) < position);
  if (repeatedIndex !== undefined)
    throw new InputError(`The constraint "${constraints.names[repeatedIndex]}" occurs twice in "${text}".`);
  return strata;
}

/** Returns the transitive closure of the rankings `texts`. Throws an InputError if they form a cycle. */
export function parseFixedRankings(constraints: ConstraintNames, texts: readonly string[]): Domination[] {
  const lowerSets = constraints.names.map(() => new Set<number>());
  for (const text of texts) {
    const strata = parseStrata(constraints, text);
    if (strata.length < 2) throw new InputError(`Expected a ranking such as "A >> B", but it is "${text}".`);
    for (const [stratumIndex, lowerStratum] of strata.slice(1).entries())
      for (const higher of strata[stratumIndex]) for (const lower of lowerStratum) lowerSets[higher].add(lower);
  }
  return lowerSets.flatMap((lowerSet, higher) => {
    // Iteration also visits the elements that it adds.
    for (const middle of lowerSet) for (const lower of lowerSets[middle]) lowerSet.add(lower);
    if (lowerSet.has(higher))
      throw new InputError(`The fixed rankings form a cycle: "${constraints.names[higher]}" dominates itself.`);
    return Array.from(lowerSet, (lower): Domination => [higher, lower]);
  });
}

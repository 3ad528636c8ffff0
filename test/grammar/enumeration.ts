/**
 * Reference implementations that enumerate candidates and evaluate grammars directly from the definitions, for testing
 * the lattice.
 */
import * as fc from 'fast-check';
import { enumeratePaths } from '../../src-main/grammar/lattice/lattice.ts';
import { buildCandidate } from '../../src-main/grammar/problem.ts';
import { sumValues } from '../../src-main/numerics/vectors.ts';

/** Lists all sequences of non-overlapping feet from `startIndex` in a word of `length` syllables. */
function listFootings(length, startIndex = 0) {
  if (startIndex >= length) return [[]];
  const feet = [{ first: startIndex, last: startIndex, head: startIndex }];
  if (startIndex + 1 < length)
    feet.push(...[startIndex, startIndex + 1].map((head) => ({ first: startIndex, last: startIndex + 1, head })));
  return [
    ...listFootings(length, startIndex + 1),
    ...feet.flatMap((foot) => listFootings(length, foot.last + 1).map((remainingFeet) => [foot, ...remainingFeet])),
  ];
}

function countViolationsByName(shape, feet, mainFoot) {
  const lastIndex = shape.length - 1;
  const countMatching = (items, predicate) => items.filter(predicate).length;
  const countUnfooted = (syllableIndex) =>
    Number(!feet.some(({ first, last }) => first <= syllableIndex && syllableIndex <= last));
  return {
    WSP: countMatching(
      shape,
      (weight, syllableIndex) => weight > 0 && !feet.some(({ head }) => head === syllableIndex),
    ),
    FootNonFin: countMatching(feet, ({ head, last }) => head === last),
    Iambic: countMatching(feet, ({ head, last }) => head !== last),
    Parse: countMatching(shape, (_, syllableIndex) => countUnfooted(syllableIndex)),
    FtBin: countMatching(feet, ({ first, last }) => first === last && shape[first] === 0),
    WordFootLeft: countUnfooted(0),
    WordFootRight: countUnfooted(lastIndex),
    MainLeft: mainFoot.first,
    MainRight: lastIndex - mainFoot.last,
    AllFeetLeft: sumValues(feet.map(({ first }) => first)),
    AllFeetRight: sumValues(feet.map(({ last }) => lastIndex - last)),
    NonFinal: 1 - countUnfooted(lastIndex),
    Trochee: countMatching(feet, ({ first, head }) => head > first),
    MainStressLeft: mainFoot.head,
    MainStressRight: lastIndex - mainFoot.head,
    NonFinalMain: Number(mainFoot.head === lastIndex),
  };
}

export const listReferenceCandidates = (shape, constraints) =>
  listFootings(shape.length).flatMap((feet) =>
    feet.map((mainFoot) => {
      const syllables = shape.map((weight) => 'LHS'[weight]);
      for (const foot of feet) syllables[foot.head] += foot === mainFoot ? 1 : 2;
      const form = `[${syllables.join(' ')}]`;
      for (const { first, last } of feet) {
        syllables[first] = `(${syllables[first]}`;
        syllables[last] += ')';
      }
      const violationsByName = countViolationsByName(shape, feet, mainFoot);
      return { parse: `[${syllables.join(' ')}]`, form, violations: constraints.map((name) => violationsByName[name]) };
    }),
  );

export const listLatticeCandidates = (problem, input, root = input.root) =>
  [...enumeratePaths(problem.lattice, root)].map((path) => buildCandidate(problem, input, path));

export const computeCandidateCost = ({ violations }, weights) =>
  sumValues(violations.map((count, constraintIndex) => count * weights[constraintIndex]));

export function computeLogPartition(candidates, weights) {
  const costs = candidates.map((candidate) => computeCandidateCost(candidate, weights));
  const minCost = Math.min(...costs);
  return Math.log(sumValues(costs.map((cost) => Math.exp(minCost - cost)))) - minCost;
}

export function computeExpectedViolations(candidates, weights) {
  const logPartition = computeLogPartition(candidates, weights);
  const probabilities = candidates.map((candidate) =>
    Math.exp(-computeCandidateCost(candidate, weights) - logPartition),
  );
  return weights.map((_, constraintIndex) =>
    sumValues(candidates.map(({ violations }, index) => probabilities[index] * violations[constraintIndex])),
  );
}

export function filterByMinCost(candidates, getCost) {
  const minCost = Math.min(...candidates.map(getCost));
  return candidates.filter((candidate) => getCost(candidate) === minCost);
}

export const listSortedParses = (candidates) => [...candidates].map(({ parse }) => parse).sort();

export const createShapeArbitrary = (maxLength = 5) =>
  fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 1, maxLength });

export const createWeightsArbitrary = (count, minWeight, maxWeight) =>
  fc.array(
    fc.noBias(fc.integer({ min: 0, max: 1e6 })).map((step) => minWeight + (step / 1e6) * (maxWeight - minWeight)),
    { minLength: count, maxLength: count },
  );

/** Builds tableaux with one parse per form. `rowsByInput` maps each input to rows [frequency, ...violations]. */
export const buildTableaux = (constraints, rowsByInput) => ({
  constraints,
  tableaux: Object.entries(rowsByInput).map(([input, rows]) => ({
    input,
    outputs: rows.map(([frequency, ...violations], index) => ({
      form: `${input}${index}`,
      frequency,
      parses: [{ parse: `${input}${index}`, violations }],
    })),
  })),
});

/** Converts a generated `problem` to tableaux that list every candidate, as in a file. */
export const convertToTableaux = (problem) => ({
  constraints: problem.constraints,
  tableaux: problem.inputs.map((input) => ({
    input: input.name,
    outputs: [...Map.groupBy(listLatticeCandidates(problem, input), ({ form }) => form)].map(([form, parses]) => ({
      form,
      frequency: input.observed.find((datum) => datum.form === form)?.frequency ?? 0,
      parses,
    })),
  })),
});

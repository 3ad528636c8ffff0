/** Finds some of a typology's languages by evaluating random grammars. */
import { computeOptimalPaths, type Grammar } from '../../../grammar/grammar.ts';
import { enumeratePaths } from '../../../grammar/lattice/lattice.ts';
import { buildCandidate } from '../../../grammar/problem.ts';
import type { Random } from '../../../numerics/random.ts';
import type { Search } from './search.ts';

/** Weights are log-uniform over this range, so that a sample has both gang effects and near-strict domination. */
const MIN_WEIGHT = 1000;
const MAX_WEIGHT_RATIO = 200;

const ACCIDENTAL_TIE = -1;

function sampleRanking({ problem, fixed }: Search, random: Random): number[] {
  const unranked = new Set(problem.constraints.keys());
  return problem.constraints.map(() => {
    const dominated = new Set(fixed.filter(([higher]) => unranked.has(higher)).map(([, lower]) => lower));
    const available = [...unranked.difference(dominated)];
    const constraintIndex = available[random.sampleInteger(available.length)];
    unranked.delete(constraintIndex);
    return constraintIndex;
  });
}

/** Returns distinct integers in descending order. */
const sampleWeights = (count: number, random: Random): number[] =>
  Array.from({ length: count }, () => Math.round(MIN_WEIGHT * MAX_WEIGHT_RATIO ** random.sampleUniform()))
    .sort((a, b) => b - a)
    .map((weight, index) => weight + count - index);

/** Discards a grammar under which candidates with different violations tie, as the exact search does. */
export function sampleLanguages(search: Search, model: 'ot' | 'hg', grammarCount: number, random: Random): void {
  const { problem } = search;
  const winnerCaches = problem.inputs.map(() => new Map<string, number>());
  for (let grammarIndex = 0; grammarIndex < grammarCount; grammarIndex++) {
    search.countStep();
    const ranking = sampleRanking(search, random);
    const valuesByRank = model === 'ot' ? ranking.map((_, rank) => rank + 1) : sampleWeights(ranking.length, random);
    const values = ranking.map((_, constraintIndex) => valuesByRank[ranking.indexOf(constraintIndex)]);
    const grammar: Grammar = model === 'ot' ? { model, ranking } : { model, weights: values };
    const { isOptimalEdge } = computeOptimalPaths(problem.lattice, grammar);
    const winners = Int32Array.from(problem.inputs, (input, inputIndex) => {
      const paths = [...enumeratePaths(problem.lattice, input.root, (edge) => isOptimalEdge[edge] === 1)];
      return winnerCaches[inputIndex].getOrInsertComputed(paths.join(';'), () => {
        const candidates = paths.map((path) => buildCandidate(problem, input, path));
        const isAccidental = new Set(candidates.map(({ violations }) => violations.join())).size > 1;
        return isAccidental ? ACCIDENTAL_TIE : search.internWinners(inputIndex, candidates);
      });
    });
    if (!winners.includes(ACCIDENTAL_TIE)) search.addStructure(winners, values);
  }
}

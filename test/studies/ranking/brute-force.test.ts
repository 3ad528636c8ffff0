import { expect, it } from 'vitest';
import { buildProblemFromTableaux } from '../../../src-main/grammar/problem.ts';
import { parseFixedRankings } from '../../../src-main/languages/ranking-notation.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { buildRankingBlocks } from '../../../src-main/studies/ranking/format.ts';
import { analyzeRankings } from '../../../src-main/studies/ranking/model/analysis.ts';
import { computeSkeletalBasis } from '../../../src-main/studies/ranking/model/basis.ts';
import { buildMask, getBit, getErcKey, listIndices } from '../../../src-main/studies/ranking/model/erc.ts';
import { countRankings } from '../../../src-main/studies/ranking/model/ranking-count.ts';

const createArray = (length, createItem) => Array.from({ length }, (_, index) => createItem(index));

const listPermutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

const findOptima = (candidates, ranking) =>
  ranking.reduce((survivors, index) => {
    const minCount = Math.min(...survivors.map(({ violations }) => violations[index]));
    return survivors.filter(({ violations }) => violations[index] === minCount);
  }, candidates);

const isAbove = (ranking, higher, lower) => ranking.indexOf(higher) < ranking.indexOf(lower);

/** Three tableaux of three forms with one or two parses. A random ranking usually selects the observed forms. */
function createRandomProblem(random, rankings) {
  const constraints = rankings[0].map((index) => `C${index}`);
  const targetRanking = rankings[random.sampleInteger(rankings.length)];
  const tableaux = createArray(3, (tableauIndex) => {
    const outputs = createArray(3, (formIndex) => ({
      form: `form${formIndex}`,
      parses: createArray(1 + random.sampleInteger(2), (parseIndex) => ({
        parse: `parse${formIndex}.${parseIndex}`,
        formIndex,
        violations: constraints.map(() => random.sampleInteger(3)),
      })),
    }));
    const [optimum] = findOptima(
      outputs.flatMap(({ parses }) => parses),
      targetRanking,
    );
    const observedIndex = random.sampleInteger(4) === 0 ? 0 : optimum.formIndex;
    return {
      input: `input${tableauIndex}`,
      outputs: outputs.map((output, index) => ({ ...output, frequency: Number(index === observedIndex) })),
    };
  });
  return buildProblemFromTableaux({ constraints, tableaux });
}

it('agrees with all K! rankings on random tableaux with hidden structure, ties and fixed rankings', () => {
  const random = new Random(1);
  const footingCounts = new Set();
  for (let trialIndex = 0; trialIndex < 300; trialIndex++) {
    const indices = createArray(3 + (trialIndex % 3), (index) => index);
    const rankings = listPermutations(indices);
    const problem = createRandomProblem(random, rankings);
    const fixed = parseFixedRankings({ names: problem.constraints }, trialIndex % 4 === 0 ? ['C0 >> C1 >> C2'] : []);
    const algorithm = ['rcd', 'bcd', 'lfcd'][random.sampleInteger(3)];
    const analysis = analyzeRankings(problem, { algorithm, fixed, faithfulness: [0, 2], maxFootingCount: 100 });
    const { tableaux, footings, inconsistency } = analysis;
    const respectsFixed = (ranking) =>
      fixed.every((pair) => pair.some((index) => !ranking.includes(index)) || isAbove(ranking, ...pair));
    const getWinnerKey = (ranking) =>
      tableaux.map(({ candidates }) => findOptima(candidates, ranking).map(({ parse }) => parse)).join(' ');
    const isCorrect = (ranking) =>
      tableaux.every(({ candidates, observedForm }) =>
        findOptima(candidates, ranking).every(({ form }) => form === observedForm),
      );
    const rankingsByKey = Map.groupBy(rankings.filter(respectsFixed).filter(isCorrect), getWinnerKey);

    expect(footings.map(({ strata }) => getWinnerKey(strata.flat())).sort()).toEqual([...rankingsByKey.keys()].sort());
    footingCounts.add(footings.length);
    for (const { strata, basis, dominations, rankingCount, unnecessary } of footings) {
      const key = getWinnerKey(strata.flat());
      const expectedRankings = rankingsByKey.get(key);
      const satisfiesBasis = (ranking) =>
        basis.every(({ higher, lower }) => higher.some((a) => lower.every((b) => isAbove(ranking, a, b))));
      expect(rankings.filter(satisfiesBasis)).toEqual(expectedRankings);
      expect(rankingCount).toBe(String(expectedRankings.length));
      expect(expectedRankings).toContainEqual(strata.flatMap((stratum) => stratum.toReversed()));
      expect(dominations).toEqual(
        indices
          .flatMap((higher) => indices.map((lower) => [higher, lower]))
          .filter((pair) => expectedRankings.every((ranking) => isAbove(ranking, ...pair))),
      );
      expect(unnecessary).toEqual(
        indices.filter((index) =>
          listPermutations(indices.toSpliced(index, 1)).some(
            (ranking) => respectsFixed(ranking) && getWinnerKey(ranking) === key,
          ),
        ),
      );
    }
    for (const { candidates } of tableaux) {
      for (const candidate of candidates) {
        const canWin = (rivals) =>
          rankings.some((ranking) => findOptima([candidate, ...rivals], ranking).includes(candidate));
        expect(canWin(candidate.boundedBy.map((index) => candidates[index]))).toBe(canWin(candidates));
        expect(candidate.boundedBy.length === 0).toBe(canWin(candidates));
      }
    }
    expect(inconsistency?.contradictions.length > 0).toBe(footings.length === 0);
    expect(buildRankingBlocks(analysis, true)[0].startsWith('No ranking')).toBe(footings.length === 0);
  }
  expect([...footingCounts]).toEqual(expect.arrayContaining([0, 1, 2, 3]));
});

/** Fusional Reduction, as Brasoveanu & Prince define it. */
function runFusionalReduction(ercs) {
  const fuseErcs = (rows) => {
    const l = rows.reduce((mask, row) => mask | row.l, 0n);
    return { w: rows.reduce((mask, row) => mask | row.w, 0n) & ~l, l };
  };
  const fusion = fuseErcs(ercs);
  if (fusion.l === 0n) return [];
  const residues = listIndices(fusion.w).map((index) => ercs.filter(({ w }) => !(w & getBit(index))));
  const l = fusion.l & ~fuseErcs(residues.flat()).l;
  return [...(l === 0n ? [] : [{ w: fusion.w, l }]), ...residues.flatMap(runFusionalReduction)];
}

it('finds the skeletal basis of Fusional Reduction', () => {
  const random = new Random(2);
  for (let trialIndex = 0; trialIndex < 1000; trialIndex++) {
    const ercs = createArray(2 + random.sampleInteger(6), () => {
      const firstIndex = random.sampleInteger(6);
      const values = createArray(7, (index) =>
        index <= firstIndex ? Number(index === firstIndex) : random.sampleInteger(3),
      );
      const [w, l] = [1, 2].map((value) => buildMask([...values.keys()].filter((index) => values[index] === value)));
      return { w, l };
    }).filter(({ l }) => l !== 0n);
    const expectedKeys = [...new Set(runFusionalReduction(ercs).map(getErcKey))];
    expect(computeSkeletalBasis(ercs).map(getErcKey).sort()).toEqual(expectedKeys.sort());
  }
});

it('counts the rankings of 60 constraints exactly', () => {
  const chain = createArray(58, (index) => ({ w: getBit(index), l: getBit(index + 1) }));
  expect(countRankings(chain, 60)).toBe(60n);
});

import loadHighs from 'highs';
import { describe, expect, test } from 'vitest';
import { parseFixedRankings } from '../../../src-main/languages/ranking-notation.ts';
import { countLanguages } from '../../../src-main/languages/typology.ts';
import { Random } from '../../../src-main/numerics/random.ts';
import { computeTypology } from '../../../src-main/studies/factorial/model/compute-typology.ts';
import { listStructures } from '../../../src-main/studies/factorial/model/results.ts';

const highs = await loadHighs();
const listIndices = (count) => [...Array(count).keys()];

/** Violations of 0 to 2 give ties, and forms that several candidates share give hidden structure. */
function createRandomDefinition(seed, model) {
  const random = new Random(seed);
  const constraints = listIndices(3 + (seed % 4)).map((index) => `C${index}`);
  const tableaux = listIndices(model === 'ot' ? 5 : 3).map((inputIndex) => ({
    input: `input${inputIndex}`,
    outputs: listIndices(model === 'ot' ? 3 : 2).map((formIndex) => ({
      form: `form${formIndex}`,
      frequency: 0,
      parses: listIndices(1 + random.sampleInteger(3)).map((parseIndex) => ({
        parse: `parse${formIndex}${parseIndex}`,
        violations: constraints.map(() => random.sampleInteger(3)),
      })),
    })),
  }));
  const rankings = constraints.flatMap((higher, index) =>
    constraints.slice(0, index).map((lower) => `${higher}>>${lower}`),
  );
  const fixedTexts = rankings.filter(() => seed % 3 > 0 && random.sampleUniform() < 0.25);
  const fixed = parseFixedRankings({ names: constraints }, fixedTexts).map((pair) =>
    pair.map((index) => constraints[index]),
  );
  const oneOf = model === 'ot' && seed % 5 === 0 ? [['C0', 'C2']] : [];
  return { source: { tableaux: { constraints, tableaux } }, constraints, model, fixed, oneOf };
}

const listCandidates = ({ source }) =>
  source.tableaux.tableaux.map(({ outputs }) => outputs.flatMap(({ parses }) => parses));

function keepMinimal(candidates, computeCost) {
  const minCost = Math.min(...candidates.map(computeCost));
  return candidates.filter((candidate) => computeCost(candidate) === minCost);
}

const formatWinners = (winners) => JSON.stringify(winners.map((candidates) => candidates.map(({ parse }) => parse)));

const evaluateRanking = (definition, ranking) =>
  formatWinners(
    listCandidates(definition).map((candidates) =>
      ranking.reduce(
        (survivors, name) =>
          keepMinimal(survivors, ({ violations }) => violations[definition.constraints.indexOf(name)]),
        candidates,
      ),
    ),
  );

const evaluateWeights = (definition, weights) =>
  formatWinners(
    listCandidates(definition).map((candidates) =>
      keepMinimal(candidates, ({ violations }) =>
        weights.reduce(
          (sum, { constraint, weight }) => sum + weight * violations[definition.constraints.indexOf(constraint)],
          0,
        ),
      ),
    ),
  );

const listPermutations = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((item, index) => listPermutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));

const satisfiesFixed = ({ fixed }, ranking) =>
  fixed.every(([higher, lower]) => !ranking.includes(lower) || ranking.indexOf(higher) < ranking.indexOf(lower));

function listAllStructures(definition) {
  const typology = computeTypology(definition, () => undefined);
  return listIndices(countLanguages(typology)).flatMap((index) =>
    listStructures({ id: '', definition, typology }, index),
  );
}

const listKeys = (structures) => structures.map(({ parses }) => JSON.stringify(parses)).sort();

function isFeasible({ constraints, fixed }, candidatesByInput, winners) {
  const rows = [
    ...fixed.map(([higher, lower]) => constraints.map((name) => Number(name === higher) - Number(name === lower))),
    ...winners.flatMap(([winner], inputIndex) =>
      candidatesByInput[inputIndex].map(({ violations }) =>
        violations.map((count, index) => count - winner.violations[index]),
      ),
    ),
  ].filter((row) => row.some(Boolean));
  const formatRow = (row) =>
    row.map((value, index) => `${value < 0 ? '-' : '+'} ${Math.abs(value)} w${index}`).join(' ');
  const inequalities = rows.map((row, index) => ` r${index}: ${formatRow(row)} >= 1`).join('\n');
  const program = `Minimize\n obj: ${formatRow(constraints.map(() => 1))}\nSubject To\n${inequalities}\nEnd`;
  return highs.solve(program).Status === 'Optimal';
}

describe('on random tableaux', () => {
  test.each(listIndices(60))('OT equals the evaluation of all rankings, with seed %i', (seed) => {
    const definition = createRandomDefinition(seed, 'ot');
    const { constraints, oneOf } = definition;
    const activeSets = oneOf.at(0)?.map((inactive) => constraints.filter((name) => name !== inactive)) ?? [constraints];
    const rankings = activeSets.flatMap(listPermutations).filter((ranking) => satisfiesFixed(definition, ranking));
    const expectedGroups = Map.groupBy(rankings, (ranking) => evaluateRanking(definition, ranking));
    const structures = listAllStructures(definition);
    expect(listKeys(structures)).toEqual([...expectedGroups.keys()].sort());
    for (const { parses, ranking, rankingCount } of structures) {
      const expectedRankings = expectedGroups.get(JSON.stringify(parses));
      expect(rankingCount).toBe(String(expectedRankings.length));
      expect(expectedRankings.map(String)).toContain(String(ranking));
    }
  });

  test.each(listIndices(24))('HG equals the choices of winners that HiGHS finds feasible, with seed %i', (seed) => {
    const definition = createRandomDefinition(seed, 'hg');
    const candidatesByInput = listCandidates(definition);
    const expectedChoices = candidatesByInput.reduce(
      (choices, candidates) => {
        const classes = [...Map.groupBy(candidates, ({ violations }) => violations.join()).values()];
        return choices
          .flatMap((choice) => classes.map((winners) => [...choice, winners]))
          .filter((choice) => isFeasible(definition, candidatesByInput, choice));
      },
      [[]],
    );
    const structures = listAllStructures(definition);
    expect(listKeys(structures)).toEqual(expectedChoices.map(formatWinners).sort());
    for (const { parses, weights } of structures) {
      expect(evaluateWeights(definition, weights)).toBe(JSON.stringify(parses));
      const namesByWeight = weights.map(({ constraint }) => constraint);
      expect(satisfiesFixed(definition, namesByWeight)).toBe(true);
    }
  });

  test('HG has the same languages when the violations of each constraint are scaled by 0.01 to 100', () => {
    for (const seed of listIndices(60)) {
      const definition = { ...createRandomDefinition(seed, 'ot'), model: 'hg', fixed: [] };
      const scaledDefinition = structuredClone(definition);
      for (const candidate of listCandidates(scaledDefinition).flat())
        candidate.violations = candidate.violations.map((count, index) => count * 10 ** (((seed + 2 * index) % 5) - 2));
      expect(listKeys(listAllStructures(scaledDefinition))).toEqual(listKeys(listAllStructures(definition)));
    }
  });

  test.each(['ot', 'hg'])('a sample in %s is a reproducible subset, without ranking counts', (model) => {
    for (const seed of listIndices(12)) {
      const definition = createRandomDefinition(seed, model);
      const sampleDefinition = { ...definition, sample: { grammarCount: 50, seed } };
      const structures = listAllStructures(sampleDefinition);
      expect(structures[0].rankingCount).toBeNull();
      expect(listKeys(listAllStructures(definition))).toEqual(expect.arrayContaining(listKeys(structures)));
      expect(listAllStructures(sampleDefinition)).toEqual(structures);
    }
  });
});

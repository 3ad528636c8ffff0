import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { buildProblem } from '../../../src-main/languages/conversions.ts';
import { sumValues } from '../../../src-main/numerics/vectors.ts';
import { serializePredictions } from '../../../src-main/studies/statistics/serialize.ts';
import { computeLogLikelihood } from '../../../src-main/studies/statistics/model/model.ts';
import { buildPredictionReport } from '../../../src-main/studies/statistics/model/prediction.ts';

const constraints = getConstraintSet('ts');

/** `rowsByInput` has a row for each form: its frequency, then its violations. */
const buildLanguage = (names, rowsByInput, abbreviations) => ({
  name: 'test',
  abbreviations,
  tableaux: {
    constraints: names,
    tableaux: Object.entries(rowsByInput).map(([input, rows]) => ({
      input,
      outputs: rows.map(([frequency, ...violations], index) => ({
        form: `out${index}`,
        frequency,
        parses: [{ parse: `out${index}`, violations }],
      })),
    })),
  },
});
const buildRows = (firstFrequency, secondFrequency) => [
  [firstFrequency, 1, 0],
  [secondFrequency, 0, 1],
];
const buildMaxEntOutcome = (weights) => ({ kind: 'weights', model: 'maxent', weights });
const trained = {
  language: buildLanguage(['A', 'B'], { old: buildRows(3, 1) }, { a: 'A' }),
  options: { constraints },
  outcome: buildMaxEntOutcome([1, 1 + Math.log(3)]),
  settings: {},
};
const getFirstProbability = ({ forms }) => forms.find(({ form }) => form === 'out0').predicted;

describe('predictions on tableaux', () => {
  it('match constraints by name or abbreviation, and report an extra one', () => {
    const rows = [
      [0, 9, 0, 1],
      [0, 0, 1, 0],
    ];
    const report = buildPredictionReport(trained, { language: buildLanguage(['C', 'B', 'a'], { new: rows }) });
    expect(getFirstProbability(report)).toBeCloseTo(0.75, 12);
    expect(report.warnings).toEqual(['The grammar lacks C, whose violations are ignored.']);
    expect(report.scores).toEqual([]);
    expect(serializePredictions(report)[0].observed).toBeUndefined();
  });

  it('reject a missing constraint, and words without constraint definitions', () => {
    const language = buildLanguage(['A', 'Z'], { new: buildRows(1, 1) });
    expect(() => buildPredictionReport(trained, { language })).toThrow('lacks 1 constraint of the grammar: B.');
    expect(() => buildPredictionReport(trained, { language: resolveBuiltInLanguages('ts:1')[0] })).toThrow(
      'has no violations',
    );
  });

  it('score held-out inputs separately, and skip inputs without data', () => {
    const language = buildLanguage(['A', 'B'], { old: buildRows(2, 0), new: buildRows(1, 4), wug: buildRows(0, 0) });
    const [trainingScore, heldOutScore] = [2 * Math.log(0.75), Math.log(0.75) + 4 * Math.log(0.25)];
    expect(buildPredictionReport(trained, { language }).scores).toMatchObject([
      { subset: 'all', inputCount: 2, sampleSize: 7, logLikelihood: expect.closeTo(trainingScore + heldOutScore, 10) },
      { subset: 'training', logLikelihood: expect.closeTo(trainingScore, 10) },
      { subset: 'new', meanDistance: expect.closeTo(0.55, 10), logLikelihood: expect.closeTo(heldOutScore, 10) },
    ]);
  });

  it("default to the run's own frequencies, and can disable a constraint", () => {
    const options = { constraints, frequencies: { old: 10 } };
    expect(buildPredictionReport({ ...trained, options }, {}).scores[0].sampleSize).toBe(40);
    expect(getFirstProbability(buildPredictionReport(trained, { without: ['B'] }))).toBeCloseTo(1 / (1 + Math.E), 12);
  });

  it('give −∞ for a form that a ranking excludes, but not for a MaxEnt probability that underflows', () => {
    const report = buildPredictionReport({ ...trained, outcome: { kind: 'ranking', strata: [[1], [0]] } }, {});
    expect(report.forms.map(({ predicted }) => predicted)).toEqual([1, 0]);
    expect(report.scores[0].logLikelihood).toBeNull();
    expect(report.warnings[0]).toContain('1 observed form has probability 0: old → out1');
    const { scores } = buildPredictionReport({ ...trained, outcome: buildMaxEntOutcome([0, 2000]) }, {});
    expect(scores[0].logLikelihood).toBeCloseTo(-2000, 6);
  });

  it('sample Stochastic OT with its noise and the given seed', () => {
    const outcome = { kind: 'ranking', strata: [[1], [0]], values: [100, 102] };
    const computeProbability = (seed) =>
      getFirstProbability(buildPredictionReport({ ...trained, outcome, settings: { noise: 2 } }, { seed }));
    // Φ(2 / √8) = 0.7602.
    expect(computeProbability(1)).toBeCloseTo(0.7602, 2);
    expect(computeProbability(2)).toBe(computeProbability(2));
    expect(computeProbability(2)).not.toBe(computeProbability(1));
  });
});

describe('predictions on words', () => {
  const [language] = resolveBuiltInLanguages('ts:52');
  const weights = constraints.constraints.map((_, index) => 0.3 * index);
  const wordGrammar = { language, options: { constraints }, outcome: buildMaxEntOutcome(weights), settings: {} };
  const expectNormalized = ({ forms }) => {
    for (const inputForms of Map.groupBy(forms, ({ input }) => input).values())
      expect(sumValues(inputForms.map(({ predicted }) => predicted))).toBeCloseTo(1, 9);
  };

  it('list every overt form of the standard shapes', () => {
    const report = buildPredictionReport(wordGrammar, {});
    expectNormalized(report);
    expect(report.forms.filter(({ form }) => form === null)).toEqual([]);
    const expected = computeLogLikelihood(buildProblem(language, { constraints }), weights);
    expect(report.scores[0].logLikelihood).toBeCloseTo(expected, 8);
  });

  it('do not depend on the order of the constraint set', () => {
    const constraintSet = { ...constraints, constraints: constraints.constraints.toReversed() };
    expect(buildPredictionReport(wordGrammar, { shapes: 'LHL', constraintSet }).forms).toEqual(
      buildPredictionReport(wordGrammar, { shapes: 'LHL' }).forms,
    );
  });

  it('list the winner of a long word without data, and pool its other forms', () => {
    const listLanguage = { name: 'list', forms: [{ form: '[L L]', frequency: 2 }] };
    const report = buildPredictionReport(wordGrammar, { language: listLanguage, shapes: `LL,${'L'.repeat(14)}` });
    expectNormalized(report);
    const longForms = report.forms.filter(({ hasData }) => !hasData).map(({ form }) => form);
    expect(longForms).toEqual(expect.arrayContaining([null, expect.stringContaining('L1')]));
    expect(report.warnings).toContain('No candidate has the form in [L L] → [L L].');
  });
});

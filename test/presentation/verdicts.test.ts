import { describe, expect, it } from 'vitest';
import { describeCriteria, summarizeEvaluations } from '../../src-main/analysis/summary.ts';
import { buildInputTableau, evaluateInputs, evaluateOutcomeInputs } from '../../src-main/analysis/tableau.ts';
import { formatLearnerLabel, formatVariant } from '../../src-main/analysis/variant.ts';
import { buildWinnerLoserPairs, formatPairMargins } from '../../src-main/analysis/winner-loser-pairs.ts';
import { buildProblemFromTableaux } from '../../src-main/grammar/problem.ts';
import { judgeVariation } from '../../src-main/learners/distribution/judge-variation.ts';
import { Random } from '../../src-main/numerics/random.ts';
import { sumValues } from '../../src-main/numerics/vectors.ts';
import { toBlockCell } from '../../src-main/presentation/blocks.ts';
import { layoutSettings } from '../../src-main/presentation/export/formats.ts';
import { buildTableauTable } from '../../src-main/presentation/export/tableau-table.ts';
import { buildExperimentBlocks } from '../../src-main/presentation/format-experiment.ts';
import { buildRunBlocks, formatOutcomeMetrics } from '../../src-main/presentation/format-run.ts';
import { getRunLabel } from '../../src-main/presentation/run-label.ts';
import { IAMBIC_GRAMMAR, LANGUAGE_52, MANUAL_GRAMMAR, TROCHAIC_GRAMMAR } from '../analysis/paper-grammars.ts';

/** Builds a problem with the one input `x`, from rows of form, frequency and violations of A and B. */
function buildOneInputProblem(...rows) {
  const outputs = rows.map(([form, frequency, ...violations]) => ({
    form,
    frequency,
    parses: [{ parse: form, violations }],
  }));
  return buildProblemFromTableaux({ constraints: ['A', 'B'], tableaux: [{ input: 'x', outputs }] });
}

const createRanking = (values) => ({ kind: 'ranking', strata: [[1], [0]], values, success: true, wrong: [] });

function describeRun(problem, outcome, learner, settings) {
  const condition = { learner, settings, language: 'data', constraintSet: null, constraints: problem.constraints };
  const run = { id: 'abc', seed: 1, success: outcome.success, tags: [], note: '', outcome, condition };
  return buildRunBlocks({ run, evaluations: evaluateOutcomeInputs(problem, outcome, settings) });
}

const listCellTexts = ({ body }) => body.map((row) => row.map((cell) => toBlockCell(cell).text));

describe('categorical data', () => {
  it("gives both criteria for the paper's analysis (7)", () => {
    const evaluations = evaluateInputs(LANGUAGE_52, { ...MANUAL_GRAMMAR, model: 'maxent' });
    expect(summarizeEvaluations(evaluations)).toMatch(/edge\. Every winner is right; 60 words are under P = 0\.9\.$/);
    expect(describeCriteria(evaluations)).toBe('');
  });

  it('names both criteria if they agree', () => {
    const [success, failure] = [IAMBIC_GRAMMAR, TROCHAIC_GRAMMAR].map((grammar) =>
      describeCriteria(evaluateInputs(LANGUAGE_52, grammar)),
    );
    expect(success).toBe('Every winner is right; every word is above P = 0.9.');
    expect(failure).toBe(
      'The winner is wrong or tied for 2 of 62 inputs ([L L] and [L H]); 2 words are under P = 0.9.',
    );
  });

  it("gives a stochastic ranking's probabilities, and judges it by its winners", () => {
    const problem = buildOneInputProblem(['a', 1, 1, 0], ['b', 0, 0, 1]);
    const outcome = createRanking([10, 12]);
    // P(B ≫ A) = Φ(2 / (2√2)) = 0.760.
    const [evaluation] = evaluateOutcomeInputs(problem, outcome, { noise: 2 });
    expect(evaluation.observed[0].probability).toBeCloseTo(0.76, 2);
    expect(evaluation.isCorrect).toBe(true);
    expect(summarizeEvaluations([evaluation])).toBe('Every winner is right; 1 word is under P = 0.9.');
    const table = buildTableauTable(problem, outcome, problem.inputs[0], layoutSettings.parse({}), { noise: 2 });
    expect(table.head[0].at(-1)).toBe('p');
    expect(listCellTexts(table).map((row) => row.at(-1))).toEqual(['0.76', '0.24']);
  });

  it('names a tied candidate, and says whether its violations are equal', () => {
    const equalProblem = buildOneInputProblem(['a', 1, 1, 0], ['b', 0, 1, 0], ['c', 0, 0, 1]);
    expect(summarizeEvaluations(evaluateInputs(equalProblem, { model: 'ot', ranking: [1, 0] }))).toContain(
      'For x, the observed a ties with b, which has the same violations, so no grammar can separate them.',
    );
    const unequalProblem = buildOneInputProblem(['a', 1, 1, 0], ['c', 0, 0, 1]);
    expect(summarizeEvaluations(evaluateInputs(unequalProblem, { model: 'hg', weights: [2, 2] }))).toMatch(
      /the observed a ties with c\.$/,
    );
  });

  it('gives the data to criterion as the learning time', () => {
    const formatTime = (dataToCriterion) =>
      formatOutcomeMetrics({ ...createRanking([0, 1]), dataHeard: 181_809, dataToCriterion });
    expect([3000, null, undefined].map(formatTime)).toEqual([
      '3,000 data to criterion · 181,809 data heard',
      'Criterion not reached · 181,809 data heard',
      '181,809 data heard',
    ]);
    expect(formatOutcomeMetrics({ ...createRanking([0, 1]), dataHeard: 50, stuck: true })).toContain('then stuck');
  });
});

describe('variable data', () => {
  it('leads with the fit, and tabulates predicted against observed', () => {
    const problem = buildOneInputProblem(['a', 60, 0, 0], ['b', 10, 1, 0], ['c', 30, 0, 1]);
    const weights = [Math.log(2), Math.log(2)];
    const outcome = judgeVariation(problem, { kind: 'weights', model: 'maxent', weights }, {});
    const [overview, , predictions] = describeRun(problem, outcome, 'online-maxent', {});
    // 60 log(1/2) + 40 log(1/4) = −97.04.
    expect(overview.split('\n').slice(0, 2)).toEqual([
      'Run abc on variable data: online-maxent on data, seed 1',
      'Log likelihood −97.04, r² = 0.842, mean error 0.100. The largest error is x → b: predicted 0.25, observed 0.10. 1 of 1 input is not matched to within 0.1.',
    ]);
    expect(listCellTexts(predictions)[0]).toEqual(['x', 'b', '0.100', '0.250', '0.150']);
    expect(getRunLabel({ outcome, condition: { learner: 'online-maxent' } })).toMatchObject({
      kind: 'fit',
      text: 'Mean error 0.10',
      success: null,
    });
  });

  it('names a form that is never produced, also for a run that was archived as a success', () => {
    const problem = buildOneInputProblem(['a', 55, 0, 0], ['b', 45, 1, 0]);
    const [overview] = describeRun(problem, createRanking([10, 12]), 'stochastic-ot', { noise: 2 });
    expect(overview).toContain('Log likelihood −∞, mean error 0.450.');
    expect(overview).toContain('The observed x → b is never produced in 100,000 samples.');
    expect(overview).toContain('archived as a success by an earlier rule');
    expect(overview).not.toMatch(/succeeded|Right/);
  });
});

describe('labels', () => {
  const createVariant = (learner, settings, changes = {}) => ({ learner, settings, changes, constraintSet: null });

  it.each([
    ['Learned', 'maxent', { kind: 'weights', weights: [], success: true, wrong: [] }],
    ['Correct', 'by-hand', { kind: 'weights', weights: [], success: true, wrong: [] }],
    ['Failed', 'maxent', { kind: 'weights', weights: [], success: false, wrong: ['x'], fit: { wrongWinners: ['x'] } }],
    [
      'Winners right',
      'by-hand',
      { kind: 'weights', weights: [], success: false, wrong: ['x'], fit: { wrongWinners: [] } },
    ],
    ['Consistent', 'forward', { kind: 'acceptor', success: true, judgedOn: 'shapes' }],
    ['No result', 'maxent', { kind: 'none', success: false, wrong: [] }],
    ['Failed', 'future', { kind: 'network', success: false }],
  ])('has the result "%s" for %s', (text, learner, outcome) => {
    expect(getRunLabel({ outcome, condition: { learner } }).text).toBe(text);
  });

  it('abbreviates the weights of a hand-made analysis, and keeps different ones distinct', () => {
    const weights = { WSP: 0.123456789, FtBin: 15.000000123, NonFinal: 10.4567891, Parse: 1 };
    const [label, otherLabel] = [weights, { ...weights, Parse: 2 }].map((values) =>
      formatVariant(createVariant('by-hand', { weights: values })),
    );
    expect(label).toMatch(/^by-hand \(weights FtBin=15,NonFinal=10\.5,… #[0-9a-f]{6}\)$/);
    expect(otherLabel).not.toBe(label);
    expect(formatVariant(createVariant('maxent', {}, { frequencies: { LL: 10 } }))).toBe('maxent (frequencies LL=10)');
  });

  it('describes the runs of a learner that this version lacks', () => {
    const condition = { ...createVariant('future', { layerCount: 3 }), key: 1, language: 'ts:1', part: '', runs: 2 };
    expect(formatLearnerLabel(condition)).toBe('future --layer-count 3');
    const run = { id: 'abc', seed: 1, tags: [], note: '', condition, outcome: { kind: 'network', success: true } };
    expect(buildRunBlocks({ run, evaluations: [] })).toEqual([
      'Run abc succeeded: future --layer-count 3 on ts:1, seed 1\nThis version of Ictus cannot display what its learner learned.',
    ]);
    const blocks = buildExperimentBlocks({ id: 'e', title: 't', seed: 1, status: 'done' }, [
      { condition, runs: 2, successes: 1 },
    ]);
    expect(blocks[1]).toBe('future --layer-count 3: 1 of 2 runs succeeded (50.0%).');
  });
});

describe('a winner–loser row', () => {
  it('has displayed margins that sum to its displayed total', () => {
    const random = new Random(1);
    const parseUnits = (text) => Math.round(100 * Number(text.replace('−', '-')));
    for (const input of LANGUAGE_52.inputs) {
      const grammar = { model: 'hg', weights: LANGUAGE_52.constraints.map(() => 10 * random.sampleUniform()) };
      for (const pair of buildWinnerLoserPairs(grammar, buildInputTableau(LANGUAGE_52, grammar, input))) {
        const { margins, total } = formatPairMargins(pair);
        expect(sumValues([...margins.values()].map(parseUnits))).toBe(parseUnits(total));
        expect(parseUnits(total)).toBe(Math.round(100 * pair.harmonyDifference));
        for (const { constraint, weightedMargin } of pair.preferences)
          expect(Math.abs(parseUnits(margins.get(constraint)) - 100 * weightedMargin)).toBeLessThan(1);
      }
    }
  });
});

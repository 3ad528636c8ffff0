import { describe, expect, it } from 'vitest';
import { getVariantKey, isConditionDeterministic } from '../../src-main/analysis/condition-groups.ts';
import { findRuns } from '../../src-main/archive/runs.ts';
import { areAcceptorsEquivalent } from '../../src-main/automata/equivalence.ts';
import { describeSample } from '../../src-main/presentation/format-sample.ts';
import { getRunLabel } from '../../src-main/presentation/run-label.ts';
import { resolveLanguage } from '../../src-main/service/references.ts';
import { serializeRun } from '../../src-main/service/run-record.ts';
import { computeTwoTailedProbability } from '../support/goodness-of-fit.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

async function createRuns(context, request) {
  const { id } = await operations.runExperiment(context, { seed: 1, ...request });
  return findRuns(context.archive, { filter: { experiment: id } }).toArray();
}

const selectLearner = (name, settings = {}) => ({ learners: [{ name, settings }] });

const registerLanguage = (context, name, data) =>
  context.loadedFiles.languages.set(name, { name, title: name, description: '', ...data });

const computeMean = (values) => values.reduce((a, b) => a + b) / values.length;

describe('one generation of batch MaxEnt on two candidates', () => {
  const [PROBABILITY, TOKEN_COUNT, RUN_COUNT] = [0.3, 20, 1000];

  it.each([0, 0.2])('has the mean and variance of Wright–Fisher drift, with the error rate %s', async (errorRate) => {
    const context = createTestContext();
    const outputs = [
      { form: 'pa', frequency: PROBABILITY, parses: [{ parse: 'pa', violations: [0, 1] }] },
      { form: 'pat', frequency: 1 - PROBABILITY, parses: [{ parse: 'pat', violations: [1, 0] }] },
    ];
    registerLanguage(context, 'coda', {
      tableaux: { constraints: ['*Coda', 'Max'], tableaux: [{ input: 'pat', outputs }] },
    });
    const runs = await createRuns(context, { languages: ['coda'], tokens: TOKEN_COUNT, errorRate, runs: RUN_COUNT });
    const probabilities = runs.map(({ outcome: { weights } }) => 1 / (1 + Math.exp(weights[1] - weights[0])));

    const expectedMean = PROBABILITY * (1 - errorRate) + (1 - PROBABILITY) * errorRate;
    const expectedVariance = (expectedMean * (1 - expectedMean)) / TOKEN_COUNT;
    const variance = computeMean(probabilities.map((probability) => (probability - expectedMean) ** 2));
    const meanScore = (computeMean(probabilities) - expectedMean) / Math.sqrt(expectedVariance / RUN_COUNT);
    const varianceScore = (variance / expectedVariance - 1) / Math.sqrt(2 / RUN_COUNT);
    expect(computeTwoTailedProbability(meanScore)).toBeGreaterThan(1e-3);
    expect(computeTwoTailedProbability(varianceScore)).toBeGreaterThan(1e-3);

    // The verdict is on the language, and the likelihood on the sample.
    runs.forEach((run, index) => {
      const [predicted, error] = [probabilities[index], Math.abs(probabilities[index] - PROBABILITY)];
      if (Math.abs(error - 0.1) > 0.01) expect(run.success).toBe(error < 0.1);
      if (index >= 20) return;
      const count = Math.round(TOKEN_COUNT * predicted);
      const { logLikelihood, languageLogLikelihood } = serializeRun(run);
      const computeLogLikelihood = (paCount, totalCount) =>
        paCount * Math.log(predicted) + (totalCount - paCount) * Math.log(1 - predicted);
      expect(logLikelihood).toBeCloseTo(computeLogLikelihood(count, TOKEN_COUNT), 6);
      expect(languageLogLikelihood).toBeCloseTo(computeLogLikelihood(PROBABILITY, 1), 6);
    });
  });
});

describe('a sampled automaton learner', () => {
  it('has the result of the complete sample if it hears every word up to the sufficient length', async () => {
    const context = createTestContext();
    for (const language of ['heinz:26', 'code:12/2R']) {
      const request = { languages: [language], ...selectLearner('forward-backward') };
      const [{ outcome: expected }] = await createRuns(context, request);
      const [{ outcome }, { outcome: shorterOutcome }] = await Promise.all(
        [expected.sampleSyllables, expected.sampleSyllables - 1].map(
          async (length) => (await createRuns(context, { ...request, shapes: `1-${length}`, tokens: 20_000 }))[0],
        ),
      );
      expect(outcome.sample.heardInputCount).toBe(outcome.sample.inputCount);
      expect(outcome).toMatchObject({ success: true, judgedOn: 'language' });
      expect(areAcceptorsEquivalent(outcome.acceptor, expected.acceptor)).toBe(true);
      expect(shorterOutcome).toMatchObject({ success: false, judgedOn: 'language' });
    }
  });

  it('is wrong on the unheard inputs that it rejects', async () => {
    const context = createTestContext();
    const forms = ['[L1 L]', '[L H1]', '[H1 H]'].map((form) => ({ form, frequency: 1 }));
    registerLanguage(context, 'list', { forms });
    const request = { languages: ['list'], frequencies: { LH: 0, HH: 0 }, tokens: 50 };
    const [run] = await createRuns(context, { ...request, ...selectLearner('forward') });
    expect(serializeRun(run)).toMatchObject({ success: false, wrongInputCount: 2, wrongUnheard: ['[L H]', '[H H]'] });
  });
});

describe('a sampled run', () => {
  it('has the same sample under every learner, thread count and shard, and another in each run', async () => {
    const learners = [
      { name: 'maxent' },
      { name: 'noisy-hg', settings: { data: 100 } },
      { name: 'edl', settings: { iterations: 1, samples: 2 } },
      { name: 'solver' },
      { name: 'forward' },
    ];
    const request = { languages: ['ts:3'], learners, shapes: '2-3', tokens: 12, errorRate: 0.2, runs: 3 };
    const context = createTestContext();
    const runs = await createRuns(context, request);
    const getSampleKey = ({ id, outcome: { sample } }) =>
      JSON.stringify([resolveLanguage(context, `sample:${id}`).forms, sample.slipCount, sample.heardInputCount]);
    const runsBySample = [...Map.groupBy(runs, getSampleKey).values()];
    expect(runsBySample.map((group) => group.map(({ number }) => number))).toEqual(
      [0, 1, 2].map((number) => learners.map(() => number)),
    );

    const shardRuns = await createRuns(createTestContext(undefined, 2), { ...request, shard: '2/2' });
    expect(shardRuns.map(({ outcome }) => outcome)).toEqual(
      runs.filter((_, index) => index % 2 === 1).map(({ outcome }) => outcome),
    );
    for (const { id } of runsBySample[1]) expect((await operations.repeatRun(context, { id })).identical).toBe(true);
  });

  it('learns what its sample alone gives, and is judged as those weights are on the language', async () => {
    const context = createTestContext();
    const [run] = await createRuns(context, {
      languages: ['ts:52'],
      tokens: 15,
      ...selectLearner('maxent', { sigma: 3 }),
    });
    const record = serializeRun(run);
    const [sampleRun] = await createRuns(context, {
      languages: [`sample:${run.id}`],
      ...selectLearner('maxent', { sigma: 3 }),
    });
    sampleRun.outcome.weights.forEach((weight, index) => expect(run.outcome.weights[index]).toBeCloseTo(weight, 4));
    expect(record.logLikelihood).toBeCloseTo(sampleRun.outcome.fit.logLikelihood, 5);
    expect(record.sampleLoss).toBeCloseTo(sampleRun.loss, 5);

    const analysis = await operations.saveAnalysis(context, { id: run.id, weights: record.weights });
    const analysisRecord = serializeRun(operations.getRun(context, analysis).run);
    expect(analysisRecord.tokens).toBeUndefined();
    expect(record).toMatchObject({
      success: false,
      wrong: analysisRecord.wrong,
      wrongWinners: analysisRecord.wrongWinners,
    });
    expect(run.loss).toBeCloseTo(analysisRecord.loss, 10);

    const heardInputs = resolveLanguage(context, `sample:${run.id}`).forms.map(({ form }) => form.replace(/\d/g, ''));
    expect(record.wrongUnheard).toEqual(record.wrong.filter((name) => !heardInputs.includes(name)));
    expect(record.wrongUnheard.length).toBeGreaterThan(0);
  });

  it('has the statistics of its sample, and is not compared as a model with a run on another sample', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:1'], shapes: '2-3', tokens: 40, errorRate: 0.1, runs: 2 };
    const [run, otherRun] = await createRuns(context, request);
    const [nestedRun] = await createRuns(context, { ...request, without: ['WSP'] });
    const { logLikelihood } = await operations.getFitStatistics(context, { id: run.id });
    expect(logLikelihood).toBeCloseTo(run.outcome.fit.logLikelihood, 8);
    expect(await operations.getModelComparison(context, { ids: [run.id, otherRun.id] })).toBeNull();
    expect(await operations.getModelComparison(context, { ids: [run.id, nestedRun.id] })).not.toBeNull();

    const [shortRun] = await createRuns(context, { ...request, tokens: 5 });
    const { forms } = await operations.getPredictions(context, { id: shortRun.id });
    const trainingInputs = new Set(forms.filter(({ isTrainingInput }) => isTrainingInput).map(({ input }) => input));
    expect(trainingInputs.size).toBe(shortRun.outcome.sample.heardInputCount);
  });

  it('stops an on-line learner on its sample, and measures the data to criterion on the language', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:1'], ...selectLearner('noisy-hg', { data: 20_000 }) };
    const [{ outcome }] = await createRuns(context, { ...request, tokens: 2 });
    expect(outcome).toMatchObject({ success: false, dataToCriterion: null });
    expect(outcome.dataHeard).toBeLessThan(20_000);

    const [{ outcome: noisyOutcome }] = await createRuns(context, { ...request, tokens: 5000, errorRate: 0.002 });
    expect(noisyOutcome).toMatchObject({ success: true, dataHeard: 20_000, dataToCriterion: expect.any(Number) });
    expect(noisyOutcome.distributionFit).toBeUndefined();
  });

  it('is diagnosed on the whole language', async () => {
    const context = createTestContext();
    const [{ id, outcome, condition }] = await createRuns(context, {
      languages: ['ts:3'],
      tokens: 20,
      ...selectLearner('solver'),
    });
    expect(describeSample(outcome)).toMatch(/^It heard 20 tokens, with no slips, .* Every input .* was unheard \(/);
    expect(await operations.diagnoseFailure(context, { id })).toMatchObject({
      representable: true,
      headline: expect.stringContaining('only on unheard or misheard inputs'),
    });
    await expect(operations.getOptimaMap(context, { condition: condition.key })).rejects.toThrow('its own sample');
    const solverRun = await operations.findOrCreateSolverRun(context, { id });
    expect(await operations.findOrCreateSolverRun(context, { id })).toEqual(solverRun);
    expect(await operations.findNearestSuccess(context, { id })).toEqual({ status: 'found', id: solverRun.id });
  });

  it('counts a conflict among slips as a failure, and not as a proof about the language', async () => {
    const context = createTestContext();
    const [run] = await createRuns(context, {
      languages: ['ts:3'],
      tokens: 100,
      errorRate: 0.2,
      ...selectLearner('solver'),
    });
    expect(getRunLabel(run)).toMatchObject({ text: 'Slips in conflict', success: false });
    expect(describeSample(run.outcome)).toContain('proves nothing about the language');
    expect(await operations.findNearestSuccess(context, { id: run.id })).toMatchObject({ status: 'found' });
  });
});

describe('the settings of a sample', () => {
  const createWordList = (frequency) => ({
    forms: [
      { form: '[L1 L]', frequency },
      { form: '[L H1 L]', frequency: 1 },
    ],
  });

  it('repeat with the frequencies of a word list that has since changed', async () => {
    const context = createTestContext();
    const request = { languages: ['ts:1'], tokens: 30, frequenciesFrom: 'list.csv' };
    registerLanguage(context, 'list.csv', createWordList(3));
    const [run] = await createRuns(context, request);
    expect(run.outcome.sample.heardInputCount).toBe(2);
    const { frequenciesFrom } = serializeRun(run);
    expect(operations.getExperiment(context, { id: run.condition.experiment }).commandLine).toBe(
      `ictus learn ts:1 --tokens 30 --frequencies-from ${frequenciesFrom} --seed 1`,
    );

    registerLanguage(context, 'list.csv', createWordList(0.1));
    const [changedRun] = await createRuns(context, request);
    const [repeatedRun] = await createRuns(context, { ...request, frequenciesFrom });
    expect(getVariantKey(changedRun.condition)).not.toBe(getVariantKey(run.condition));
    expect(getVariantKey(repeatedRun.condition)).toBe(getVariantKey(run.condition));
    expect(repeatedRun.outcome).toEqual(run.outcome);
  });

  it('distinguish conditions, and make a deterministic learner random', () => {
    const conditions = [
      {},
      { tokens: 10 },
      { tokens: 20 },
      { tokens: 10, errorRate: 0.1 },
      { tokens: 10, lengthFrequencies: { 2: 1 } },
    ].map((changes) => ({ learner: 'forward', settings: {}, constraintDocument: null, changes }));
    expect(new Set(conditions.map(getVariantKey)).size).toBe(conditions.length);
    expect(conditions.map(isConditionDeterministic)).toEqual([true, false, false, false, false]);
  });

  it.each([
    [{ errorRate: 0.1 }, 'tokens'],
    [{ lengthFrequencies: { 2: 1 } }, 'tokens'],
    [{ tokens: 0 }, 'tokens'],
    [{ tokens: 9, errorRate: 1.5 }, 'errorRate'],
    [{ tokens: 9, lengthFrequencies: { LL: 1 } }, 'lengthFrequencies'],
    [{ tokens: 9, lengthFrequencies: { 2: 1, 9: 1 } }, 'shapes'],
    [{ tokens: 9, lengthFrequencies: { 2: 1 }, frequenciesFrom: 'ts:2' }, 'frequenciesFrom'],
    [{ tokens: 9, frequenciesFrom: 'code:1L' }, 'frequenciesFrom'],
    [{ tokens: 9, verifySyllables: 7 }, 'verifySyllables'],
    [{ tokens: 9, ...selectLearner('solver', { footings: 2 }) }, 'footings'],
    [{ tokens: 9, errorRate: 0.1, ...selectLearner('noisy-hg', { stopAtFirstSuccess: true }) }, 'stopAtFirstSuccess'],
  ])('are rejected in %j, before anything is archived', async (settings, setting) => {
    const context = createTestContext();
    await expect(createRuns(context, { languages: ['ts:1'], ...settings })).rejects.toMatchObject({
      data: { setting },
    });
    expect(operations.listExperiments(context, {})).toHaveLength(0);
  });
});

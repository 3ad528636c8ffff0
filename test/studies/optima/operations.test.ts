import { describe, expect, it } from 'vitest';
import { describeAnalysisResult, getAnalysisResult } from '../../../src-main/studies/optima/format.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

async function executeSingleRun(context, language, learnerName, settings = {}, overrides = {}) {
  const request = { languages: [language], learners: [{ name: learnerName, settings }], seed: 1, ...overrides };
  const { id: experiment } = await operations.runExperiment(context, request);
  return operations.listRuns(context, { filter: { experiment } }).rows[0].id;
}

async function buildOptimaMap(context, request) {
  const { experiment, condition } = await operations.startRestarts(context, { language: 'ts:52', seed: 1, ...request });
  await operations.waitForRestarts(context, { experiment });
  return operations.getOptimaMap(context, { condition, includesPoints: true });
}

describe('a failure diagnosis', () => {
  it("uses the learner's model and the run's problem", async () => {
    const context = createTestContext();
    const diagnoseRun = async (...runArguments) =>
      operations.diagnoseFailure(context, { id: await executeSingleRun(context, ...runArguments) });
    const hgOnlyLanguage = 'st2:116';
    expect(await diagnoseRun(hgOnlyLanguage, 'maxent', { iterations: 0 })).toMatchObject({
      model: 'hg',
      representable: true,
    });
    expect(await diagnoseRun(hgOnlyLanguage, 'stochastic-ot', { data: 500 })).toMatchObject({
      model: 'ot',
      representable: false,
    });
    expect(await diagnoseRun('ts:52', 'maxent', {}, { without: ['Iambic'] })).toMatchObject({ representable: false });
    const negativeWeightDiagnosis = await diagnoseRun(
      'ts:52',
      'maxent',
      { negativeWeights: true, iterations: 0 },
      { without: ['Iambic'] },
    );
    expect(negativeWeightDiagnosis.answer.weights.some((weight) => weight < 0)).toBe(true);
  });

  it('is null for a successful run, data with variation, or an automaton', async () => {
    const context = createTestContext();
    for (const runArguments of [
      ['ts:1', 'maxent'],
      ['heinz:11', 'maxent', { iterations: 0 }],
      ['heinz:75', 'ngram'],
    ]) {
      expect(
        await operations.diagnoseFailure(context, { id: await executeSingleRun(context, ...runArguments) }),
      ).toBeNull();
    }
  });

  it('archives the solver run only on request, and only once', async () => {
    const context = createTestContext();
    const id = await executeSingleRun(context, 'ts:52', 'maxent');
    const { answer } = await operations.diagnoseFailure(context, { id });
    expect(operations.getArchiveSummary(context, {}).runs).toBe(1);
    const solverRun = await operations.findOrCreateSolverRun(context, { id });
    expect(await operations.findOrCreateSolverRun(context, { id })).toEqual(solverRun);
    expect(operations.getRun(context, solverRun).run.outcome).toEqual(answer);
  });
});

describe('a map of the optima', () => {
  it('has a point for each run, with the typical run first in each analysis, and paths that end at the final values', async () => {
    const { points, analyses } = await buildOptimaMap(createTestContext(), { learner: { name: 'maxent' }, runs: 60 });
    expect(points).toHaveLength(60);
    const firstPoints = analyses.map((_, index) => points.find(({ analysisIndex }) => analysisIndex === index));
    expect(firstPoints.map(({ id }) => id)).toEqual(analyses.map(({ typicalRunId }) => typicalRunId));
    for (const { path, end } of firstPoints) expect(path.at(-1)).toEqual(end.map(Math.fround));
  });

  it('gives the fit on variable data, and not a number of wrong words', async () => {
    const context = createTestContext();
    const text = 'Input,Output,Frequency,A,B\nx,a,55,1,0\nx,b,45,0,1\ny,c,95,1,0\ny,d,5,0,1\n';
    await operations.importLanguage(context, { file: { name: 'variable', base64: btoa(text) } });
    const { analyses } = await buildOptimaMap(context, { language: 'variable', learner: { name: 'maxent' }, runs: 2 });
    // The inputs have equal violations, so both are predicted at the pooled 75%.
    expect(getAnalysisResult(analyses[0])).toEqual({ text: 'Mean error 0.20', success: null });
    expect(describeAnalysisResult(analyses[0], 2)).toMatch(/^Log likelihood −112\.47.* 2 of 2 inputs are not matched/);
  });

  it('does not call right winners wrong if a prior keeps them under P = 0.9', async () => {
    const learner = { name: 'maxent', settings: { sigma: 0.5 } };
    const request = { language: 'code:1L', shapes: 'LL', learner, runs: 1 };
    const { analyses } = await buildOptimaMap(createTestContext(), request);
    expect(getAnalysisResult(analyses[0])).toEqual({ text: 'Winners right', success: null });
    expect(describeAnalysisResult(analyses[0], 1)).toBe('Every winner is right; 1 word is under P = 0.9.');
  });

  it('groups rankings, with the proportion of incorrect inputs as the loss', async () => {
    const context = createTestContext();
    const { analyses, model, inputs } = await buildOptimaMap(context, {
      learner: { name: 'stochastic-ot', settings: { data: 500 } },
      runs: 12,
    });
    const [firstAnalysis, lastAnalysis] = [analyses[0], analyses.at(-1)];
    expect([model, firstAnalysis.termination, firstAnalysis.loss]).toEqual([
      'ot',
      undefined,
      firstAnalysis.incorrectInputs.length / inputs.length,
    ]);
    const { losses } = await operations.getLossLine(context, {
      from: firstAnalysis.typicalRunId,
      to: lastAnalysis.typicalRunId,
    });
    expect([losses[0], losses.at(-1)]).toEqual([firstAnalysis.loss, lastAnalysis.loss]);
  });

  it('rejects runs to whose data verification added words', async () => {
    const context = createTestContext();
    const id = await executeSingleRun(context, 'ts:1', 'maxent', {}, { shapes: '2', verifySyllables: 4 });
    const { condition } = operations.getRun(context, { id }).run;
    await expect(operations.getOptimaMap(context, { condition: condition.key })).rejects.toThrow(
      'Verification added words',
    );
  });

  it('rejects runs, axes and conditions for which the loss is undefined', async () => {
    const context = createTestContext();
    const [from, automatonRunId] = [
      await executeSingleRun(context, 'ts:1', 'maxent'),
      await executeSingleRun(context, 'heinz:75', 'ngram'),
    ];
    const reducedConstraintRunId = await executeSingleRun(context, 'ts:1', 'maxent', {}, { without: ['WSP'] });
    expect(() => operations.getLossLine(context, { from, to: automatonRunId })).toThrow(/no weights or ranking/);
    expect(() => operations.getLossLine(context, { from, to: reducedConstraintRunId })).toThrow(
      /different constraints/,
    );
    expect(() => operations.getLossGrid(context, { from, to: from, axes: [0, 12] })).toThrow(
      /two different constraints/,
    );
    await expect(operations.getOptimaMap(context, { condition: 99 })).rejects.toThrow(/no runs to map/);
  });
});

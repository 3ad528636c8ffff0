import { describe, expect, it } from 'vitest';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { computeWilsonInterval } from '../../../src-main/numerics/interval.ts';
import { buildCell } from '../../../src-main/presentation/blocks.ts';
import { buildSurvivalColumns } from '../../../src-main/studies/iterated/format.ts';
import { computeGraphLayout } from '../../../src-main/studies/iterated/model/graph-layout.ts';
import { buildChainReport } from '../../../src-main/studies/iterated/model/report.ts';
import { computeMedianSurvival, computeSurvivalCurve } from '../../../src-main/studies/iterated/model/survival.ts';
import { createChainRunner, createTwoFormLanguage } from './chains.ts';

describe('a survival curve', () => {
  it('does not count a censored chain as a change', () => {
    const curve = computeSurvivalCurve([0, 2, 2, 9, 10, 10], 10);
    expect(curve.map(({ generation, survivorCount }) => [generation, survivorCount])).toEqual([
      [0, 6],
      [1, 5],
      [3, 3],
      [10, 2],
    ]);
    expect(curve.at(-1)).toMatchObject(computeWilsonInterval(2, 6));
  });

  it('has a median only if half the chains changed', () => {
    const times = Array.from({ length: 100 }, (_, index) => index);
    const computeMedian = (limit) =>
      computeMedianSurvival(
        computeSurvivalCurve(
          times.map((time) => Math.min(time, limit)),
          limit,
        ),
      );
    expect(computeMedian(100)).toEqual({ median: 49, low: 40, high: 59 });
    expect(computeMedian(45)).toEqual({ median: null, low: 40, high: null });
  });
});

describe('a report of chains', () => {
  const getStart = (language) => createChainRunner(language, 'maxent', {}, { tokens: 1 }).start;
  const createLanguage = (label, start, differencesByChain) => ({
    label,
    reference: label,
    start,
    noResultCount: 0,
    chains: differencesByChain.map((differences, index) => ({
      id: `${label} ${index}`,
      chain: index + 1,
      survived: differences.length === 0 ? 10 : 3,
      differences,
    })),
  });

  it('identifies a pattern by its winners, and marks the attested ones', () => {
    const [iambic, trochaic] = ['ts:52', 'ts:22'].map((name) => getStart(resolveBuiltInLanguages(name)[0]));
    const toTrochaic = [...trochaic.winners.entries()].filter(([index, [form]]) => form !== iambic.winners[index][0]);
    const partialChange = toTrochaic.slice(0, 1);
    const report = buildChainReport(
      [
        createLanguage('iambic', iambic, [toTrochaic, toTrochaic, toTrochaic, partialChange]),
        createLanguage('unrun', iambic, []),
      ],
      10,
      10,
    );
    expect(report.patterns.map(({ name, attestation }) => [name, attestation.status])).toEqual([
      ['iambic', 'unattested'],
      ['ts:22', 'attested'],
      ['P1', 'unattested'],
    ]);
    const formatRow = (language) => buildSurvivalColumns(report).map((column) => buildCell(column, language).text);
    expect(formatRow(report.languages[0]).at(-1)).toBe('75% (30% to 95%)');
    expect(formatRow(report.languages[1])).toEqual(['unrun', '0', '–', '–', '–', '–']);
    const { edges } = computeGraphLayout(report, report.languages.slice(0, 1), 500);
    expect(edges.map(({ target, proportion }) => [target.pattern.name, proportion])).toEqual([
      ['ts:22', 0.75],
      ['P1', 0.25],
    ]);
  });

  it('does not judge the attestation of forms that are not stressed words', () => {
    const language = createLanguage('file', getStart(createTwoFormLanguage(0.9)), [[], [[0, ['b']]]]);
    expect(buildChainReport([language], 10, 10).patterns.map(({ attestation }) => attestation)).toEqual([null, null]);
  });
});

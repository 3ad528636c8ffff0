import { expect, it } from 'vitest';
import { computeAssociations } from '../../../src-main/studies/learnability/model/associations.ts';

const columns = [
  { label: 'maxent', inputKind: 'tableaux' },
  { label: 'forward', inputKind: 'sample' },
];
const createRow = (successCount, sampleSyllables, attestedCount, representable = true) => ({
  suite: 'ts',
  attestedCount,
  representable,
  cells: [
    { runCount: 10, successCount },
    { runCount: 1, successCount: +(sampleSyllables !== null), sampleSyllables },
  ],
});
const rows = [
  createRow(10, 4, 3),
  createRow(10, 5, 1),
  createRow(9, 4, 0),
  createRow(8, 6, 2),
  createRow(8, 6, 0),
  createRow(5, 5, 0),
  createRow(4, null, 0),
  createRow(2, 7, 1),
  createRow(1, null, 0),
  createRow(0, 8, 0),
  createRow(0, 4, 0, false),
];

it('correlates ranks as SciPy does, with failures last, and excludes unrepresentable languages', () => {
  const associations = computeAssociations({ columns, rows });
  expect(
    associations.map(({ firstMeasure, secondMeasure, languageCount }) => [firstMeasure, secondMeasure, languageCount]),
  ).toEqual([
    ['failures of maxent', 'sample length of forward', 10],
    ['having no grammar', 'sample length of forward', 11],
    ['failures of maxent', 'being unattested', 10],
    ['having no grammar', 'being unattested', 11],
    ['sample length of forward', 'being unattested', 11],
  ]);
  expect(associations[0].rho).toBeCloseTo(0.839522167546, 10);
  expect(associations[4].rho).toBeCloseTo(0.182206463033, 10);
  expect(associations[0].low).toBeCloseTo(0.343504312904, 10);
});

it('returns no association for fewer than 10 languages, or for a constant measure', () => {
  expect(computeAssociations({ columns, rows: rows.slice(0, 9) })).toEqual([]);
  expect(computeAssociations({ columns, rows: rows.map(() => createRow(10, 4, 1)) })).toEqual([]);
});

import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import {
  generateResultsCsv,
  generateResultsJson,
  generateWeightsCsv,
} from '../../src-main/presentation/export/tidy.ts';

const RECORDS = [
  {
    id: 'a',
    language: '=x.csv',
    success: true,
    weights: { '*Coda': 2, '=B': -1 },
    start: { '*Coda': 1 },
    wrong: [],
    settings: { init: 1 },
  },
  {
    id: 'b',
    language: 'ts:1',
    success: false,
    ranking: [['A', 'B'], ['C']],
    wrong: ['[L L]', '[L H]'],
    note: 'one,\n"two"',
  },
  { id: 'c', language: 'heinz:1', success: true, states: 3, witness: null },
];

const parseCsvChunks = (chunks) => Papa.parse([...chunks].join(''), { header: true, skipEmptyLines: true });

describe('tidy results', () => {
  it('have one row per run, with the union of all columns', () => {
    const { data, errors, meta } = parseCsvChunks(generateResultsCsv(() => RECORDS));
    expect(errors).toEqual([]);
    expect(meta.fields.slice(-3)).toEqual(['setting.init', 'weight.*Coda', 'weight.=B']);
    expect(data).toMatchObject([
      { language: "'=x.csv", success: 'TRUE', 'weight.=B': '-1', wrongCount: '0', states: '' },
      { ranking: 'A, B >> C', wrong: '[L L]; [L H]', wrongCount: '2', note: 'one,\n"two"', 'weight.=B': '' },
      { states: '3', witness: '', wrongCount: '' },
    ]);
  });

  it('have one row per weight or rank, with formulas escaped', () => {
    const rows = parseCsvChunks(generateWeightsCsv(() => RECORDS)).data.map(
      ({ id, constraint, weight, stratum, start }) => [id, constraint, weight, stratum, start].join(),
    );
    expect(rows).toEqual(['a,*Coda,2,,1', "a,'=B,-1,,", 'b,A,,1,', 'b,B,,1,', 'b,C,,2,']);
  });

  it('add to the weights the settings that an experiment sweeps', () => {
    const records = [
      { experiment: 'e', weights: { A: 1 }, tokens: 10, settings: { init: 1, l1: 0 } },
      { experiment: 'e', weights: { A: 2 }, tokens: 10, errorRate: 0.1, settings: { init: 2, l1: 0 } },
      { experiment: 'f', weights: { A: 3 }, tokens: 20, settings: { init: 1, l1: 1 } },
    ];
    const { data, meta } = parseCsvChunks(generateWeightsCsv(() => records));
    expect(meta.fields.slice(-3)).toEqual(['start', 'errorRate', 'setting.init']);
    expect(data.map((row) => row['setting.init'])).toEqual(['1', '2', '1']);
  });

  it('include every run across chunk boundaries', () => {
    const records = Array.from({ length: 2000 }, (_, seed) => ({ id: 'x', seed }));
    expect(parseCsvChunks(generateResultsCsv(() => records)).data.map(({ seed }) => Number(seed))).toEqual(
      records.map(({ seed }) => seed),
    );
    expect(JSON.parse([...generateResultsJson(() => records)].join(''))).toEqual(records);
  });

  it('serialize to JSON as one array of unmodified records', () => {
    expect(JSON.parse([...generateResultsJson(() => RECORDS)].join(''))).toEqual(RECORDS);
  });
});

import { describe, expect, it } from 'vitest';
import { splitIntoBands, computeHeatLevel, formatSuccessRate } from '../../src-renderer/runs/heat-bands.ts';

describe('the heat map', () => {
  it('sorts each suite numerically and splits it into bands that fit the available width', () => {
    const suite = Array.from({ length: 12 }, (_, index) => `ts:${index + 1}`);
    const bands = splitIntoBands([...suite.toReversed(), 'own.csv', 'code:2R'], 380);
    expect(bands.map(({ languages }) => languages)).toEqual([
      ['code:2R', 'own.csv'],
      suite.slice(0, 10),
      suite.slice(10),
    ]);
  });

  it('treats a factorial typology as a suite, with columns as wide as its longest number', () => {
    const languages = ['factorial:5ddd687f08:9', 'factorial:5ddd687f08:123456'];
    expect(splitIntoBands(languages, 380)).toEqual([{ prefix: 'factorial:5ddd687f08:', languages, columnWidth: 48 }]);
  });

  it('never rounds a success rate between 0 and 1 to 0% or 100%', () => {
    const successCounts = [0, 1, 500, 999, 1000];
    expect(successCounts.map((successCount) => formatSuccessRate(successCount, 1000))).toEqual([
      '0',
      '1',
      '50',
      '99',
      '✓',
    ]);
    expect(successCounts.map((successCount) => computeHeatLevel(successCount, 1000))).toEqual([0, 1, 2, 3, 4]);
  });
});

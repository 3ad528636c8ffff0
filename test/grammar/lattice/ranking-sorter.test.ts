import { expect, it } from 'vitest';
import { RankingSorter } from '../../../src-main/grammar/lattice/ranking-sorter.ts';
import { Random } from '../../../src-main/numerics/random.ts';

it.each([1, 2, 13])('ranks %d values as a stable sort does, regardless of the previous ranking', (constraintCount) => {
  const sorter = new RankingSorter(constraintCount);
  const random = new Random(1);
  for (let trialIndex = 0; trialIndex < 200; trialIndex++) {
    const values = Float64Array.from({ length: constraintCount }, () => random.sampleInteger(8) - 4);
    expect([...sorter.rankByValues(values)]).toEqual([...values.keys()].sort((a, b) => values[b] - values[a]));
  }
});

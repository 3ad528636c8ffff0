import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { inferGrammarAcceptor } from '../../src-main/languages/grammar-acceptor.ts';
import type { Measurement } from './benchmark.ts';
import { measureAgainstRelease } from './release.ts';

export function* benchmarkLearnability(temporaryDirectory: string): Iterable<Measurement> {
  const durations = resolveBuiltInLanguages('ts:all').map(({ grammar }) => {
    const startTime = performance.now();
    inferGrammarAcceptor(grammar);
    return performance.now() - startTime;
  });
  const sortedDurations = durations.toSorted((a, b) => a - b);
  const target = { maxValue: 200 };
  yield { label: "A ts ranking's automaton: the first in a process", unit: 'ms', value: durations[0], target };
  yield { label: '… the median of the 124', unit: 'ms', value: sortedDurations[62], target };
  yield { label: '… the slowest', unit: 'ms', value: sortedDurations[123], target };
  yield measureAgainstRelease(temporaryDirectory, { command: 'typology --seed 1', minSpeedup: 3, sampleCount: 2 });
}

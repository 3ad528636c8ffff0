import { compareWithNumpy, exportLanguage } from './numpy-comparison.ts';
import type { Measurement } from './benchmark.ts';

/** Pater & Prickett's main experiment. */
export function* benchmarkSuite(temporaryDirectory: string): Iterable<Measurement> {
  const files = Array.from({ length: 124 }, (_, index) => exportLanguage(temporaryDirectory, index + 1));
  yield {
    label: 'learn ts:all --init random --runs 50 --threads 1',
    ...compareWithNumpy(temporaryDirectory, { languages: ['ts:all'], files, runCount: 50, baselineRunCount: 10 }),
    target: { minSpeedup: 15 },
  };
}

import { runIctus, measureMedian, type Measurement } from './benchmark.ts';

export function* benchmarkStartup(temporaryDirectory: string): Iterable<Measurement> {
  const medianSeconds = measureMedian(5, () => runIctus(temporaryDirectory, 'learn', 'ts:52').seconds);
  yield { label: 'learn ts:52', unit: 's', value: medianSeconds, target: { maxValue: 0.5 } };
}

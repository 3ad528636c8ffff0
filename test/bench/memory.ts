import { buildIctusArguments, measureNodeProcess, type Measurement } from './benchmark.ts';

export function* benchmarkMemory(temporaryDirectory: string): Iterable<Measurement> {
  const learnArguments = buildIctusArguments(
    temporaryDirectory,
    'learn ts:1-100 --init random --runs 1000 --threads 2'.split(' '),
  );
  const { megabytes, seconds } = measureNodeProcess(learnArguments);
  yield {
    label: 'Peak memory of 100,000 runs on two threads',
    unit: 'MB',
    value: megabytes,
    target: { maxValue: 500 },
    note: `in ${seconds.toFixed(1)} s`,
  };
}

import { runIctus, type Measurement } from './benchmark.ts';

export function* benchmarkThreads(temporaryDirectory: string): Iterable<Measurement> {
  const command = 'learn ts:all --init random --runs 500 --threads';
  const measureSeconds = (threadCount: string): number =>
    runIctus(temporaryDirectory, ...command.split(' '), threadCount, '--seed', '1').seconds;
  // Alternates the thread counts, so that a change in machine speed affects both.
  const timingPairs = Array.from({ length: 3 }, () => ['1', '2'].map(measureSeconds));
  const [oneThreadSeconds, twoThreadSeconds] = timingPairs.sort((a, b) => a[0] / a[1] - b[0] / b[1])[1];
  yield {
    label: `${command} 2`,
    unit: 's',
    value: twoThreadSeconds,
    baseline: { name: 'one thread', value: oneThreadSeconds },
    target: { minSpeedup: 1.6 },
  };
}

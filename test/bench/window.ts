import { join } from 'node:path';
import { buildIctusArguments, timeProcess, type Measurement } from './benchmark.ts';

/**
 * Benchmarks the UI in Chromium on an archive of 100,000 runs. Browser automation is asynchronous, so it runs in a
 * child process.
 */
export function* benchmarkWindow(temporaryDirectory: string): Iterable<Measurement> {
  const learnArguments = buildIctusArguments(temporaryDirectory, [
    'learn',
    'ts:1-100',
    '--init',
    'random',
    '--runs',
    '1000',
    '--seed',
    '1',
  ]);
  timeProcess(process.execPath, learnArguments);
  const { output } = timeProcess(process.execPath, [
    join(import.meta.dirname, 'window-timings.ts'),
    learnArguments[learnArguments.length - 1],
  ]);
  for (const [label, milliseconds, maxMilliseconds] of JSON.parse(output) as [string, number, number][]) {
    yield { label, unit: 'ms', value: milliseconds, target: { maxValue: maxMilliseconds } };
  }
}

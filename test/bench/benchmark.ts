import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';

/** One row of the results table. Every value is a cost, so lower is better. */
export interface Measurement {
  readonly label: string;
  readonly unit: string;
  readonly value: number;
  /** The cost of the same task in another implementation, in the same unit. */
  readonly baseline?: { readonly name: string; readonly value: number };
  /** The minimum speedup over the baseline, or the maximum `value`. A row without a target is only reported. */
  readonly target?: { readonly minSpeedup: number } | { readonly maxValue: number };
  /** For example the success rate, to show that Ictus and the baseline did the same work. */
  readonly note?: string;
}

/** `temporaryDirectory` is empty, and is removed afterwards. */
export type Benchmark = (temporaryDirectory: string) => Iterable<Measurement> | AsyncIterable<Measurement>;

export const getBaselinePath = (name: string): string => join(import.meta.dirname, 'baselines', name);

/** Runs `program` and measures its wall-clock time. Throws unless it exits with `expectedStatus`. */
export function timeProcess(
  program: string,
  args: readonly string[],
  expectedStatus = 0,
): { seconds: number; output: string } {
  const startTime = performance.now();
  const { error, status, stdout, stderr } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - startTime) / 1000;
  if (error || status !== expectedStatus)
    throw new Error(`${program} ${args[0]} ended with status ${status}: ${error?.message ?? stderr}`);
  return { seconds, output: stdout };
}

/** Returns the Node arguments that run the built CLI with `args` and a new archive under `temporaryDirectory`. */
export const buildIctusArguments = (
  temporaryDirectory: string,
  args: readonly string[],
  launcherPath = join(import.meta.dirname, '../../bin/ictus.js'),
): string[] => [
  launcherPath,
  ...args,
  '--archive',
  join(mkdtempSync(join(temporaryDirectory, 'archive-')), 'archive.sqlite'),
];

export const runIctus = (temporaryDirectory: string, ...args: string[]): ReturnType<typeof timeProcess> =>
  timeProcess(process.execPath, buildIctusArguments(temporaryDirectory, args));

/** Makes a Node process print its peak resident memory, workers included, in KiB as its last line. */
const PEAK_MEMORY_MODULE_URL = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(String(process.resourceUsage().maxRSS)));`;

/** Like `timeProcess` for Node, and also measures the peak memory. */
export function measureNodeProcess(args: readonly string[]): ReturnType<typeof timeProcess> & { megabytes: number } {
  const { output, seconds } = timeProcess(process.execPath, ['--import', PEAK_MEMORY_MODULE_URL, ...args]);
  return { output, seconds, megabytes: (Number(output.trim().split('\n').at(-1)) * 1024) / 1e6 };
}

/** Returns the median of `sampleCount` calls of `measureOnce`. */
export const measureMedian = (sampleCount: number, measureOnce: () => number): number =>
  Array.from({ length: sampleCount }, measureOnce).sort((a, b) => a - b)[sampleCount >> 1];

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePaterPrickettCsv } from '../../src-main/formats/pater-prickett-csv.ts';
import { buildIctusArguments, timeProcess, type Measurement } from './benchmark.ts';
import { generateRandomTableaux } from './random-tableaux.ts';
import { buildRelease, RELEASE_COMMIT } from './release.ts';

const RELEASE_CASES = [
  { label: '64 constraints', learnArguments: ['heinz:45', '--constraints', 'library'] },
  { label: '8,188 shapes', learnArguments: ['ts:52', '--shapes', '2-12'] },
];

interface TimingOptions {
  readonly launcherPath?: string;
  readonly expectedStatus?: number;
}

/** Learns one run in a new archive, and returns the time that `statistics` takes on it. */
function timeStatistics(
  temporaryDirectory: string,
  learnArguments: readonly string[],
  { launcherPath, expectedStatus }: TimingOptions = {},
): number {
  const [launcher, ...flags] = buildIctusArguments(temporaryDirectory, ['--json'], launcherPath);
  const { output } = timeProcess(process.execPath, [launcher, 'learn', ...learnArguments, '--seed', '1', ...flags]);
  const { id } = JSON.parse(output);
  return timeProcess(process.execPath, [launcher, 'statistics', id, ...flags], expectedStatus).seconds;
}

function timeSparseTableaux(temporaryDirectory: string, constraintCount: number, expectedStatus: number): number {
  const path = join(temporaryDirectory, 'sparse.csv');
  const sampleViolation = (uniform: number): number => Number(uniform < 10 / constraintCount);
  writeFileSync(path, writePaterPrickettCsv(generateRandomTableaux(200, 4, sampleViolation, { constraintCount })));
  return timeStatistics(temporaryDirectory, [path], { expectedStatus });
}

export function* benchmarkStatistics(temporaryDirectory: string): Iterable<Measurement> {
  for (const { label, learnArguments } of RELEASE_CASES) {
    const releaseSeconds = timeStatistics(temporaryDirectory, learnArguments, { launcherPath: buildRelease() });
    yield {
      label: `statistics with ${label}`,
      unit: 's',
      value: timeStatistics(temporaryDirectory, learnArguments),
      baseline: { name: RELEASE_COMMIT, value: releaseSeconds },
      target: { minSpeedup: 5 },
    };
  }
  yield { label: 'statistics with 500 constraints', unit: 's', value: timeSparseTableaux(temporaryDirectory, 500, 0) };
  yield {
    label: 'Refusing statistics with 2,000 constraints',
    unit: 's',
    value: timeSparseTableaux(temporaryDirectory, 2000, 1),
    target: { maxValue: 2 },
  };
}

import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildIctusArguments, timeProcess, type Measurement } from './benchmark.ts';

export const RELEASE_COMMIT = '470aa06';
const PROJECT_DIRECTORY = join(import.meta.dirname, '../..');
const SAMPLE_COUNT = 5;

const COMMANDS = [
  'learn ts:52',
  'learn ts:all --init random --runs 30 --seed 1 --threads 1',
  'learn ts:52 --shapes 2-11',
  ...['stochastic-ot', 'noisy-hg', 'online-maxent', 'noisy-maxent'].map(
    (learner) => `learn ts:52 --learner ${learner} --data 2000000 --no-early-stop --seed 1`,
  ),
  'reproduce heinz',
  'optima ts:52 --runs 1000 --seed 1',
  'solve ts:all --model hg',
  'solve ts:all --model ot',
  'typology heinz:1-30 --seed 1',
];

/** Returns the release's launcher: in `ICTUS_RELEASE_DIRECTORY` if that is set, or else built once from the git history. */
export function buildRelease(): string {
  const directory =
    process.env.ICTUS_RELEASE_DIRECTORY ?? join(PROJECT_DIRECTORY, 'node_modules/.cache', RELEASE_COMMIT);
  if (!existsSync(join(directory, 'dist/node/cli.js'))) {
    mkdirSync(directory, { recursive: true });
    const input = execSync(`git archive ${RELEASE_COMMIT}`, { cwd: PROJECT_DIRECTORY, maxBuffer: Infinity });
    execSync('tar -x && npm ci', { cwd: directory, input });
  }
  return join(directory, 'bin/ictus.js');
}

interface ReleaseComparison {
  readonly command: string;
  /** The equivalent command of the release, if it differs. */
  readonly releaseCommand?: string;
  readonly minSpeedup: number;
  readonly sampleCount?: number;
}

/** Times a command in this build and in the release alternately, and reports the minimum of each. */
export function measureAgainstRelease(
  temporaryDirectory: string,
  { command, releaseCommand = command, minSpeedup, sampleCount = SAMPLE_COUNT }: ReleaseComparison,
): Measurement {
  const releaseLauncher = buildRelease();
  const timeCommand = (text: string, launcher?: string): number =>
    timeProcess(process.execPath, buildIctusArguments(temporaryDirectory, text.split(' '), launcher)).seconds;
  const samples = Array.from({ length: sampleCount }, () => [
    timeCommand(command),
    timeCommand(releaseCommand, releaseLauncher),
  ]);
  const [value, releaseSeconds] = [0, 1].map((index) => Math.min(...samples.map((sample) => sample[index])));
  return {
    label: command,
    unit: 's',
    value,
    baseline: { name: RELEASE_COMMIT, value: releaseSeconds },
    target: { minSpeedup },
    note: releaseCommand === command ? undefined : `The release runs ${releaseCommand}`,
  };
}

export function* benchmarkAgainstRelease(temporaryDirectory: string): Iterable<Measurement> {
  for (const command of COMMANDS) yield measureAgainstRelease(temporaryDirectory, { command, minSpeedup: 0.95 });
}

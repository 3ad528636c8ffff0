import { buildIctusArguments, timeProcess, type Measurement } from './benchmark.ts';
import { buildRelease } from './release.ts';

const ITERATION_COUNT = 50;
const SAMPLE_COUNT = 3;
const COMMAND = `learn ts:1 --learner edl --iterations ${ITERATION_COUNT} --no-early-stop --seed 1 --threads 1 --json`;

/** Uses the time that each build records for its run, which includes building the survivor tables. */
export function* benchmarkEdl(temporaryDirectory: string): Iterable<Measurement> {
  const releaseLauncher = buildRelease();
  const timeIteration = (launcher?: string): number => {
    const args = buildIctusArguments(temporaryDirectory, COMMAND.split(' '), launcher);
    return JSON.parse(timeProcess(process.execPath, args).output.split('\n')[0]).milliseconds / ITERATION_COUNT;
  };
  const samples = Array.from({ length: SAMPLE_COUNT }, () => [timeIteration(), timeIteration(releaseLauncher)]);
  const [value, releaseValue] = [0, 1].map((index) => Math.min(...samples.map((sample) => sample[index])));
  yield {
    label: 'A batch iteration of edl on ts:1',
    unit: 'ms',
    value,
    baseline: { name: '470aa06', value: releaseValue },
    target: { minSpeedup: 4 },
  };
}

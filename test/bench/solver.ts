import { runIctus, measureMedian, type Measurement } from './benchmark.ts';
import { measureAgainstRelease } from './release.ts';

const TARGETS = [
  ['optima ts:52 --runs 1000', 1],
  ['solve ts:all --model hg', 5],
  ['solve ts:all --model ot', 5],
] as const;

export function* benchmarkSolver(temporaryDirectory: string): Iterable<Measurement> {
  for (const [command, maxSeconds] of TARGETS) {
    yield {
      label: command,
      unit: 's',
      value: measureMedian(3, () => runIctus(temporaryDirectory, ...command.split(' ')).seconds),
      target: { maxValue: maxSeconds },
    };
  }
  yield measureAgainstRelease(temporaryDirectory, { command: 'solve ts:all st2:all', minSpeedup: 3, sampleCount: 3 });
  yield measureAgainstRelease(temporaryDirectory, {
    command: 'solve st2:all --constraints world --verify-syllables 9',
    releaseCommand: 'solve st2:all --constraints world --shapes 2-9',
    minSpeedup: 3,
    sampleCount: 2,
  });
}

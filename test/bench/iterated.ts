import { runIctus, type Measurement } from './benchmark.ts';

const LANGUAGE_COUNT = 124;
const [RUN_COUNT, GENERATION_COUNT] = [60, 30];

/** Each command is also timed with one run or generation a language, and the difference is free of start-up costs. */
export function* benchmarkIterated(temporaryDirectory: string): Iterable<Measurement> {
  const measureMilliseconds = (command: string, count: number): number => {
    const [shortSeconds, longSeconds] = [1, count].map(
      (value) => runIctus(temporaryDirectory, ...`${command} ${value} --seed 1 --threads 1`.split(' ')).seconds,
    );
    return (1000 * (longSeconds - shortSeconds)) / (LANGUAGE_COUNT * (count - 1));
  };
  const fitMilliseconds = measureMilliseconds('learn ts:all --init random --runs', RUN_COUNT);
  const generationMilliseconds = measureMilliseconds(
    'iterate ts:all --chains 1 --tokens 500 --generations',
    GENERATION_COUNT,
  );
  yield {
    label: 'A generation of maxent on 500 tokens, from ts:all',
    unit: 'plain fits',
    value: generationMilliseconds / fitMilliseconds,
    target: { maxValue: 3 },
    note: `${generationMilliseconds.toFixed(2)} ms, against ${fitMilliseconds.toFixed(2)} ms`,
  };
}

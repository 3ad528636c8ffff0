import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatFormList, PRAAT_SETTINGS } from '../learners/online/praat.ts';
import { buildTesarSmolenskyProblem } from '../learners/online/problems.ts';
import { getBaselinePath, runIctus, timeProcess, type Measurement } from './benchmark.ts';

const ICTUS_EXAMPLE_COUNT = 10_000_000;
const PRAAT_EXAMPLE_COUNT = 100_000;

/** The Ictus time covers the entire process, including startup and archiving. The Praat time covers only learning. */
export function* benchmarkOnlineLearners(temporaryDirectory: string): Iterable<Measurement> {
  const formsPath = join(temporaryDirectory, 'forms.txt');
  writeFileSync(formsPath, formatFormList(buildTesarSmolenskyProblem(52)));
  for (const [learner, [strategy, noise]] of Object.entries(PRAAT_SETTINGS)) {
    const scriptPath = getBaselinePath('praat_online.praat');
    const praatResult = JSON.parse(
      timeProcess('praat', ['--run', scriptPath, formsPath, strategy, 'rip', noise, String(PRAAT_EXAMPLE_COUNT)])
        .output,
    );
    const learnerArguments = ['--learner', learner, '--data', String(ICTUS_EXAMPLE_COUNT), '--no-early-stop'];
    const { seconds, output } = runIctus(
      temporaryDirectory,
      'learn',
      'ts:52',
      ...learnerArguments,
      '--seed',
      '1',
      '--threads',
      '1',
      '--json',
    );
    const { dataHeard, wrong } = JSON.parse(output.split('\n')[0]);
    yield {
      label: `${learner} on ts:52`,
      unit: 'µs a datum',
      value: (1e6 * seconds) / dataHeard,
      baseline: { name: 'Praat', value: praatResult.microsecondsPerDatum },
      target: { minSpeedup: learner === 'stochastic-ot' ? 100 : 50 },
      note: `words wrong at the end: ${wrong.length}, in Praat about ${Math.round(62 * (1 - praatResult.fractionCorrect))}`,
    };
  }
}

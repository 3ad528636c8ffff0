import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writePaterPrickettCsv } from '../../src-main/formats/pater-prickett-csv.ts';
import { formatInteger } from '../../src-main/text/format-text.ts';
import { compareWithNumpy, exportLanguage } from './numpy-comparison.ts';
import { runIctus, type Measurement } from './benchmark.ts';
import { generateRandomTableaux } from './random-tableaux.ts';

const sampleIntegerViolation = (uniform: number): number => Math.floor(4 * uniform);
const sampleRealViolation = (uniform: number): number => Number((3 * uniform).toFixed(4));
const sampleSparseViolation = (uniform: number): number => Number(uniform < 0.03);

/** A label, a number of runs that takes a few seconds, and the shape of the tableaux. */
const RANDOM_CASES: [string, number, ...Parameters<typeof generateRandomTableaux>][] = [
  ['As many random candidates, violations 0 to 3', 1000, 62, 248, sampleIntegerViolation],
  ['The same with real violations', 1000, 62, 248, sampleRealViolation],
  ['The same with noisy data', 1000, 62, 248, sampleRealViolation, { isSampled: true }],
  ['4 tableaux of 4,000 real-valued candidates', 1000, 4, 4000, sampleRealViolation],
  ['4,000 tableaux of 4 real-valued candidates', 100, 4000, 4, sampleRealViolation, { isSampled: true }],
  ['200 real-valued constraints', 200, 100, 20, sampleRealViolation, { constraintCount: 200 }],
  ['200 sparse constraints', 100, 200, 40, sampleSparseViolation, { constraintCount: 200 }],
];

/** Benchmarks tableaux that are read as explicit candidate lists, without a generator's shared structure. */
export function* benchmarkFiles(temporaryDirectory: string): Iterable<Measurement> {
  const writeRandomTableaux = (
    name: string,
    ...generatorArguments: Parameters<typeof generateRandomTableaux>
  ): string => {
    writeFileSync(join(temporaryDirectory, name), writePaterPrickettCsv(generateRandomTableaux(...generatorArguments)));
    return join(temporaryDirectory, name);
  };
  const measureFit = (paths: string[], runCount: number): Omit<Measurement, 'label'> =>
    compareWithNumpy(temporaryDirectory, { languages: paths, files: paths, runCount, baselineRunCount: runCount / 5 });

  const authorsPaths = [52, 79, 121].map((languageNumber) => exportLanguage(temporaryDirectory, languageNumber));
  yield {
    label: "The authors' tableaux of 52, 79 and 121, 500 runs each",
    ...measureFit(authorsPaths, 500),
    target: { minSpeedup: 2 },
  };
  for (const [label, runCount, ...generatorArguments] of RANDOM_CASES) {
    yield {
      label: `${label}, ${formatInteger(runCount)} runs`,
      ...measureFit([writeRandomTableaux('random.csv', ...generatorArguments)], runCount),
      target: { minSpeedup: 1 },
    };
  }
  yield {
    label: 'Reading and fitting 500,000 random candidates',
    unit: 's',
    value: runIctus(temporaryDirectory, 'learn', writeRandomTableaux('large.csv', 2000, 250, sampleIntegerViolation))
      .seconds,
  };
}

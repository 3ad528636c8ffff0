import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatPercent } from '../../src-main/text/format-text.ts';
import { getBaselinePath, runIctus, measureMedian, timeProcess, type Measurement } from './benchmark.ts';

/** A Python executable with SciPy. The default requires Debian's python3-scipy. */
const PYTHON = process.env.PYTHON ?? '/usr/bin/python3';

/** Writes a Tesar & Smolensky language as a file in the authors' layout. */
export function exportLanguage(temporaryDirectory: string, languageNumber: number): string {
  const path = join(temporaryDirectory, `ts${languageNumber}.csv`);
  writeFileSync(path, runIctus(temporaryDirectory, 'export', `ts:${languageNumber}`, '--format', 'csv').output);
  return path;
}

interface NumpyComparisonOptions {
  /** The language references for Ictus, and the same languages as files for the baseline. */
  readonly languages: readonly string[];
  readonly files: readonly string[];
  readonly runCount: number;
  readonly baselineRunCount: number;
}

/**
 * Measures the time per fit from random initial weights. The Ictus time includes startup, reading and archiving; the
 * baseline time does not.
 */
export function compareWithNumpy(
  temporaryDirectory: string,
  options: NumpyComparisonOptions,
): Omit<Measurement, 'label'> {
  const { languages, files, runCount, baselineRunCount } = options;
  const baselineArguments = [getBaselinePath('numpy_maxent.py'), ...files, '--runs', `${baselineRunCount}`];
  const baseline = JSON.parse(timeProcess(PYTHON, baselineArguments).output);
  const learnArguments = [
    'learn',
    ...languages,
    '--init',
    'random',
    '--runs',
    `${runCount}`,
    '--threads',
    '1',
    '--seed',
    '1',
  ];
  const lines = runIctus(temporaryDirectory, ...learnArguments, '--json')
    .output.trim()
    .split('\n');
  const successCount = lines.filter((line) => JSON.parse(line).success).length;
  return {
    unit: 'ms a fit',
    value: (1000 * measureMedian(3, () => runIctus(temporaryDirectory, ...learnArguments).seconds)) / lines.length,
    baseline: { name: 'NumPy', value: baseline.msPerRun },
    note: `${formatPercent(successCount / lines.length)} succeed; ${formatPercent(baseline.successes / baseline.runs)} for NumPy`,
  };
}

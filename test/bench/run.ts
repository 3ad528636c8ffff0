/** `npm run bench [-- NAME…]`: times the built CLI as separate processes, and compares it with the baselines. */
import { execSync } from 'node:child_process';
import { mkdtempDisposableSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { getErrorMessage } from '../../src-main/text/input-error.ts';
import { formatInteger, formatList } from '../../src-main/text/format-text.ts';
import { benchmarkAutomata } from './automata.ts';
import type { Benchmark, Measurement } from './benchmark.ts';
import { benchmarkClassification } from './classification.ts';
import { benchmarkDesktop } from './desktop.ts';
import { benchmarkEdl } from './edl.ts';
import { benchmarkDictionary } from './dictionary.ts';
import { benchmarkFactorial } from './factorial.ts';
import { benchmarkIterated } from './iterated.ts';
import { benchmarkFiles } from './files.ts';
import { benchmarkMemory } from './memory.ts';
import { benchmarkOnlineLearners } from './online.ts';
import { benchmarkAgainstRelease } from './release.ts';
import { benchmarkSolver } from './solver.ts';
import { benchmarkStartup } from './startup.ts';
import { benchmarkStatistics } from './statistics.ts';
import { benchmarkSuite } from './suite.ts';
import { benchmarkThreads } from './threads.ts';
import { benchmarkLearnability } from './learnability.ts';
import { benchmarkWindow } from './window.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  suite: benchmarkSuite,
  threads: benchmarkThreads,
  files: benchmarkFiles,
  dictionary: benchmarkDictionary,
  startup: benchmarkStartup,
  memory: benchmarkMemory,
  automata: benchmarkAutomata,
  classify: benchmarkClassification,
  online: benchmarkOnlineLearners,
  edl: benchmarkEdl,
  statistics: benchmarkStatistics,
  solver: benchmarkSolver,
  typology: benchmarkLearnability,
  factorial: benchmarkFactorial,
  iterated: benchmarkIterated,
  window: benchmarkWindow,
  desktop: benchmarkDesktop,
  release: benchmarkAgainstRelease,
};

const COLUMN_WIDTHS = [58, 16, 28, 9, 20];
const printRow = (...cells: string[]): void =>
  console.log(
    cells
      .map((cell, columnIndex) => cell.padEnd(COLUMN_WIDTHS[columnIndex] ?? 0))
      .join(' ')
      .trimEnd(),
  );

const formatValue = (value: number): string => (value < 100 ? value.toPrecision(3) : formatInteger(Math.round(value)));

function printMeasurement({ label, unit, value, baseline, target, note = '' }: Measurement): void {
  const speedup = baseline ? baseline.value / value : NaN;
  let targetStatus = '';
  if (target) {
    const [targetText, isTargetMet] =
      'minSpeedup' in target
        ? [`${target.minSpeedup}×`, speedup >= target.minSpeedup]
        : [`${target.maxValue} ${unit}`, value <= target.maxValue];
    targetStatus = `${targetText}: ${isTargetMet ? 'met' : 'MISSED'}`;
    if (!isTargetMet) process.exitCode = 1;
  }
  const comparison = baseline
    ? [`${formatValue(baseline.value)} (${baseline.name})`, `${formatValue(speedup)}×`]
    : ['', ''];
  printRow(label, `${formatValue(value)} ${unit}`, ...comparison, targetStatus, note);
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknownName = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknownName !== undefined) {
  console.error(`There is no benchmark "${unknownName}". They are ${formatList(Object.keys(BENCHMARKS))}.`);
  process.exit(1);
}

execSync('npm run --silent build -- --logLevel error', { cwd: join(import.meta.dirname, '../..'), stdio: 'inherit' });
console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}\n`);
printRow('', 'Ictus', 'Baseline', 'Speed-up', 'Target');
for (const name of names) {
  using temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), 'ictus-bench-'));
  try {
    for await (const measurement of BENCHMARKS[name](temporaryDirectory.path)) printMeasurement(measurement);
  } catch (error) {
    console.error(`${name}: ${getErrorMessage(error)}`);
    process.exitCode = 1;
  }
}

/** Times whole processes, and throws if a typology does not have its known size. */
import assert from 'node:assert/strict';
import { AppContext } from '../../src-main/service/app-context.ts';
import * as operations from '../../src-main/studies/factorial/operations.ts';
import {
  buildIctusArguments,
  measureMedian,
  measureNodeProcess,
  runIctus,
  timeProcess,
  type Measurement,
} from './benchmark.ts';

const LIGHT_SHAPES = [2, 3, 4, 5, 6, 7, 8].map((length) => 'L'.repeat(length)).join();
const GORDON_FLAGS = `--constraints gordon --shapes ${LIGHT_SHAPES} --model hg`;

/** Computes a typology in a new archive, and checks `expectedCounts`. */
async function measureTypology(temporaryDirectory: string, flags: string, expectedCounts: object) {
  const args = buildIctusArguments(temporaryDirectory, ['factorial', ...flags.split(' ')]);
  const { seconds, megabytes, output } = measureNodeProcess(args);
  const archivePath = args[args.length - 1];
  const context = new AppContext(archivePath);
  const [{ id, counts }] = operations.listFactorialTypologies(context, {});
  await context.close();
  assert.partialDeepStrictEqual(counts, expectedCounts);
  const createRow = (label: string, maxSeconds?: number): Measurement => ({
    label: `The factorial typology of ${label}`,
    unit: 's',
    value: seconds,
    target: maxSeconds === undefined ? undefined : { maxValue: maxSeconds },
    note: output.split('\n')[1],
  });
  return { id, launcherPath: args[0], archivePath, megabytes, createRow };
}

function measureMilliseconds(action: () => unknown): number {
  const startTime = performance.now();
  action();
  return performance.now() - startTime;
}

/** Times the operations that the window calls. */
async function measureBrowsing(archivePath: string, id: string): Promise<Measurement[]> {
  const context = new AppContext(archivePath);
  const openingMilliseconds = measureMilliseconds(() => operations.listFactorialLanguages(context, { id }));
  const { input, forms } = operations.getFactorialTypology(context, { id }).inputs[0];
  const queries = {
    'A later page': { offset: 200_000 },
    'A filtered page': { forms: [`${input}=${forms[0]}`], attested: false },
  };
  const measurements = Object.entries(queries).map(([label, query]) => ({
    label: `${label} of world`,
    unit: 'ms',
    value: measureMedian(5, () =>
      measureMilliseconds(() => operations.listFactorialLanguages(context, { ...query, id })),
    ),
    target: { maxValue: 100 },
  }));
  await context.close();
  return [{ label: 'The first page of world, with decoding', unit: 'ms', value: openingMilliseconds }, ...measurements];
}

export async function* benchmarkFactorial(temporaryDirectory: string): AsyncIterable<Measurement> {
  const ts = await measureTypology(temporaryDirectory, '--constraints ts', { languageCount: 2830 });
  yield ts.createRow('ts in OT', 1);
  const learnArguments = ['learn', `factorial:${ts.id}:all`, '--threads', '2', '--archive', ts.archivePath];
  const { seconds, output } = timeProcess(process.execPath, [ts.launcherPath, ...learnArguments]);
  const note = /[\d,]+ of 2,830 runs succeeded/.exec(output)?.[0];
  assert.ok(note, output);
  yield { label: 'maxent on its 2,830 languages', unit: 's', value: seconds, target: { maxValue: 5 }, note };

  for (const name of ['EndRuleLeft', 'EndRuleRight']) {
    const half = await measureTypology(temporaryDirectory, `${GORDON_FLAGS} --without ${name}`, {
      languageCount: 18_547,
    });
    yield half.createRow(`gordon in HG, without ${name}`);
  }
  const unionFlags = `${GORDON_FLAGS} --one-of EndRuleLeft,EndRuleRight`;
  const union = await measureTypology(temporaryDirectory, unionFlags, { languageCount: 36_846 });
  yield union.createRow('gordon in HG, either End Rule', 3);

  const worldCounts = { languageCount: 215_709, structureCount: 554_512, stepCount: 1_286_166 };
  const world = await measureTypology(temporaryDirectory, '--constraints world', worldCounts);
  yield world.createRow('world in OT', 20);
  yield { label: 'Its peak memory', unit: 'MB', value: world.megabytes, target: { maxValue: 1500 } };
  yield* await measureBrowsing(world.archivePath, world.id);

  const ranking = runIctus(temporaryDirectory, 'rank', 'heinz:pintupi', '--constraints', 'world');
  yield {
    label: 'The ranking arguments of Pintupi under world',
    unit: 's',
    value: ranking.seconds,
    note: ranking.output.split('\n')[0],
  };
}

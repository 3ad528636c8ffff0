import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON_RUNTIME, launchElectron, packElectronApp } from '../e2e/support/electron.ts';
import { runIctus, type Measurement } from './benchmark.ts';

const REPETITION_COUNT = 5;
const REQUEST = {
  languages: ['ts:all'],
  learners: [{ name: 'maxent', settings: { init: 'random' } }],
  runs: 100,
  seed: 1,
};
const CLI_ARGUMENTS = 'learn ts:all --init random --runs 100 --seed 1'.split(' ');

/** Launches the packaged app with an empty profile, and times its first screen and then one experiment. */
async function timeLaunch(directory: string, packagedPath: string) {
  const app = await launchElectron(mkdtempSync(join(directory, 'home-')), [], packagedPath);
  const page = await app.firstWindow();
  await page.getByRole('heading', { name: 'Welcome' }).waitFor();
  const launchTime = await app.evaluate(() => performance.timeOrigin);
  const paintTime = await page.evaluate(async () => {
    const findPaint = () => performance.getEntriesByName('first-contentful-paint').at(0);
    while (!findPaint()) await new Promise(requestAnimationFrame);
    return performance.timeOrigin + findPaint().startTime;
  });

  // The experiment's screen is open, so that its live redrawing is included.
  const startTime = performance.now();
  await page.evaluate(async (body) => {
    const { value } = await (await fetch('/api/startExperiment', { method: 'POST', body })).json();
    location.hash = `#/experiment/${value.id}`;
    while (!document.querySelector('header a.primary')) await new Promise((resolve) => setTimeout(resolve, 20));
  }, JSON.stringify(REQUEST));
  const learningSeconds = (performance.now() - startTime) / 1000;
  await app.close();
  return { firstScreenMs: paintTime - launchTime, learningSeconds };
}

/** The packaged app, beside the command line. It needs Electron and a display, on Linux. */
export async function* benchmarkDesktop(directory: string): AsyncIterable<Measurement> {
  if (!ELECTRON_RUNTIME) throw new Error('This benchmark needs Electron and a display.');
  const packagedPath = packElectronApp(join(directory, 'release'));
  const samples = [];
  for (let index = 0; index < REPETITION_COUNT; index++) {
    samples.push({
      ...(await timeLaunch(directory, packagedPath)),
      cliSeconds: runIctus(directory, ...CLI_ARGUMENTS).seconds,
    });
  }
  const getMedian = (key: string): number =>
    samples.map((sample) => sample[key]).sort((a, b) => a - b)[REPETITION_COUNT >> 1];
  yield {
    label: 'Desktop: launch to first screen',
    unit: 'ms',
    value: getMedian('firstScreenMs'),
    target: { maxValue: 1500 },
  };
  yield {
    label: 'Desktop: 12,400 fits, with live results',
    unit: 's',
    value: getMedian('learningSeconds'),
    baseline: { name: 'command line', value: getMedian('cliSeconds') },
    target: { maxValue: Number((1.2 * getMedian('cliSeconds')).toFixed(2)) },
  };
}

// Prints [label, median milliseconds, target] for the UI on the archive in `process.argv[2]`. Times are measured inside
// the page, from an action until the frame that shows its result has been rendered.
import { dirname } from 'node:path';
import { findRunSummaries } from '../../src-main/archive/runs.ts';
import { AppContext } from '../../src-main/service/app-context.ts';
import { launchBrowserShell } from '../e2e/support/shells.ts';
import { writeDictionary } from './dictionary.ts';

const SAMPLE_COUNT = 7;
const context = new AppContext(process.argv[2]);
const { page, address, close } = await launchBrowserShell(context);
await page.setViewportSize({ width: 1280, height: 800 });

await page.addInitScript(() => {
  /** Resolves with the time at which a frame has been drawn with `selector` on the page. */
  window.waitForFrame = async (selector) => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  window.timeAction = async (runAction, selector) => {
    const startTime = performance.now();
    runAction();
    return (await window.waitForFrame(selector)) - startTime;
  };
  window.typeText = (selector, value) =>
    Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event('input', { bubbles: true }));
  window.firstFrameTime = window.waitForFrame('h1');
});

const LOADED_ROW_SELECTOR = '[role=grid][aria-busy=false] tbody tr[aria-rowindex]';
const measureAction = (actionSource, selector = LOADED_ROW_SELECTOR) =>
  page.evaluate(`timeAction(() => { ${actionSource} }, ${JSON.stringify(selector)})`);
const openRoute = async (hash) => {
  await page.goto('about:blank');
  await page.goto(address + hash, { waitUntil: 'networkidle' });
};

const results = [];
async function recordMeasurement(label, maxMilliseconds, measureOnce) {
  const durations = [];
  for (let sampleIndex = 0; sampleIndex < SAMPLE_COUNT; sampleIndex++) durations.push(await measureOnce(sampleIndex));
  results.push([label, durations.sort((a, b) => a - b)[SAMPLE_COUNT >> 1], maxMilliseconds]);
}

await recordMeasurement('Window: first screen', 1000, () => openRoute('').then(() => page.evaluate('firstFrameTime')));
await recordMeasurement('Window: open Runs, 100,000 runs', 200, () =>
  openRoute('').then(() => measureAction("location.hash = '#/runs'")),
);
await recordMeasurement('Window: filter by result', 200, (sampleIndex) =>
  measureAction(`document.querySelectorAll('[aria-label=Result] input')[${2 * ((sampleIndex + 1) % 2)}].click()`),
);
await openRoute('#/runs');
await recordMeasurement('Window: search', 200, (sampleIndex) =>
  measureAction(`typeText('[type=search]', 'ts:${sampleIndex + 1}')`),
);
await openRoute('#/runs');
for (const column of ['loss', 'language']) {
  await recordMeasurement(`Window: sort by ${column}`, 200, () =>
    measureAction(`document.querySelector('th.${column} button').click()`),
  );
}
await openRoute(`#/run/${findRunSummaries(context.archive, { filter: { language: 'ts:52' }, limit: 1 })[0].id}`);
await recordMeasurement('Window: redraw after a change of weight', 50, (sampleIndex) =>
  measureAction(`typeText('[type=range][aria-label=Iambic]', ${sampleIndex % 2 === 0 ? 20 : 0})`, 'main'),
);

await openRoute('#/import');
await page.locator('input[type=file]').setInputFiles(writeDictionary(dirname(process.argv[2])));
await page.getByRole('list', { name: 'Counts' }).waitFor();
await recordMeasurement('Window: change a rule, with 130,000 words', 300, (sampleIndex) =>
  page.evaluate(
    async (codas) => {
      const startTime = performance.now();
      const select = Object.assign(document.querySelector('[aria-label="Closed syllables"]'), { value: codas });
      select.dispatchEvent(new Event('change', { bubbles: true }));
      while (document.querySelector('main').textContent.includes('or a coda.') !== (codas === 'heavy'))
        await window.waitForFrame('main');
      return performance.now() - startTime;
    },
    sampleIndex % 2 === 0 ? 'heavy' : 'light',
  ),
);

console.log(JSON.stringify(results));
await close();
await context.close();

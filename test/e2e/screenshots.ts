// Writes the README's screenshots to docs/images. With a directory as the first argument, writes every screen there
// instead, in both themes and both viewport sizes. The second argument is a regular expression that filters screen
// names.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { operations } from '../support/operations.ts';
import { AppContext } from '../../src-main/service/app-context.ts';
import ensureBuilt from '../support/build.ts';
import { PROJECT_DIRECTORY } from './support/electron.ts';
import { launchBrowserShell } from './support/shells.ts';

const README_THEME_BY_SCREEN = { compare: 'light', ranking: 'light', typology: 'light', automaton: 'dark' };
const VIEWPORT_SIZES = [
  { width: 1280, height: 800 },
  { width: 1920, height: 1080 },
];

ensureBuilt();
const [requestedDirectory, screenNamePattern = ''] = process.argv.slice(2);
const temporaryDirectory = mkdtempSync(join(tmpdir(), 'ictus-'));
const context = new AppContext(join(temporaryDirectory, 'archive.sqlite'));
const callOperation = (name, input) => operations[name](context, input);

async function runExperiment(request) {
  const { id } = await callOperation('runExperiment', { seed: 1, ...request });
  const [firstRun] = callOperation('listRuns', { filter: { experiment: id }, limit: 1 }).rows;
  return { id, run: firstRun.id, condition: firstRun.condition.key };
}

const learnabilityStudy = callOperation('startLearnabilityExperiment', { seed: 1 });
await context.executeExperiment(learnabilityStudy.id);
await callOperation('getLearnabilityProperties', learnabilityStudy);

const randomInitLearner = { name: 'maxent', settings: { init: 'random' } };
const suiteExperiment = await runExperiment({
  languages: ['ts:all'],
  learners: [{ name: 'maxent' }, randomInitLearner],
  runs: 10,
});
const automatonLearners = ['forward', 'backward', 'forward-backward'].map((name) => ({ name }));
await runExperiment({ languages: ['heinz:20-40'], learners: automatonLearners });
const pintupiExperiment = await runExperiment({ languages: ['heinz:26'], learners: [automatonLearners[2]] });
const restartExperiment = await runExperiment({ languages: ['ts:52'], learners: [randomInitLearner], runs: 200 });
const failedExperiment = await runExperiment({ languages: ['ts:52'] });
const successfulRun = await callOperation('findNearestSuccess', { id: failedExperiment.run });
callOperation('annotateRuns', {
  filter: { ids: [failedExperiment.run] },
  starred: true,
  addTags: ['talk'],
  note: 'Stuck on trochees',
});

const chainExperiment = await callOperation('startChains', {
  languages: ['ts:44', 'ts:52', 'ts:1'],
  chains: 10,
  generations: 20,
  tokens: 200,
  seed: 1,
});
await context.executeExperiment(chainExperiment.id);
const factorialTypology = await callOperation('runFactorialTypology', {});

/** Maps each screen name to its URL hash and an optional action to run before the screenshot. */
const SCREENS = {
  welcome: ['#/'],
  languages: ['#/languages/heinz:75'],
  'languages-grammar': ['#/languages/ts:52'],
  'stress-code': ['#/languages/code:1L;i2@1L, no 1R'],
  experiment: ['#/experiment?language=ts:52', (page) => page.getByLabel('Runs of each').fill('100')],
  report: [`#/experiment/${suiteExperiment.id}`],
  runs: ['#/runs', (page) => page.getByText('Stuck on trochees').click()],
  'runs-by-experiment': ['#/runs?view=experiments', (page) => page.getByText('on heinz:20-40').click()],
  'heat-map': ['#/runs?view=map'],
  grammar: [`#/run/${failedExperiment.run}`],
  automaton: [`#/run/${pintupiExperiment.run}`, (page) => page.getByRole('tab', { name: 'Merge by merge' }).click()],
  compare: [`#/compare/${failedExperiment.run}/${successfulRun.id}`],
  optima: [`#/optima/ts:52?condition=${restartExperiment.condition}`],
  beyond: [
    `#/run/${successfulRun.id}`,
    (page) => page.getByRole('region', { name: 'Automaton' }).scrollIntoViewIfNeeded(),
  ],
  'compare-automata': [
    `#/compare/${failedExperiment.run}/${successfulRun.id}`,
    (page) => page.getByRole('tab', { name: 'As automata' }).click(),
  ],
  constraints: ['#/constraints/world'],
  ranking: ['#/ranking/ts:52', (page) => page.getByRole('img', { name: /^Hasse diagram/ }).waitFor()],
  typology: [
    `#/factorial/${factorialTypology.id}`,
    (page) => page.getByRole('button', { name: 'Language 13', exact: true }).click(),
  ],
  iterated: [`#/iterated/${chainExperiment.id}`],
  learnability: ['#/learnability'],
  'learnability-form': ['#/learnability/new'],
  papers: ['#/papers'],
  import: ['#/import'],
};

const outputDirectory = requestedDirectory ?? join(PROJECT_DIRECTORY, 'docs/images');
const screenshots = requestedDirectory
  ? Object.keys(SCREENS)
      .filter((name) => new RegExp(screenNamePattern).test(name))
      .flatMap((name) =>
        VIEWPORT_SIZES.flatMap((viewportSize) =>
          ['light', 'dark'].map((theme) => [name, theme, viewportSize, `${name}-${theme}-${viewportSize.width}`]),
        ),
      )
  : Object.entries(README_THEME_BY_SCREEN).map(([name, theme]) => [name, theme, VIEWPORT_SIZES[0], name]);

mkdirSync(outputDirectory, { recursive: true });
const { page, address, close } = await launchBrowserShell(context);
page.on('pageerror', console.error);
try {
  for (const [name, colorScheme, viewportSize, fileName] of screenshots) {
    const [hash, preparePage] = SCREENS[name];
    await page.goto('about:blank');
    await page.setViewportSize(viewportSize);
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto(address + hash, { waitUntil: 'networkidle' });
    if (preparePage) await preparePage(page).then(() => page.waitForTimeout(500));
    await page.screenshot({ path: join(outputDirectory, `${fileName}.png`) });
  }
} finally {
  await close();
  await context.close();
  rmSync(temporaryDirectory, { recursive: true });
}

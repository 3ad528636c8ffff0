import { expect, it } from 'vitest';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { formatCount } from '../../src-main/text/format-text.ts';
import { describeWindow, pollValue } from './support/window.ts';

const getTableRows = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const waitForChart = (page, name) => page.getByRole('img', { name }).locator('svg').waitFor();

describeWindow('The Optima screen', (ictus) => {
  async function runRestartsAndOpenMap(overrides) {
    const restartRequest = { language: 'ts:52', learner: { name: 'maxent' }, runs: 300, seed: 1, ...overrides };
    const { experiment, condition } = await ictus.callOperation('startRestarts', restartRequest);
    await ictus.callOperation('waitForRestarts', { experiment });
    const page = await ictus.openScreen(`#/optima?condition=${condition}`);
    await waitForChart(page, /final weights/);
    return page;
  }

  it('navigates from an empty archive to the two analyses of language 52, to Compare, and back', async () => {
    const page = await ictus.openScreen('#/optima');
    await page.getByText('No restarts yet').waitFor();
    await page.getByLabel('Language').fill('ts:520');
    await page.getByRole('button', { name: 'Run restarts' }).click();
    await page.getByRole('alert').getByText('no language "520"').waitFor();
    expect(await page.getByLabel('Language').getAttribute('aria-invalid')).toBe('true');

    await page.getByLabel('Language').fill('ts:52');
    await page.getByRole('button', { name: 'Run restarts' }).click();
    await waitForChart(page, /final weights/);
    expect(await getTableRows(page, 'Analyses').nth(0).innerText()).toMatch(/Trochees[^]*0\.133[^]*2 wrong/);
    expect(await getTableRows(page, 'Analyses').nth(1).innerText()).toMatch(/Iambs[^]*Correct/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByRole('radio', { name: 'First: analysis B' }).check();
    await page.getByRole('radio', { name: 'Second: analysis A' }).check();
    await page.getByRole('main').getByRole('link', { name: 'Compare' }).click();
    await page.waitForURL(/#\/compare\/\w+\/\w+/);
    await page.goBack();
    expect(await page.getByRole('radio', { name: 'First: analysis B' }).isChecked()).toBe(true);
    await page.getByRole('link', { name: 'Earlier restarts' }).click();
    await pollValue(() => getTableRows(page, 'Earlier restarts').count()).toBe(1);
  });

  it('plots the loss barrier, the loss contours and the initial weights, and saves the data as CSV', async () => {
    const page = await runRestartsAndOpenMap();
    await page.getByRole('tab', { name: 'What lies between' }).click();
    await page.getByText('A barrier lies').waitFor();
    await page.getByLabel('Across').selectOption('WSP');
    await page
      .getByRole('img', { name: /two weights change/ })
      .getByText('WSP')
      .waitFor();
    const lossGridCsv = await ictus.downloadFile(page.getByRole('button', { name: /Save Slice.* as CSV/ }));
    expect(lossGridCsv.text).toMatch(/WSP,\w+,Loss/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByRole('radio', { name: 'Second: analysis A' }).check();
    await page.getByText('No barrier lies').waitFor();

    await page.getByRole('radio', { name: 'First: analysis B' }).check();
    await page.getByRole('tab', { name: 'Starting weights' }).click();
    await page.getByText(/starts above .* runs reach B/s).waitFor();
    await waitForChart(page, /Two starting weights/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('shows the change in proportions when frequencies change and a constraint is disabled, also after a reload', async () => {
    const page = await runRestartsAndOpenMap();
    await page.getByRole('tab', { name: 'Frequencies and constraints' }).click();
    await page.getByLabel('Factor').fill('100');
    await page.getByRole('button', { name: 'Add' }).click();
    await page.getByRole('checkbox', { name: 'WSP' }).uncheck();
    await page.getByRole('button', { name: 'Run with these changes' }).click();
    const correctAnalysisRow = getTableRows(page, 'Change in shares').nth(1);
    await pollValue(() => correctAnalysisRow.innerText()).toMatch(/Correct[^]*\+[3-6]\d\.\d/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.reload();
    await correctAnalysisRow.waitFor();
    expect(await page.getByRole('checkbox', { name: 'WSP' }).isChecked()).toBe(false);
    await page.getByRole('button', { name: 'Remove [L H]' }).waitFor();
  });

  it('runs new restarts with the changes and settings of the displayed ones', async () => {
    const learner = { name: 'maxent', settings: { iterations: 40 } };
    const page = await runRestartsAndOpenMap({ without: ['WSP'], learner, runs: 20 });
    const initialUrl = page.url();
    await page.getByRole('button', { name: 'Run restarts' }).dblclick();
    await page.waitForURL((url) => url.href !== initialUrl);
    const [{ id }] = await ictus.callOperation('listExperiments');
    expect((await ictus.callOperation('getExperiment', { id })).conditions).toMatchObject([
      { language: 'ts:52', changes: { without: ['WSP'] }, settings: { iterations: 40 } },
    ]);
  });

  it('maps the restarts that have finished when a long study is stopped', async () => {
    const page = await ictus.openScreen('#/optima/ts:79');
    await page.getByLabel('Restarts', { exact: true }).fill('100000');
    await page.getByRole('button', { name: 'Run restarts' }).click();
    await page.getByRole('main').locator('[role=progressbar]:not([aria-valuenow="0"])').waitFor();
    await page.getByRole('button', { name: 'Stop here' }).click();
    await waitForChart(page, /final weights/);
    const [{ status, saved }] = await ictus.callOperation('listExperiments');
    expect(status).toBe('cancelled');
    await page.getByRole('link', { name: formatCount(saved, 'run'), exact: true }).waitFor();
  });

  it.each([
    ['a single run', { runs: 1 }],
    ['rankings', { learner: { name: 'stochastic-ot', settings: { data: 500 } }, runs: 20 }],
    ['one word and one constraint', { runs: 10, shapes: 'LL', without: listConstraintsExcept('Iambic') }],
  ])('renders every view of %s', async (_, overrides) => {
    const page = await runRestartsAndOpenMap(overrides);
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await pollValue(() => page.locator('[aria-busy]').count()).toBe(0);
      expect(await page.getByRole('alert').count()).toBe(0);
      expect(await page.getByRole('main').innerText()).not.toMatch(/NaN|undefined|Infinity/);
    }
  });
});

function listConstraintsExcept(omittedName) {
  return getConstraintSet('ts').constraints.flatMap(({ name }) => (name === omittedName ? [] : [name]));
}

describeWindow('The failure diagnosis on the Run screen', (ictus) => {
  async function openDiagnosis(language) {
    const { id: experiment } = await ictus.callOperation('runExperiment', { languages: [language] });
    const { rows } = await ictus.callOperation('listRuns', { filter: { experiment } });
    const page = await ictus.openScreen(`#/run/${rows[0].id}`);
    return { page, verdict: page.getByRole('region', { name: 'Verdict' }) };
  }

  it('opens the correct grammar that the learner did not find', async () => {
    const { page, verdict } = await openDiagnosis('ts:52');
    await verdict.getByText('the learner missed it').waitFor();
    await verdict.getByRole('button', { name: 'Open the grammar' }).click();
    await page.getByText('Right on all 62 inputs').first().waitFor();
  });

  it('lists the words of Latin that conflict', async () => {
    const { verdict } = await openDiagnosis('heinz:latin-classical');
    await verdict.getByText('cannot express this language').waitFor();
    expect(await verdict.getByRole('listitem').allInnerTexts()).toEqual(['[L1 L L]', '[H H1 L]']);
  });
});

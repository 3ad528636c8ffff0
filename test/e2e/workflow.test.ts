import { expect, it } from 'vitest';
import { formatSelectionReference } from '../../src-main/languages/typology.ts';
import { describeWindow, pollValue } from './support/window.ts';

const getComparedRunIds = (page) => new URL(page.url()).hash.split('/').slice(2);
const hasFocus = (control) => control.evaluate((element) => element === element.ownerDocument.activeElement);

const MAX_TAB_PRESS_COUNT = 40;

async function focusWithTabKey(control) {
  const element = await control.elementHandle();
  for (let tabPressCount = 0; !(await hasFocus(element)); tabPressCount++) {
    expect(tabPressCount, `Tabs to ${control}`).toBeLessThan(MAX_TAB_PRESS_COUNT);
    await control.page().keyboard.press('Tab');
  }
}

async function activateControl(container, role, name) {
  await focusWithTabKey(container.getByRole(role, { name }));
  await container.page().keyboard.press('Enter');
}

describeWindow('A first launch', (ictus) => {
  it("compares language 52's trochaic failure with its iambic success, and creates those runs only once", async () => {
    const page = await ictus.openScreen();
    const exampleButton = page.getByRole('button', { name: 'See a failure beside a success' });
    await page.getByRole('link', { name: '0 runs' }).waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByRole('navigation').getByRole('link', { name: 'Runs' }).click();
    await page.getByText('No runs yet').waitFor();

    await exampleButton.click();
    await pollValue(() => page.getByRole('main').innerText()).toMatch(/trochees, [^]*iambs, /i);
    const { runs } = await ictus.callOperation('getArchiveSummary');

    await ictus.openScreen();
    await exampleButton.click();
    await pollValue(() => page.getByRole('main').innerText()).toMatch(/trochees, [^]*iambs, /i);
    expect(await ictus.callOperation('getArchiveSummary')).toMatchObject({ runs });
  });

  it("copies a sample's Hasse diagram as a LaTeX fragment, by keyboard alone", async () => {
    const main = (await ictus.openScreen()).getByRole('main');
    await activateControl(main, 'button', 'Try a sample: Draw a Hasse diagram');
    await activateControl(main, 'button', 'Copy the diagram as LaTeX');
    await pollValue(() => ictus.readClipboard('text/plain')).toMatch(/^% In the preamble:[^]*\{Ident\(voice\)\};/);
  });

  it('predicts a sample wug test, and reuses that fit from the corpus', async () => {
    const page = await ictus.openScreen();
    const main = page.getByRole('main');
    const predictions = page.getByRole('table', { name: 'Predictions for harmony-wugs.csv' });
    await activateControl(main, 'button', 'Try a sample: Predict a wug test');
    await pollValue(() => predictions.innerText()).toMatch(/kodimer-ka\s+0\.109\s+0\.150/);

    await page.goto(page.url().replace(/#.*/, '#/languages/harmony-corpus.csv'));
    await main.getByRole('button', { name: 'Fit MaxEnt without a prior' }).click();
    await activateControl(main, 'button', 'Predict new words');
    await predictions.waitFor();
    await page.keyboard.press('Tab');
    expect(await hasFocus(page.getByRole('button', { name: 'Remove file' }))).toBe(true);
  });

  it("opens both forms on the overgenerated languages, with the typology's constraints, by keyboard alone", async () => {
    const { id } = await ictus.callOperation('runFactorialTypology', { shapes: '2-3', without: ['NonFinal'] });
    const { rows } = await ictus.callOperation('listFactorialLanguages', { id, attested: false, limit: 10 });
    const page = await ictus.openScreen(`#/factorial/${id}`);
    const main = page.getByRole('main');
    await focusWithTabKey(page.getByRole('tab', { name: 'Languages' }));
    await page.keyboard.press('ArrowRight');
    await activateControl(main, 'button', 'List the overgenerated languages');
    await page.getByRole('heading', { name: /unattested languages$/ }).waitFor();
    const reference = formatSelectionReference(
      id,
      rows.map(({ number }) => number),
    );
    for (const [buttonName, command] of Object.entries({ 'Run learners': 'learn', 'Iterated learning': 'iterate' })) {
      await activateControl(main, 'button', buttonName);
      const commandLine = await page.getByRole('region', { name: 'Command line' }).innerText();
      expect(commandLine).toContain(`ictus ${command} ${reference} `);
      expect(commandLine).toContain('--without NonFinal');
      await page.goBack();
    }
  });
});

describeWindow('The workflow from a language to a comparison', (ictus) => {
  it('runs restarts on a language, and compares one that failed with one that did not, by keyboard alone', async () => {
    const page = await ictus.openScreen();
    const { keyboard } = page;
    const main = page.getByRole('main');
    await activateControl(main, 'link', 'Browse languages');
    await page.getByRole('option', { name: '52', exact: true }).waitFor();
    await keyboard.type('/ts:52');
    await keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Tesar & Smolensky 52' }).waitFor();
    await activateControl(main, 'link', 'Run learners');
    await page.getByRole('button', { name: 'Remove ts:52' }).waitFor();
    for (const [label, text] of Object.entries({ Init: 'random', 'Runs of each': '100', Seed: '1' })) {
      await focusWithTabKey(page.getByRole('textbox', { name: label, exact: true }));
      await keyboard.type(text);
    }
    await keyboard.press('ControlOrMeta+Enter');
    await page.getByRole('link', { name: 'Browse its runs' }).waitFor();
    expect(await hasFocus(page.getByRole('main'))).toBe(true);
    await activateControl(main, 'link', 'Browse its runs');

    const focusFirstRunWithResult = async (result) => {
      await activateControl(main, 'button', /^Result$/);
      await page.getByRole('grid').locator('tbody').getByRole('row').first().getByText(result).waitFor();
      await pollValue(() => page.getByRole('grid').getAttribute('aria-busy')).toBe('false');
      await keyboard.press('ArrowDown');
      await keyboard.press('Home');
    };
    const expectFailureAndSuccessCompared = async () => {
      await pollValue(() => page.getByRole('main').innerText()).toMatch(/iambs, /i);
      const comparedRuns = await Promise.all(
        getComparedRunIds(page).map((id) => ictus.callOperation('getRun', { id })),
      );
      expect(comparedRuns.map(({ run }) => run.success)).toEqual([false, true]);
    };
    await focusFirstRunWithResult('Failed');
    await keyboard.press('Enter');
    await activateControl(main, 'link', 'Compare with a success');
    await page.waitForURL(/#\/compare\/\w+\/[\da-f]+$/);
    await expectFailureAndSuccessCompared();

    await ictus.openScreen('#/runs');
    for (const result of ['Failed', 'Learned']) {
      await focusFirstRunWithResult(result);
      await keyboard.press('Space');
    }
    await activateControl(main, 'link', 'Compare');
    await expectFailureAndSuccessCompared();
  });
});

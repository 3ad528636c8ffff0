import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

const getRegion = (page, name) => page.getByRole('region', { name, exact: true });

describeWindow('The learnability study', (ictus) => {
  const createRunAndGetId = async (request) => {
    const { id } = await ictus.callOperation('runExperiment', request);
    return (await ictus.callOperation('listRuns', { filter: { experiment: id } })).rows[0].id;
  };

  it('starts a study from the form, and shows a table that can be sorted and saved and that links to its runs', async () => {
    const page = await ictus.openScreen('#/learnability');
    await page.getByRole('link', { name: 'Choose languages and learners' }).click();
    const removeButtons = getRegion(page, 'Languages').getByRole('button', { name: /^Remove/ });
    await pollValue(() => removeButtons.count()).toBe(4);
    for (let remainingCount = 4; remainingCount > 1; remainingCount--) await removeButtons.first().click();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByLabel('Seed').fill('x');
    await page.getByRole('button', { name: 'Tabulate' }).click();
    await pollValue(() => page.getByLabel('Seed').getAttribute('aria-invalid')).toBe('true');
    await page.getByLabel('Seed').fill('1');
    await page.reload();
    await page.getByRole('button', { name: 'Tabulate' }).dblclick();

    const rows = page.getByRole('table', { name: 'Learnability' }).locator('tbody tr');
    await pollValue(() => rows.count()).toBe(12);
    await page.getByLabel('Runs done').waitFor({ state: 'detached' });
    await page.getByRole('table', { name: 'What predicts what' }).waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save Learnability as CSV' }));
    expect(text).toMatch(/\nunattested:quaternary,.*,false,0,/);

    const strictlyLocalMenu = page.getByRole('combobox', { name: 'SL: strictly local', exact: true });
    await strictlyLocalMenu.selectOption('No');
    await getRegion(page, /^\d+ of 12 languages$/).waitFor();
    expect(await rows.getByText('unattested:quaternary').count()).toBe(0);
    await strictlyLocalMenu.selectOption('Any');

    for (let clickCount = 0; clickCount < 2; clickCount++)
      await page.getByRole('button', { name: /^forward-backward/ }).click();
    await rows.first().getByRole('link', { name: '4 σ' }).first().click();
    await page.getByText('forward-backward on').waitFor();
    await page.goBack();
    await page.getByRole('button', { name: 'forward-backward ↓' }).waitFor();
    expect(await ictus.callOperation('listLearnabilityExperiments')).toMatchObject([{ seed: 1 }]);

    await ictus.callOperation('deleteRuns', { filter: { learner: 'forward' } });
    await page.reload();
    await pollValue(() => rows.getByText('Missing').count()).toBe(12);
    await page.getByRole('button', { name: 'Restore' }).click();
    await pollValue(() => rows.getByText('Missing').count()).toBe(0);
    await rows.getByRole('link', { name: 'unattested:quaternary' }).click();
    await page.getByText('A variant').waitFor();
  });

  it("draws a ranked language's automaton, and names the nearest attested pattern", async () => {
    const page = await ictus.openScreen('#/languages/ts:52');
    await getRegion(page, 'Automaton').getByText('verified on all of up to 16').waitFor();
    expect(await getRegion(page, 'Is it attested?').innerText()).toContain('Stress differs on 2 of 62 shapes.');
    await ictus.openScreen('#/languages/ts:8');
    await page.getByText('No small acceptor fits').waitFor();
  });

  it('shows the word in which a weighted grammar stops building feet, and compares it with its target pattern', async () => {
    const weights = { FtBin: 99, FootNonFin: 99, MainLeft: 99, Parse: 4.5, AllFeetLeft: 1 };
    const id = await createRunAndGetId({
      languages: ['heinz:pintupi'],
      learners: [{ name: 'by-hand', settings: { weights } }],
    });
    const page = await ictus.openScreen(`#/run/${id}`);
    await page.getByText('The shortest word on which they differ has 12 syllables.').waitFor();
    await page.getByText('It is an attested pattern in short words only.').waitFor();
    await getRegion(page, 'Automaton').getByText('[(L1 L) (L2 L) (L2 L) (L2 L) (L2 L) L L]').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await ictus.openScreen(`#/compare/${id}/target`);
    await page.getByRole('tab', { name: 'As automata' }).click();
    await getRegion(page, 'Acceptor Target').waitFor();
    const separatingWordButton = await getRegion(page, 'Shortest separating words')
      .getByRole('button', { name: /^\[/ })
      .first();
    expect((await separatingWordButton.innerText()).split(' ')).toHaveLength(12);
  });
});

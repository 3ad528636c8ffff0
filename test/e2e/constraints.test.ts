import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Constraints screen', (ictus) => {
  const getButton = (page, name) => page.getByRole('button', { name, exact: true });
  const selectTab = (page, name) => page.getByRole('tab', { name }).click();
  const findSavedSet = async (name) =>
    (await ictus.callOperation('listConstraintSets')).find((set) => set.name === name);

  it('counts violations as a definition is typed, and shows the position of a syntax error', async () => {
    const page = await ictus.openScreen('#/constraints');
    await getButton(page, 'New constraint').click();
    await page.getByLabel('Definition of New1').fill('X1 ... Q');
    await pollValue(() => page.getByRole('alert').innerText()).toMatch(/at character 8:\s+X1 \.\.\. Q\n {9}\^/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await getButton(page, 'Save as my-ts').click();
    await page.getByText('New1: Expected a syllable').waitFor();
    expect(await findSavedSet('my-ts')).toBeUndefined();

    await page.getByLabel('Definition of New1').fill('X1 ... X2');
    await page.getByLabel('Another candidate').fill('(L1)(L2)(L2)(H2)');
    await page.keyboard.press('Enter');
    const lastRow = page.getByRole('region', { name: 'Violations' }).getByRole('row').last();
    await pollValue(() => lastRow.innerText()).toMatch(/\(H2\)\][\s∗]+3/);
  });

  it('preserves edits across screens, saves them, and undoes a deletion', async () => {
    const page = await ictus.openScreen('#/constraints');
    await selectTab(page, 'Library');
    await page.getByLabel('Search the library').fill('clash prince');
    await page.getByRole('checkbox', { name: 'Clash', exact: true }).check();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByRole('link', { name: 'Runs' }).click();
    await page.getByRole('heading', { name: 'Runs', level: 1 }).waitFor();
    await page.getByRole('link', { name: 'Constraints' }).click();
    await selectTab(page, 'Editor');
    await page.getByLabel('Name of your copy').fill('world');
    await getButton(page, 'Save as world').click();
    await pollValue(() => page.getByLabel('Name of your copy').getAttribute('aria-invalid')).toBe('true');
    await page.getByLabel('Name of your copy').fill('rhythm');
    await getButton(page, 'Save as rhythm').click();
    await pollValue(() => page.getByLabel('Constraint set').inputValue()).toBe('rhythm');
    expect((await findSavedSet('rhythm')).constraints.at(-1).name).toBe('Clash');

    await getButton(page, 'Remove WSP').click();
    await getButton(page, 'Save').click();
    await pollValue(async () => (await findSavedSet('rhythm')).constraints.length).toBe(12);
    await pollValue(() => getButton(page, 'Save').isDisabled()).toBe(true);
    await getButton(page, 'Delete').click();
    await page.getByText('Deleted “rhythm”').waitFor();
    expect(await findSavedSet('rhythm')).toBeUndefined();
    await getButton(page, 'Undo').last().click();
    await pollValue(() => page.getByLabel('Constraint set').inputValue()).toBe('rhythm');
  });

  it('keeps an unsaved constraint through a reload, and does not confuse it with the library’s of the same name', async () => {
    const page = await ictus.openScreen('#/constraints');
    await getButton(page, 'New constraint').dblclick();
    await page.getByLabel('Definition of New1').fill('X1 ... X2');
    await page.getByLabel('Name of constraint 13').fill('Trochee');
    await page.reload();
    expect(await page.getByLabel('Definition of Trochee').inputValue()).toBe('X1 ... X2');
    expect(await page.getByLabel(/^Definition of/).count()).toBe(13);
    expect(await page.getByLabel('Description', { exact: true }).inputValue()).toBe('An edited copy of ts');
    await selectTab(page, 'Library');
    const checkbox = page.getByRole('checkbox', { name: 'Trochee', exact: true });
    expect([await checkbox.isChecked(), await checkbox.isDisabled()]).toEqual([false, true]);
  });

  it('undoes the removal of a constraint after a save', async () => {
    const page = await ictus.openScreen('#/constraints');
    await getButton(page, 'Remove WSP').click();
    await getButton(page, 'Save as my-ts').click();
    await pollValue(() => page.getByLabel('Constraint set').inputValue()).toBe('my-ts');
    await getButton(page, 'Undo').click();
    await page.getByLabel('Definition of WSP').waitFor();
    await getButton(page, 'Save').click();
    await pollValue(async () => (await findSavedSet('my-ts')).constraints.length).toBe(12);
  });

  it('dismisses an error when the screen changes', async () => {
    const page = await ictus.openScreen('#/constraints');
    await getButton(page, 'New constraint').click();
    await getButton(page, 'Export').click();
    await getButton(page, 'Dismiss').waitFor();
    await page.getByRole('link', { name: 'Runs' }).click();
    await getButton(page, 'Dismiss').waitFor({ state: 'detached' });
  });

  it('opens a file, escapes its markup, and exports it', async () => {
    const page = await ictus.openScreen('#/constraints');
    const buffer = Buffer.from('candidates;grid\nClash\n<b>Mine</b>;L2\n');
    await page.getByLabel('Constraint file').setInputFiles({ name: 'mine.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Definition of <b>Mine</b>').click();
    expect(await page.getByRole('region', { name: 'Violations' }).textContent()).toContain('<b>Mine</b>');
    expect((await ictus.downloadFile(getButton(page, 'Export'))).text).toMatch(
      /candidates,grid,\nClash,X' X'.*\n<b>Mine<\/b>,L2/,
    );
  });

  it('adds a suggested constraint that makes Latin representable, and finds the smallest set', async () => {
    const page = await ictus.openScreen('#/constraints');
    await selectTab(page, 'Search');
    await page.getByLabel('Languages', { exact: true }).fill('ts:999');
    await getButton(page, 'Test the set').click();
    await pollValue(() => page.getByLabel('Languages', { exact: true }).getAttribute('aria-invalid')).toBe('true');
    await page.getByLabel('Languages', { exact: true }).fill('st2:178 code:1L');
    await getButton(page, 'Test the set').click();
    const getCoverageText = () => page.getByRole('region', { name: 'Coverage' }).innerText();
    await pollValue(getCoverageText).toMatch(/Expressed\s+1 of 2/);
    const outdatedNotice = page.getByText('has changed since this test');
    await selectTab(page, 'Editor');
    await getButton(page, 'Remove WSP').click();
    await selectTab(page, 'Search');
    await outdatedNotice.waitFor();
    await getButton(page, 'Undo').click();
    await outdatedNotice.waitFor({ state: 'detached' });
    await page.getByRole('button', { name: /^Add Trochee/ }).click();
    await pollValue(getCoverageText).toMatch(/Expressed\s+2 of 2/);

    await page.getByRole('link', { name: 'st2:178' }).click();
    await page.waitForURL(/#\/languages/);
    await page.goBack();
    await pollValue(getCoverageText).toMatch(/Expressed\s+2 of 2/);

    await page.getByLabel('Languages', { exact: true }).fill('code:1L');
    await outdatedNotice.waitFor();
    await getButton(page, 'Find the smallest set').click();
    await page.getByText('No smaller set').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    const constraintCount = await page.getByRole('list', { name: 'Constraints found' }).getByRole('listitem').count();
    await getButton(page, 'Open in the editor').click();
    await pollValue(() => page.getByLabel(/^Definition of/).count()).toBe(constraintCount);
  });

  it('links to the default set if the requested set is not in the archive', async () => {
    const page = await ictus.openScreen('#/constraints/gone');
    await page.getByRole('link', { name: 'Open the default set' }).click();
    await pollValue(() => page.getByLabel('Constraint set').inputValue()).toBe('ts');
  });
});

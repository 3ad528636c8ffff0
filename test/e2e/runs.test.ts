import { beforeAll, expect, it } from 'vitest';
import { abbreviateId } from '../../src-main/text/format-text.ts';
import { describeWindow, pollValue } from './support/window.ts';

const getRunRows = (page) => page.getByRole('grid').locator('tbody').getByRole('row');
const getDisplayedIds = (page) => getRunRows(page).getByRole('link').allInnerTexts();
const getTotalRowCount = async (page) => Number(await page.getByRole('grid').getAttribute('aria-rowcount')) - 1;

describeWindow('The Runs screen', (ictus) => {
  const listShortIds = async (query) =>
    (await ictus.callOperation('listRuns', query)).rows.map(({ id }) => abbreviateId(id));
  const countRuns = async (filter = {}) => (await ictus.callOperation('listRuns', { filter })).total;

  beforeAll(async () => {
    const learners = [{ name: 'maxent', settings: { init: 'random' } }];
    await ictus.callOperation('runExperiment', {
      languages: ['ts:51-53'],
      learners,
      runs: 200,
      seed: 1,
      title: 'Restarts',
    });
    await ictus.callOperation('runExperiment', {
      languages: ['heinz:26', 'heinz:30'],
      learners: [{ name: 'forward' }],
    });
  });

  it('renders only the visible rows, reaches the last by keyboard, and restores it on back navigation', async () => {
    const page = await ictus.openScreen('#/runs');
    await pollValue(() => getTotalRowCount(page)).toBe(602);
    expect(await getRunRows(page).count()).toBeLessThan(50);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    const [oldestId] = await listShortIds({ limit: 1 });
    await page.getByRole('grid').press('End');
    await pollValue(() => getDisplayedIds(page)).toContain(oldestId);
    await page.keyboard.press('Enter');
    await page.waitForURL(new RegExp(`#/run/${oldestId}`));
    await page.goBack();
    await pollValue(() => getDisplayedIds(page)).toContain(oldestId);
  });

  it('filters, searches and sorts as the archive does, and stores the filter in the URL', async () => {
    const page = await ictus.openScreen('#/runs');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ts:52');
    await page.getByRole('radio', { name: 'Failed' }).check();
    await page.getByRole('button', { name: 'Loss' }).click();
    await page.getByRole('button', { name: 'Loss' }).click();
    const filter = { language: 'ts:52', success: false };
    const highestLossIds = await listShortIds({ filter, sort: 'loss', descending: true, limit: 10 });
    await pollValue(async () => (await getDisplayedIds(page)).slice(0, 10)).toEqual(highestLossIds);
    await page.reload();
    await pollValue(() => getTotalRowCount(page)).toBe(await countRuns(filter));

    await page.getByRole('searchbox').fill('anguthimri');
    await page.getByRole('button', { name: 'Clear the filters' }).click();
    await page.getByRole('searchbox').fill('anguthimri');
    await pollValue(() => getTotalRowCount(page)).toBe(1);
  });

  it('stars, tags and annotates, and escapes markup', async () => {
    const page = await ictus.openScreen('#/runs');
    await getRunRows(page).nth(2).getByRole('checkbox').click();
    await page.getByLabel('Note').pressSequentially('<b>stuck</b> on trochees');
    await getRunRows(page)
      .nth(4)
      .getByText('maxent')
      .click({ modifiers: ['Shift'] });
    await page.getByText('3 selected').waitFor();
    await page.getByLabel('Add a tag').fill('<i>talk');
    await page.keyboard.press('Enter');
    await page.getByRole('group', { name: 'Selection' }).getByRole('button', { name: 'Star' }).click();
    await pollValue(() => countRuns({ tag: '<i>talk', starred: true })).toBe(3);
    await pollValue(() => getRunRows(page).nth(2).innerText()).toMatch(/<i>talk\s+<b>stuck<\/b> on trochees/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByRole('button', { name: 'Remove <i>talk' }).click();
    await page.getByRole('search').getByRole('button', { name: 'Starred' }).click();
    await pollValue(() => getTotalRowCount(page)).toBe(3);
    expect(await countRuns({ tag: '<i>talk' })).toBe(0);
  });

  it('deletes exactly the runs that match the filter, and undoes that by button or keyboard', async () => {
    const page = await ictus.openScreen('#/runs?language=ts:51');
    await page.getByLabel('Select all').check();
    await page.getByRole('button', { name: 'Delete' }).dblclick();
    await page.getByText('No run matches').waitFor();
    expect(await page.getByRole('button', { name: /^(Undo|Dismiss)$/ }).count()).toBe(2);
    expect(await countRuns()).toBe(402);
    await page.getByRole('button', { name: 'Undo' }).click();
    await pollValue(() => getTotalRowCount(page)).toBe(200);

    await getRunRows(page).first().getByText('maxent').click();
    await page.keyboard.press('Delete');
    await pollValue(() => getTotalRowCount(page)).toBe(199);
    await page.keyboard.press('ControlOrMeta+z');
    await pollValue(() => getTotalRowCount(page)).toBe(200);
  });

  it('excludes one run from Select all, and clears the selection when the filter changes', async () => {
    const page = await ictus.openScreen('#/runs?language=ts:51');
    await page.getByLabel('Select all').check();
    await page.getByText('200 selected').waitFor();
    await getRunRows(page).first().getByRole('checkbox').click();
    await page.getByText('199 selected').waitFor();
    const checkedStates = [0, 1].map((rowIndex) => getRunRows(page).nth(rowIndex).getByRole('checkbox').isChecked());
    expect(await Promise.all(checkedStates)).toEqual([false, true]);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ts:52');
    await page.getByText('Select a run to tag').waitFor();
  });

  it('groups by experiment, and links a cell of the heat map to its runs', async () => {
    const page = await ictus.openScreen('#/runs?view=experiments');
    await page.getByRole('button', { name: 'Restarts' }).click();
    await pollValue(() => getTotalRowCount(page)).toBe(600);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByRole('radio', { name: 'Heat map' }).check();
    const successCount = await countRuns({ language: 'ts:52', success: true });
    const cell = page.getByTitle(`ts:52, maxent (init random): ${successCount} of 200 runs succeeded`);
    await cell.waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    const { text } = await ictus.downloadFile(page.getByRole('button', { name: 'Save success as CSV' }));
    expect(text).toContain(`ts:52,maxent (init random),200,${successCount}`);
    await cell.click();
    await pollValue(() => getTotalRowCount(page)).toBe(200);
  });

  it('keeps the selection and the order through Back and a reload', async () => {
    const page = await ictus.openScreen('#/runs?language=ts:51');
    await page.getByRole('button', { name: 'Loss' }).click();
    const [id] = await listShortIds({ filter: { language: 'ts:51' }, sort: 'loss', limit: 1 });
    await getRunRows(page).filter({ hasText: id }).getByRole('checkbox').click();
    await page.getByRole('link', { name: 'Open' }).click();
    await page.getByRole('region', { name: 'Notes' }).waitFor();
    await page.goBack();
    await page.reload();
    await pollValue(() => getRunRows(page).first().innerText()).toContain(id);
    expect(await getRunRows(page).first().getAttribute('aria-selected')).toBe('true');
  });

  it('keeps a note through a filter that stops matching, a failed save, a reload and an edit elsewhere', async () => {
    const filter = { language: 'heinz:26' };
    const loadNote = async () => (await ictus.callOperation('listRuns', { filter })).rows[0].note;
    await ictus.callOperation('annotateRuns', { filter, note: 'Élan' });
    const page = await ictus.openScreen('#/runs?search=elan');
    const editor = page.getByRole('textbox', { name: 'Note' });
    await getRunRows(page).getByRole('checkbox').click();
    await pollValue(() => editor.inputValue()).toBe('Élan');
    await editor.fill('vig');
    await page.getByText('1 hidden by the filter').waitFor();
    await page.keyboard.type('our');
    await pollValue(loadNote).toBe('vigour');

    await page.evaluate(() => {
      const fetchOriginal = fetch;
      window.fetch = (url, options) =>
        url.endsWith('saveNote') ? Promise.reject(new Error('Offline')) : fetchOriginal(url, options);
    });
    await page.keyboard.type(' kept');
    await page.getByText('Not saved yet').waitFor();
    await page.reload();
    await pollValue(loadNote).toBe('vigour kept');

    await pollValue(() => editor.inputValue()).toBe('vigour kept');
    await ictus.callOperation('annotateRuns', { filter, note: 'from another tab' });
    await editor.pressSequentially('!?');
    await pollValue(loadNote).toMatch(/^(vigour kept!\?|!\?vigour kept)\n\nfrom another tab$/);
    await pollValue(() => editor.inputValue()).toBe(await loadNote());
  });

  it('does not delete a selected run that the filter hides', async () => {
    const page = await ictus.openScreen('#/runs?starred=true');
    await getRunRows(page).first().getByRole('checkbox').click();
    await getRunRows(page).first().getByRole('button', { name: 'Remove the star' }).click();
    await pollValue(() => getTotalRowCount(page)).toBe(2);
    await getRunRows(page).first().getByRole('checkbox').click();
    await page.getByText('1 selected').waitFor();
    await page.getByRole('button', { name: 'Delete' }).click();
    await page
      .getByRole('dialog', { name: 'Move 1 run to the Trash?' })
      .getByRole('button', { name: 'Delete' })
      .click();
    await pollValue(() => countRuns({ trashed: true })).toBe(1);
    await page.getByRole('button', { name: 'Undo' }).click();
    await pollValue(() => countRuns()).toBe(602);
  });

  it('asks before deleting annotated runs, spares later runs, and restores and purges from the Trash', async () => {
    const page = await ictus.openScreen('#/runs');
    await pollValue(() => getTotalRowCount(page)).toBe(602);
    await page.getByLabel('Select all').check();
    await ictus.callOperation('runExperiment', { languages: ['ts:2'] });
    await pollValue(() => getTotalRowCount(page)).toBe(603);
    expect(await getRunRows(page).first().getByRole('checkbox').isChecked()).toBe(false);
    const annotatedCount = await countRuns({ annotated: true });
    await page.getByRole('grid').press('Backspace');
    await page.getByRole('dialog', { name: 'Move 602 runs to the Trash?' }).waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await page.getByRole('button', { name: `Delete only the other ${602 - annotatedCount}` }).click();
    await pollValue(() => getTotalRowCount(page)).toBe(annotatedCount + 1);

    await ictus.openScreen('#/runs?view=trash');
    await pollValue(() => getTotalRowCount(page)).toBe(602 - annotatedCount);
    await page.getByLabel('Select all').check();
    await page.getByRole('button', { name: 'Restore' }).click();
    await page.getByText('The Trash is empty').waitFor();
    await ictus.callOperation('deleteRuns', { filter: { language: 'ts:2' } });
    await page.getByRole('button', { name: 'Empty the Trash' }).click();
    await page.getByRole('dialog', { name: 'Purge 1 run for good?' }).getByRole('button', { name: 'Purge' }).click();
    await page.getByText('Purged 1 run.').waitFor();
    expect([await countRuns(), await countRuns({ trashed: true })]).toEqual([602, 0]);
  });

  it('shows runs that another client adds', async () => {
    const page = await ictus.openScreen('#/runs');
    await pollValue(() => getTotalRowCount(page)).toBe(602);
    await ictus.callOperation('runExperiment', { languages: ['ts:1'] });
    await pollValue(() => getTotalRowCount(page)).toBe(603);
  });

  it('gives each set of frequencies its own row of the heat map, which links to exactly its runs', async () => {
    for (const runs of [1, 2, 3])
      await ictus.callOperation('runExperiment', { languages: ['ts:1'], frequencies: { LL: runs + 1 }, runs });
    const page = await ictus.openScreen('#/runs?view=map&language=ts:1');
    const cells = page.getByTitle(/^ts:1, .* succeeded$/);
    await pollValue(() => cells.count()).toBe(4);
    await cells.last().click();
    await pollValue(() => getTotalRowCount(page)).toBe(3);
  });
});

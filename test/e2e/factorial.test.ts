import { expect, it } from 'vitest';
import { findClippedElements } from './support/clipping.ts';
import { getRegion, readTableCells } from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The factorial typology screen', (ictus) => {
  async function checkLayout(page) {
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    expect(await findClippedElements(page, 900)).toEqual([]);
  }

  it('enumerates from the empty screen, and keeps its page and filters after Back and a reload', async () => {
    const page = await ictus.openScreen('#/factorial');
    await page.getByRole('button', { name: 'Enumerate ts in OT' }).click();
    await page.getByText('2,830 overt languages and 4,013 full languages').waitFor();
    const table = page.getByRole('table', { name: 'Languages' });
    await table.getByText('42,202,080').waitFor();
    await page.getByRole('spinbutton', { name: 'Page' }).fill('99');
    await page.keyboard.press('Enter');
    await table.getByRole('button', { name: 'Language 2,829' }).press('ArrowDown');
    await getRegion(page, 'Language 2,830').getByText('76', { exact: true }).waitFor();
    await checkLayout(page);

    await page.getByRole('link', { name: 'Open in Languages' }).click();
    await page.waitForURL(/languages\/factorial:\w+:2830$/);
    await page.goBack();
    await getRegion(page, 'Language 2,830').waitFor();
    const formMenu = page.getByRole('combobox', { name: /^Form/ });
    const [form] = await formMenu.selectOption({ index: 1 });
    await page.reload();
    await table.waitFor();
    const formCells = (await readTableCells(table)).slice(1).map((cells) => cells[3]);
    expect(formCells.length).toBeGreaterThan(0);
    expect(formCells.filter((text) => !text.includes(form))).toEqual([]);

    await page.getByRole('tab', { name: 'Against the world' }).click();
    await page.getByRole('table', { name: 'Missed' }).waitFor();
    await page.getByRole('tab', { name: 'T-order' }).click();
    await page.getByRole('table', { name: 'Implicational universals' }).locator('tbody tr').first().waitFor();
  });

  it('shows an error beside its field, and offers a sample past the limit', async () => {
    const page = await ictus.openScreen('#/factorial/new');
    await page.getByLabel('Word shapes').fill('nonsense');
    await page.getByLabel('Limit of search steps').fill('5');
    await page.getByRole('button', { name: 'Add a fixed ranking' }).click();
    await page.getByRole('button', { name: 'Enumerate' }).click();
    await pollValue(() => page.getByLabel('Word shapes').getAttribute('aria-invalid')).toBe('true');
    await checkLayout(page);
    await page.getByLabel('Word shapes').fill('2-3');
    await page.reload();
    await page.getByRole('button', { name: 'Enumerate' }).dblclick();
    await page.getByText('passed its limit of 5 states').waitFor();
    await page.getByLabel('Grammars to sample').fill('50');
    await page.getByRole('button', { name: 'Sample', exact: true }).click();
    await page.getByText('This is a lower bound').waitFor();
    await page.getByText('Fixed: ').waitFor();
  });

  it('lists what a constraint adds, and plots learnability', async () => {
    const full = await ictus.callOperation('runFactorialTypology', { shapes: '2-2' });
    const reduced = await ictus.callOperation('runFactorialTypology', { shapes: '2-2', without: ['WSP'] });
    const page = await ictus.openScreen(`#/factorial/${reduced.id}`);
    await page.getByRole('tab', { name: 'Side by side' }).click();
    const gainedCount = full.counts.languageCount - reduced.counts.languageCount;
    await page.getByRole('radio', { name: `Gained: ${gainedCount}` }).waitFor();
    await pollValue(() => page.getByRole('table', { name: 'Languages' }).locator('tbody tr').count()).toBe(gainedCount);

    await page.getByRole('tab', { name: 'Classes' }).click();
    await page.getByRole('button', { name: /^Classify \d+ languages/ }).click();
    await page.getByText(`Classified: all ${reduced.counts.languageCount} languages.`).waitFor();
    await checkLayout(page);
    await page.getByRole('tab', { name: 'Languages' }).click();
    await page.getByRole('combobox', { name: 'SP: strictly piecewise' }).selectOption('Yes');
    await page.getByText('No language matches.').waitFor();

    await page.getByRole('tab', { name: 'Learnability' }).click();
    await page.getByRole('button', { name: /^Learn \d+ languages/ }).click();
    await pollValue(() =>
      getRegion(page, 'Learnability under maxent (without WSP)').locator('[role=img] circle').count(),
    ).toBe(reduced.counts.languageCount);
    await checkLayout(page);
  });

  it('shows a search in the sidebar, restarts it from its address, and empties the Trash', async () => {
    const { id } = await ictus.callOperation('runFactorialTypology', { model: 'hg', limit: 1 });
    ictus.appContext.archive.executeStatement(
      "UPDATE typologies SET status = 'interrupted', request = json_remove(request, '$.limit') WHERE id = ?",
      id,
    );
    const page = await ictus.openScreen(`#/factorial/${id}`);
    await page.getByRole('button', { name: 'Restart' }).click();
    await page.getByRole('progressbar', { name: 'Progress of ts in HG' }).waitFor();
    await page.getByRole('button', { name: 'Move to the Trash' }).click();
    await page.getByRole('table', { name: 'Trash' }).getByRole('link', { name: 'ts in HG' }).click();
    await page.getByText('This typology is in the Trash').waitFor();
    await page.goBack();
    await page.getByRole('button', { name: 'Empty the Trash' }).click();
    await page.getByRole('button', { name: 'Purge' }).click();
    await page.getByText('Purged 1 typology.').waitFor();
    expect(await ictus.callOperation('listFactorialTypologies', { trashed: true })).toEqual([]);
  });
});

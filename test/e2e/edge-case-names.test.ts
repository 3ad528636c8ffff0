import { expect, it } from 'vitest';
import { EDGE_CASE_LANGUAGES, LONG_IPA, MARKUP, createArchivedRun } from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

/** Returns the tag and class of each element that needs horizontal scrolling. */
const findOverflowingElements = (page) =>
  page.locator('html, main, main *').evaluateAll((elements) =>
    elements
      .filter((element) => element.matches('html, main') || getComputedStyle(element).overflowX === 'auto')
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .map(({ tagName, className }) => `${tagName} ${className}`),
  );

describeWindow('Lists with edge-case names and sizes', (ictus) => {
  it('show runs with one constraint, 60, long IPA names and markup, each in a row of the same height', async () => {
    for (const registerLanguage of Object.values(EDGE_CASE_LANGUAGES))
      await createArchivedRun(ictus, registerLanguage(ictus), 'maxent', {}, { title: MARKUP });
    const page = await ictus.openScreen('#/runs');
    const rows = page.getByRole('grid').locator('tbody').getByRole('row');
    await pollValue(() =>
      rows.evaluateAll((rowElements) => rowElements.map(({ offsetHeight }) => offsetHeight)),
    ).toEqual([30, 30, 30, 30]);
    expect(await rows.first().innerText()).toContain(MARKUP);
    expect(await findOverflowingElements(page)).toEqual([]);

    await page.getByRole('radio', { name: 'Heat map' }).check();
    await page.getByTitle(`${MARKUP}, maxent: `).waitFor();
    expect(await findOverflowingElements(page)).toEqual([]);
    await page.getByRole('radio', { name: 'By experiment' }).check();
    await page.getByRole('link', { name: 'Report' }).nth(1).click();
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    await page.getByRole('region', { name: 'Results' }).waitFor();
    expect(await findOverflowingElements(page)).toEqual([]);
  });

  it('preserve a long name with markup and reserved URL characters across screens', async () => {
    const name = `<b>50% a/b?c#d+e&${LONG_IPA}`;
    const forms = ['[L1 L]', '[L L1 L]'].map((form) => ({ form, frequency: 1 }));
    await ictus.callOperation('saveForms', { name, forms, examples: { '[L1 L]': [LONG_IPA] } });
    const page = await ictus.openScreen('#/languages');
    await page.getByRole('option', { name }).click();
    await page.getByRole('heading', { name }).waitFor();
    expect(await findOverflowingElements(page)).toEqual([]);

    await page.getByRole('link', { name: 'Run learners' }).click();
    await page.getByText('1 learner on 1 language').waitFor();
    expect(await findOverflowingElements(page)).toEqual([]);
    await page.getByRole('button', { name: 'Start' }).click();
    await page.getByRole('link', { name: 'Browse its runs' }).click();
    await page.getByRole('combobox', { name: 'Language' }).selectOption(name);
    await page.reload();
    await page.getByText('1 run shown').waitFor();
    expect(await findOverflowingElements(page)).toEqual([]);
  });
});

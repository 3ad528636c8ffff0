import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

const getDisplayedForms = (page) => page.getByRole('region', { name: 'Forms' }).getByRole('listitem').allInnerTexts();

describeWindow('The Languages screen', (ictus) => {
  it('finds a pattern by the name of a language, by its code and by its type', async () => {
    const page = await ictus.openScreen('#/languages');
    const [searchBox, options] = [page.getByRole('searchbox'), page.getByRole('listbox').getByRole('option')];
    for (const text of ['pintupi', '12..89/9L', 'unbounded']) {
      const expectedLanguages = await ictus.callOperation('listLanguages', { search: text });
      expect(expectedLanguages.length).toBeGreaterThan(0);
      await searchBox.fill(text);
      await pollValue(() => options.count()).toBe(expectedLanguages.length);
    }
    await searchBox.fill('no such language');
    await page.getByText('No language matches.').waitFor();
  });

  it('supports keyboard navigation, and shows forms, distinctness and past runs', async () => {
    await ictus.callOperation('runExperiment', { languages: ['heinz:75'], learners: [{ name: 'forward-backward' }] });
    const page = await ictus.openScreen('#/languages');
    await page.keyboard.press('/');
    await page.keyboard.type('heinz:75');
    await pollValue(() => page.getByRole('listbox').getByRole('option').count()).toBe(1);
    await page.keyboard.press('ArrowDown');
    await page.getByRole('heading', { name: 'Latin Classical' }).waitFor();
    expect(await getDisplayedForms(page)).toEqual(expect.arrayContaining(['[L H1 L]', '[H1 L L]', '[H1]']));
    expect(await getDisplayedForms(page)).not.toContain('[L1]');
    await page.getByRole('region', { name: 'Automaton' }).getByText('Neighborhood-distinct', { exact: true }).waitFor();
    const classesRegion = page.getByRole('region', { name: 'Subregular classes' });
    await classesRegion.getByText('Strictly local: k = 4', { exact: true }).press('Enter');
    await classesRegion.getByText('*H1 H1').waitFor();
    await page.reload();
    await classesRegion.getByText('*H1 H1').waitFor();
    const pastRunsRegion = page.getByRole('region', { name: 'Past runs' });
    await pollValue(() => pastRunsRegion.innerText()).toMatch(/forward-backward\s+1\s+of\s+1/);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('redraws forms and automaton as a code is typed, and shows the position of a syntax error', async () => {
    const page = await ictus.openScreen('#/languages');
    const codeInput = page.getByRole('textbox', { name: 'Stress code' });
    await codeInput.clear();
    await codeInput.pressSequentially('1L;i2@');
    await pollValue(() => page.getByRole('alert').innerText()).toMatch(/at character 7/);
    await codeInput.pressSequentially('1L');
    await pollValue(() => getDisplayedForms(page)).toContain('[L1 L L2 L L2]');
    await page.getByText('3 states, 3 transitions').first().waitFor();

    await codeInput.fill('1L;i4@1L');
    await page.getByText('Not neighborhood-distinct').waitFor();
    const { name, text } = await ictus.downloadFile(page.getByRole('button', { name: /forms as CSV/ }));
    expect(name).toBe('code-1L;i4@1L-forms.csv');
    expect(text).toContain('[L1 L L L L2],1');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('keeps the search and the typed code after a reload, and shows the name that matched', async () => {
    const page = await ictus.openScreen('#/languages');
    await page.getByRole('textbox', { name: 'Stress code' }).fill('3R');
    await page.getByRole('searchbox').fill('Pintupi');
    await page.getByRole('option', { name: '26 Pintupi · Anguthimri' }).click();
    await page.getByRole('heading', { name: 'Anguthimri' }).waitFor();
    await page.reload();
    await page.getByRole('link', { name: 'Type a stress code' }).click();
    expect(await page.getByRole('textbox', { name: 'Stress code' }).inputValue()).toBe('3R');
    expect(await page.getByRole('searchbox').inputValue()).toBe('Pintupi');
  });

  it("uses a run's version of an edited language throughout, and marks it", async () => {
    const saveAndLearn = async (form, runs) => {
      await ictus.callOperation('saveForms', { name: 'mine', replace: true, forms: [{ form, frequency: 1 }] });
      return ictus.callOperation('runExperiment', { languages: ['mine'], runs });
    };
    const { id } = await saveAndLearn('[L1 L L]', 2);
    await saveAndLearn('[L L L1]', 3);
    const [reference] = (await ictus.callOperation('getExperiment', { id })).pinnedRequest.languages;
    const page = await ictus.openScreen(`#/languages/${reference}`);
    await page.getByText('An earlier or different version').waitFor();
    expect(await getDisplayedForms(page)).toEqual(['[L1 L L]']);
    await pollValue(() => page.getByRole('region', { name: 'Past runs' }).innerText()).toMatch(/maxent\s+2\s+of\s+2/);
    expect(decodeURIComponent(await page.getByRole('link', { name: 'Edit' }).getAttribute('href'))).toContain(
      reference,
    );
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.getByRole('button', { name: 'Export' }).click();
    const { text } = await ictus.downloadFile(page.getByRole('menuitem', { name: /^Praat.*distribution/i }));
    expect(text).toContain('L1 L L');
    await page.getByRole('link', { name: 'Run learners' }).click();
    await page.getByText(`ictus learn ${reference}`).waitFor();
  });

  it("clears a stress code's attestation as soon as another code is typed", async () => {
    const page = await ictus.openScreen('#/languages/code:1L');
    await page.getByText('It is attested').waitFor();
    const screenText = await page.getByRole('textbox', { name: 'Stress code' }).evaluate(async (input) => {
      input.value = '4L';
      input.dispatchEvent(new Event('input', { bubbles: true }));
      // Svelte renders in microtasks, which all run before any response can arrive.
      for (let index = 0; index < 20; index++) await Promise.resolve();
      return input.closest('main').textContent;
    });
    expect(screenText).toContain('fourth');
    expect(screenText).not.toContain('It is attested');
  });

  it('does not offer to edit tableaux', async () => {
    const file = { name: 'tableaux', base64: btoa('\t\t\tA\n\t\t\tA\nrad\trat\t1\t0\n\trad\t0\t1\n') };
    await ictus.callOperation('importLanguage', { file });
    const page = await ictus.openScreen('#/languages/tableaux');
    await page.getByRole('link', { name: 'Run learners' }).waitFor();
    expect(await page.getByRole('link', { name: 'Edit' }).count()).toBe(0);
  });

  it('shows an error if the URL refers to an unknown language', async () => {
    const page = await ictus.openScreen('#/languages/ts:999');
    expect(await page.getByRole('alert').innerText()).toContain('no language "999"');
  });
});

import { expect, it } from 'vitest';
import { readSampleFile, getSamplePath } from '../formats/import-fixtures.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Import screen', (ictus) => {
  const getCountsText = async (page) =>
    (await page.getByRole('list', { name: 'Counts' }).textContent()).replace(/\s+/g, ' ');
  const getButton = (page, name) => page.getByRole('button', { name, exact: true });
  const getLanguageForms = async (name) =>
    (await ictus.callOperation('getLanguage', { name })).forms.map(({ form }) => form).sort();

  async function saveLanguage(page, submitLabel, name) {
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await getButton(page, submitLabel).click();
    await page.waitForURL(/#\/languages\//);
  }

  const dropSampleFile = (page, name, content = readSampleFile(name)) =>
    page.getByRole('main').evaluate(
      (target, [text, fileName]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], fileName));
        target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [content, name],
    );

  it('updates the preview of a word list as its rules change, and imports it with its examples', async () => {
    const page = await ictus.openScreen('#/import');
    await getButton(page, 'Choose a file').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.locator('input[type=file]').setInputFiles(getSamplePath('latin-words.tsv'));
    await page.getByRole('tab', { name: 'Several patterns (2)' }).click();
    await page.getByRole('row', { name: /\[L L1 L\] 4 puella, magister/ }).waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);

    await page.getByLabel('Closed syllables').selectOption('heavy');
    await page.getByLabel('Onsets').selectOption('obstruent-liquid');
    await pollValue(() => getCountsText(page)).toMatch(/40 words ?26 shapes ?26 forms/);
    await page.getByLabel('Find a word').fill('amicus');
    await page.getByRole('row', { name: /amīcus .* a\.ˈmiː\.kus \[L H1 H\]/ }).waitFor();
    await saveLanguage(page, 'Import', 'latin');
    expect((await ictus.callOperation('getLanguage', { name: 'latin' })).examples['[L H1 H]']).toEqual([
      'amīcus',
      'magister',
    ]);
  });

  it('accepts a dropped Praat grammar, and then its data', async () => {
    const page = await ictus.openScreen('#/import');
    await dropSampleFile(page, 'final-devoicing.OTGrammar');
    await page.getByRole('region', { name: 'Files' }).getByText('No candidate has a frequency').waitFor();
    await dropSampleFile(page, 'final-devoicing.PairDistribution');
    await pollValue(() => getCountsText(page)).toContain('3 observed forms');
  });

  it('asks for the role of a column, and keeps the file, the role and the name through a reload', async () => {
    const page = await ictus.openScreen('#/import');
    const buffer = Buffer.from('Input,Output,Frequency,H,A,B\nx,a,7,2,1,0\nx,b,3,3,0,1\n');
    await page.locator('input[type=file]').setInputFiles({ name: 'roles.csv', mimeType: 'text/plain', buffer });
    expect(await page.getByRole('alert').textContent()).toContain('"H" could hold harmonies or violations');
    await page.getByLabel('Role of H', { exact: true }).selectOption('ignored');
    await pollValue(() => getCountsText(page)).toContain('2 constraints');
    await page.getByRole('textbox', { name: 'Name' }).fill('coda');
    await page.reload();
    await pollValue(() => getCountsText(page)).toContain('2 constraints');
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await getButton(page, 'Import').click();
    await page.waitForURL(/#\/languages\/coda/);
    expect((await ictus.callOperation('getLanguage', { name: 'coda' })).description).toContain('H=ignored');
  });

  it('joins a dropped prior to the open tableaux, and a feature chart to the open word list', async () => {
    const page = await ictus.openScreen('#/import');
    await dropSampleFile(page, 'variable-deletion.csv');
    await page.getByRole('table', { name: 'Candidates' }).waitFor();
    await dropSampleFile(page, 'variable-deletion-prior.csv');
    await page.getByRole('table', { name: 'Prior' }).waitFor();
    await saveLanguage(page, 'Import', 'deletion');
    await page.getByRole('navigation').getByRole('link', { name: 'Experiment' }).click();
    await page.getByText(/ictus learn deletion .*--sigma/).waitFor();

    await dropSampleFile(page, 'words.txt', 'p a1 t a0\n');
    await page.getByLabel('Closed syllables').selectOption('heavy');
    await dropSampleFile(page, 'chart.txt', '\tsyllabic\np\t-\nt\t-\na\t+\n');
    await getButton(page, 'Close chart.txt').waitFor();
    expect(await getButton(page, 'Close words.txt').count()).toBe(1);
    expect(await page.getByLabel('Closed syllables').inputValue()).toBe('heavy');
  });

  it('opens a file that is dropped on another screen, even if the grid was shown last', async () => {
    const page = await ictus.openScreen('#/import');
    await page.getByText('By hand', { exact: true }).click();
    await page.getByRole('navigation').getByRole('link', { name: 'Runs' }).click();
    await page.getByRole('heading', { name: 'Runs', level: 1 }).waitFor();
    await dropSampleFile(page, 'final-devoicing.txt');
    await pollValue(() => getCountsText(page)).toContain('3 observed forms');
    await page.goBack();
    await page.getByRole('heading', { name: 'Runs', level: 1 }).waitFor();
  });

  it('accepts pasted cells, reports an ambiguous decimal mark, and escapes markup in names', async () => {
    const page = await ictus.openScreen('#/import');
    await getButton(page, 'Choose a file').evaluate((target, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, '\t\t\t<b>&amp;\t*Coda\r\n=at\ta\t1,250\t1\r\n\tat\t\t\t1\r\n');
    expect(await page.locator('label:has-text("Decimal mark") + *').getByRole('alert').textContent()).toContain(
      'Line 2: "1,250"',
    );
    expect(await getButton(page, 'Import').isDisabled()).toBe(true);
    await page.getByLabel('Decimal mark').selectOption('comma');
    await page.getByRole('row', { name: '=at a 1.25 1' }).waitFor();
    expect((await page.getByRole('columnheader').allTextContents()).slice(-2)).toEqual(['<b>&amp;', '*Coda']);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('reads a Windows code page once it is selected, and lists the skipped words', async () => {
    const page = await ictus.openScreen('#/import');
    const buffer = Buffer.from('cása\npapél\nmesa\n', 'latin1');
    await page.locator('input[type=file]').setInputFiles({ name: 'words.txt', mimeType: 'text/plain', buffer });
    expect(await page.getByRole('alert').textContent()).toContain('words.txt: Line 1: This is not UTF-8 text');
    await page.getByLabel('Encoding').selectOption('windows-1252');
    await page.getByLabel('Import even if many words are left out').check();
    await page.locator('label:has-text("Unmarked words") + p', { hasText: 'Line 3: A word was left out' }).waitFor();
    await page.getByRole('tab', { name: 'Left out (1)' }).click();
    await page.getByRole('row', { name: '3 mesa It has no stress mark.' }).waitFor();
  });

  it('creates a language in the grid editor by mouse and keyboard, and keeps it through a reload', async () => {
    const page = await ictus.openScreen('#/import');
    await page.getByLabel('By hand').check();
    const getSyllableButton = (shape, syllableNumber) =>
      page.getByRole('group', { name: shape }).getByRole('button', { name: `syllable ${syllableNumber}` });
    await getSyllableButton('[L L]', 2).click();
    await getSyllableButton('[L L]', 1).click();
    await page
      .getByRole('region', { name: '2 syllables' })
      .getByRole('button', { name: 'Fill the rest alike' })
      .click();
    await getSyllableButton('[L L L]', 1).click({ modifiers: ['Shift'] });
    await page.getByText('1 form has no primary stress').waitFor();
    for (const key of ['ArrowRight', 'ArrowRight', '1', 'ArrowRight', '1', 'Control+z']) await page.keyboard.press(key);
    await page.getByRole('group', { name: '[L H]' }).getByRole('button', { name: 'Add another pattern' }).click();
    await getSyllableButton('[L H]', 2).last().click();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    await page.reload();
    await saveLanguage(page, 'Save', 'mine');
    expect(await getLanguageForms('mine')).toEqual(['[H1 H]', '[H1 L]', '[L H1]', '[L1 H]', '[L1 L]', '[L2 L L1]']);
  });

  it('edits a stored language in place, and undoes its removal', async () => {
    await ictus.callOperation('saveForms', { name: 'short', forms: [{ form: '[L1 L]', frequency: 7 }] });
    const page = await ictus.openScreen('#/import?edit=short');
    await page.getByRole('group', { name: '[L L]' }).getByRole('button', { name: 'syllable 2' }).click();
    await saveLanguage(page, 'Save', 'short');
    expect((await ictus.callOperation('getLanguage', { name: 'short' })).forms).toEqual([
      { form: '[L L1]', frequency: 7 },
    ]);

    await ictus.openScreen('#/import');
    await getButton(page, 'Remove short').click();
    await page.getByRole('link', { name: 'short' }).waitFor({ state: 'detached' });
    await getButton(page, 'Undo').click();
    await page.getByRole('link', { name: 'short' }).waitFor();
  });
});

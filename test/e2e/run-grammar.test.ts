import { beforeAll, expect, it } from 'vitest';
import { findClippedElements } from './support/clipping.ts';
import { getRegion, readTableCells, createArchivedRun, readSvgTexts } from './support/runs.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Run screen, for weights', (ictus) => {
  let trochaicRun;
  beforeAll(async () => (trochaicRun = await createArchivedRun(ictus, 'ts:52')), 60_000);

  const openRun = () => ictus.openScreen(`#/run/${trochaicRun.id}`);
  const getSummaryText = (page) => getRegion(page, 'Summary').innerText();
  const getWeightInput = (page, name) => page.getByRole('spinbutton', { name, exact: true });
  const getWordRows = (page) => readTableCells(page.getByRole('table', { name: 'Words' }));

  it("shows the paper's (9): the failing words first, and a tableau with observed minus expected violations", async () => {
    const page = await openRun();
    await pollValue(() => getSummaryText(page)).toContain('Trochees, one a word, with the main foot at the right edge');
    expect(Number(await getWeightInput(page, 'AllFeetRight').inputValue())).toBeCloseTo(8.5, 1);
    expect((await getWordRows(page)).slice(1, 4).map((row) => row[2])).toEqual(['*[(L1 L)]', '*[(L1 H)]', '[(H1 L)]']);
    const tableauRows = await readTableCells(page.getByRole('table', { name: 'Tableau of [L L]' }));
    expect(tableauRows[1][0]).toBe('a. ☞ *[(L1 L)]');
    expect([tableauRows[2][0], tableauRows[2].at(-1)]).toEqual(['b. [(L L1)] ✓', '0.02 (0.99)']);
    expect(tableauRows.at(-1)[tableauRows[0].findIndex((heading) => heading.startsWith('Iambic'))]).toBe('+0.98');
    await getRegion(page, 'Verdict').waitFor();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it("reproduces the paper's (7) from typed weights, and saves it as an analysis", async () => {
    const page = await openRun();
    const manualWeights = { FtBin: 15, NonFinal: 10, AllFeetRight: 5, Parse: 1, Iambic: 1 };
    for (const name of trochaicRun.condition.constraints)
      await getWeightInput(page, name).fill(String(manualWeights[name] ?? 0));
    await pollValue(() => getSummaryText(page)).toMatch(/Every winner is right; 60 words are under P = 0\.9/);
    expect(await getRegion(page, 'Words').innerText()).toContain('60 right, but under P = 0.9');
    await page.getByRole('radio', { name: 'HG' }).check();
    await pollValue(() => getSummaryText(page)).toMatch(/^Iambs.*Right on all 62/);
    await page.getByRole('button', { name: 'Save as analysis' }).dblclick();
    await page.getByText('Correct', { exact: true }).waitFor();
    const { rows } = await ictus.callOperation('listRuns', { filter: { learner: 'by-hand' } });
    expect(rows).toMatchObject([{ success: true, condition: { settings: { model: 'hg', weights: manualWeights } } }]);
    expect(page.url()).toContain(rows[0].id);
    await page.getByRole('link', { name: trochaicRun.id.slice(0, 10) }).click();
    await pollValue(() => getSummaryText(page)).toMatch(/^Trochees/);
  });

  it('keeps edited weights through navigation and a reload, and says that Export and Compare omit them', async () => {
    const page = await openRun();
    await getWeightInput(page, 'Iambic').fill('40');
    await page.getByRole('radio', { name: '[H L]', exact: true }).press('ArrowDown');
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByText('These use the archived grammar').waitFor();
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Compare with…' }).click();
    await page.getByText('This is the archived grammar').waitFor();
    await page.goBack();
    await page.reload();
    expect(await getWeightInput(page, 'Iambic').inputValue()).toBe('40.00');
    expect(await getSummaryText(page)).toMatch(/^Iambs/);
    await page.getByRole('table', { name: 'Tableau of [H H]' }).waitFor();
    for (const width of [900, 1100]) expect(await findClippedElements(page, width)).toEqual([]);
  });

  it('stays on another screen if an analysis is saved after the user has left', async () => {
    const page = await openRun();
    const { promise: hasLeft, resolve: onLeft } = Promise.withResolvers();
    await page.exposeFunction('waitUntilLeft', () => hasLeft);
    await page.evaluate(() => {
      const originalFetch = window.fetch;
      window.fetch = async (url, options) => {
        if (url.endsWith('saveAnalysis')) await window.waitUntilLeft();
        return originalFetch(url, options);
      };
    });
    await getWeightInput(page, 'Iambic').fill('41');
    await page.getByRole('button', { name: 'Save as analysis' }).click();
    await page.getByRole('link', { name: 'Compare with…' }).click();
    await getRegion(page, 'Run A').waitFor();
    onLeft();
    await page.getByText('Saved as a hand-made analysis.').waitFor();
    expect(page.url()).toContain('#/compare/');
    await page.getByRole('button', { name: 'Open', exact: true }).click();
    await page.getByRole('link', { name: 'Compare with the original' }).waitFor();
  });

  it('changes the winners during a drag, ignores an invalid weight, and resets', async () => {
    const page = await openRun();
    await getRegion(page, 'Verdict').waitFor();
    const { x, y, width, height } = await page.getByRole('slider', { name: 'Iambic' }).boundingBox();
    await page.mouse.move(x + width / 8, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width - 2, y + height / 2, { steps: 3 });
    await pollValue(() => getSummaryText(page)).toMatch(/^Iambs/);
    await page.mouse.up();
    expect(await getRegion(page, 'Words').innerText()).toContain('62 with a new winner');
    await getWeightInput(page, 'Iambic').fill('1e30');
    expect(await getWeightInput(page, 'Iambic').getAttribute('aria-invalid')).toBe('true');
    await page.getByRole('button', { name: 'Reset' }).click();
    await pollValue(() => getSummaryText(page)).toMatch(/^Trochees/);
  });

  it('updates the weights as the trajectory is replayed', async () => {
    const page = await openRun();
    await page.getByRole('slider', { name: 'Replay' }).press('Home');
    await pollValue(() => getWeightInput(page, 'NonFinal').inputValue()).toBe('1.00');
    await page.getByRole('slider', { name: 'Replay' }).press('End');
    await pollValue(() => page.getByRole('button', { name: 'Reset' }).isDisabled()).toBe(true);
  });

  it('shows the tableau of a word chosen by keyboard, or of any shape typed', async () => {
    const page = await openRun();
    await page.getByRole('radio', { name: '[L L]', exact: true }).press('ArrowDown');
    await page.getByRole('table', { name: 'Tableau of [L H]' }).waitFor();
    const shapeInput = page.getByRole('textbox', { name: 'Try any word shape' });
    const getStatusText = () => getRegion(page, 'Words').getByRole('status').innerText();
    await shapeInput.fill('lhllhllhllhl');
    await pollValue(getStatusText).toContain('[L H L L H L L H L L (H1 L)]');
    await page.getByRole('table', { name: 'Tableau of [L H L L H L L H L L H L]' }).waitFor();
    await shapeInput.fill('LX');
    await pollValue(getStatusText).toContain('Expected a syllable');
    await shapeInput.fill('L'.repeat(31));
    await pollValue(getStatusText).toContain('The maximum is 30');
  });

  it('saves its figures in light colors under the dark theme, and its tables as CSV', async () => {
    const page = await openRun();
    await page.emulateMedia({ colorScheme: 'dark' });
    const downloadFile = (name) => ictus.downloadFile(page.getByRole('button', { name }));
    const tableauSvg = await downloadFile(/Save Tableau.* as SVG/);
    expect(await readSvgTexts(page, tableauSvg.text)).toEqual(expect.arrayContaining(['Harmony', '+0.98', '☞']));
    expect(tableauSvg.text).toContain('fill="rgb(28, 29, 33)"');
    expect(await readSvgTexts(page, (await downloadFile('Save Trajectory as SVG')).text)).toEqual(
      expect.arrayContaining(['Iteration', 'NonFinal']),
    );
    expect(await readSvgTexts(page, (await downloadFile('Save Weights as SVG')).text)).toContain('8.50');
    const { name, bytes } = await downloadFile('Save Learning curve as PNG');
    expect([name, bytes.toString('latin1', 1, 4)]).toEqual(['Learning-curve.png', 'PNG']);
    expect(bytes.readUInt32BE(16)).toBeGreaterThan(1200);
    expect((await downloadFile('Save Words as CSV')).text.trimEnd().split('\n')).toHaveLength(63);
    await page.emulateMedia({ colorScheme: 'light' });
  });

  it('persists a star, a tag, and a note typed immediately before navigation', async () => {
    const page = await openRun();
    await page.getByRole('button', { name: 'Star' }).click();
    await page.getByRole('textbox', { name: 'Add a tag' }).fill('trochaic');
    await page.keyboard.press('Enter');
    await page.getByRole('textbox', { name: 'Note' }).fill('The paper’s (9)');
    await page.getByRole('link', { name: 'Compare with…' }).click();
    await pollValue(async () => (await ictus.callOperation('getRun', { id: trochaicRun.id })).run).toMatchObject({
      starred: true,
      tags: ['trochaic'],
      note: 'The paper’s (9)',
    });
  });
});

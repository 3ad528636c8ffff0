import { expect, it } from 'vitest';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('statistics in the window', (ictus) => {
  let page;
  const getRegion = (name) => page.getByRole('region', { name, exact: true });

  it('show the fit, the plot and a test of each constraint', async () => {
    await ictus.callOperation('runExperiment', { languages: ['ts:52'], seed: 1 });
    const [{ id }] = (await ictus.callOperation('listRuns')).rows;
    page = await ictus.openScreen(`#/run/${id}`);
    await page.getByRole('button', { name: 'Show statistics' }).click();
    await pollValue(() => getRegion('Fit').innerText()).toMatch(/Log likelihood\s+−8\.27\d\d[^]*AIC\s+40\.552/);
    await pollValue(() =>
      getRegion('Constraint tests')
        .getByRole('row', { name: /^Iambic/ })
        .innerText(),
    ).toContain('<0.0001');
    expect(await getRegion('Constraint tests').innerText()).toContain('Trades off with NonFinal');
    const { text } = await ictus.downloadFile(
      page.getByRole('button', { name: 'Save Predicted against observed as CSV' }),
    );
    expect(text).toMatch(/\[L L\],\[L L1\],1,1,0\.02/);
  });

  it('cross-validate the values of σ that are typed, and report an invalid one', async () => {
    const startButton = page.getByRole('button', { name: 'Cross-validate' });
    await page.getByLabel('Values of σ').fill('1, wide');
    await startButton.click();
    await pollValue(() => page.getByRole('alert').innerText()).toContain('Expected comma-separated values of σ');
    expect(await page.getByLabel('Values of σ').getAttribute('aria-invalid')).toBe('true');
    await page.getByLabel('Values of σ').fill('0.1, 3');
    await startButton.click();
    await page.getByText('σ = 3 predicts the held-out data best.').waitFor();
    expect(await getRegion('Scores by σ').getByRole('row').count()).toBe(3);
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
  });

  it('keep the typed settings and the scores through a reload and Back', async () => {
    await page.getByLabel('Folds').fill('4');
    const expectRestoredState = async () => {
      await page.getByText('σ = 3 predicts the held-out data best.').waitFor();
      expect(await page.getByLabel('Values of σ').inputValue()).toBe('0.1, 3');
      expect(await page.getByLabel('Folds').inputValue()).toBe('4');
    };
    await page.reload();
    await expectRestoredState();
    await page.getByRole('link', { name: 'Languages', exact: true }).click();
    await getRegion('Cross-validation').waitFor({ state: 'detached' });
    await page.goBack();
    await expectRestoredState();
  });

  it('offer no CSV of scores after the settings are refused', async () => {
    await page.getByLabel('Folds').fill('100');
    await page.getByRole('button', { name: 'Cross-validate' }).click();
    await pollValue(() => page.getByRole('alert').innerText()).toContain('too few for 100 folds');
    expect(await page.getByRole('button', { name: 'Save Scores by σ as CSV' }).count()).toBe(0);
  });

  it('predict held-out words and a file, report invalid shapes, and keep the result through a reload', async () => {
    await page.getByLabel('Test shapes').fill('9-2');
    await page.getByRole('button', { name: 'Predict', exact: true }).click();
    await getRegion('Predict').getByText('There are no words of 9-2 syllables.').waitFor();
    await page.getByLabel('Test shapes').fill('');
    const file = { name: 'wug.txt', mimeType: 'text/plain', buffer: Buffer.from('[L1 L]\t3\n[H1 L L L L L]\t2\n') };
    await getRegion('Predict').locator('input[type=file]').setInputFiles(file);
    await getRegion('Predictions for wug.txt').waitFor();
    await page.reload();
    await pollValue(() => getRegion('Fit to these data').innerText()).toMatch(/Held out\s+1\s+2\s+−\d/);
  });

  it('compare nested runs, and give bootstrap intervals', async () => {
    const rows = ['\t\t\tA\tB', '\t\t\tA\tB', 'x\tp\t60\t\t', '\tq\t40\t1\t', 'y\tp\t90\t\t', '\tq\t10\t1\t1'];
    const base64 = Buffer.from(rows.join('\n')).toString('base64');
    await ictus.callOperation('importLanguage', { file: { name: 'counts', base64 } });
    for (const without of [['B'], []])
      await ictus.callOperation('runExperiment', { languages: ['counts'], without, seed: 1 });
    const [reduced, full] = (await ictus.callOperation('listRuns', { sort: 'created', descending: false })).rows.slice(
      -2,
    );
    page = await ictus.openScreen(`#/compare/${reduced.id}/${full.id}`);
    await page.getByText(/B adds B\..*χ² = 25\.315 on 1 degree of freedom/).waitFor();
    page = await ictus.openScreen(`#/run/${full.id}`);
    await page.getByRole('button', { name: 'Show statistics' }).click();
    await page.getByLabel('Replicates').fill('100');
    await page.getByRole('button', { name: 'Compute intervals' }).click();
    await pollValue(() => getRegion('Bootstrap intervals').innerText()).toMatch(
      /100 replicates of 200 tokens[^]*B\s+1\.792\s+[01]\.\d+\s+[23]\.\d+/,
    );
  });
});

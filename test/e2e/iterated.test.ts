import { expect, it } from 'vitest';
import { findClippedElements } from './support/clipping.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Iterated learning screen', (ictus) => {
  it('starts chains, draws and saves their results, and opens a step in Compare', async () => {
    const expectUsable = async () => {
      expect(await ictus.findAccessibilityViolations()).toEqual([]);
      expect(await findClippedElements(page, 900)).toEqual([]);
    };
    const page = await ictus.openScreen('#/iterated');
    await page.getByRole('link', { name: 'Choose languages and a learner' }).click();
    for (const language of ['ts:52', 'ts:1']) {
      await page.getByRole('combobox').first().fill(language);
      await page.getByRole('option', { name: language }).first().click();
    }
    await page.getByLabel('Chains from each language').fill('0');
    await page.getByRole('alert').getByText('Expected at least 1').waitFor();
    await page.getByLabel('Chains from each language').fill('5');
    await page.getByLabel('Generations').fill('8');
    await page.getByLabel('Seed').fill('1');
    await page.reload();
    await page.getByText('10 chains of 8 generations. The learner has a Gaussian prior with σ = 10.').waitFor();
    await expectUsable();
    await page.getByRole('button', { name: 'Start' }).dblclick();

    await page.getByRole('img', { name: /^Transitions: ts:52 to ts:22.*ts:1 to/ }).waitFor();
    await pollValue(async () => (await ictus.callOperation('listExperiments')).map(({ status }) => status)).toEqual([
      'done',
    ]);
    await expectUsable();
    const saveFigure = (name) => ictus.downloadFile(page.getByRole('button', { name: `Save ${name} as SVG` }));
    expect((await saveFigure('Transitions')).text).toContain('>attested: Alawa</text>');
    expect((await saveFigure('Survival curves')).text).toContain('ts:52');

    await page
      .getByRole('link', { name: /^Chain \d of ts:52/ })
      .first()
      .click();
    await page.getByRole('img', { name: "Each constraint's weight, by generation" }).waitFor();
    await expectUsable();
    await page.getByRole('button', { name: 'Compare generation 2 with its teacher' }).click();
    await page.getByRole('heading', { name: 'Compare', level: 1 }).waitFor();
    await page.getByText('generations 2').first().waitFor();
    await page.goBack();
    await page.getByRole('table', { name: 'Generations 1 to 8' }).waitFor();
  });
});

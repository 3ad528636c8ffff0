import { expect, it } from 'vitest';
import { findClippedElements } from './support/clipping.ts';
import { describeWindow, pollValue } from './support/window.ts';

describeWindow('The Rankings screen', (ictus) => {
  it('draws and saves the entailed rankings, keeps its state, and explains a contradiction', async () => {
    const page = await ictus.openScreen('#/ranking');
    await page.getByRole('link', { name: 'Analyze ts:52' }).click();
    await page.getByRole('img', { name: /^Hasse diagram: .* dominates / }).waitFor();
    await page.getByRole('radio', { name: 'BCD' }).check();
    await page.getByRole('checkbox', { name: 'Parse', exact: true }).check();
    expect(await ictus.findAccessibilityViolations()).toEqual([]);
    expect(await findClippedElements(page, 900)).toEqual([]);
    const saveDiagram = (format) =>
      ictus.downloadFile(page.getByRole('button', { name: `Hasse diagram as ${format}` }));
    expect((await saveDiagram('SVG')).text).toContain('>FtBin</text>');
    expect((await saveDiagram('TikZ')).text).toContain('{FtBin};');

    await page.getByLabel('Without').fill('Iambic, FootNonFin, FtBin, Parse');
    await page.getByRole('button', { name: 'Analyze' }).click();
    await page.getByRole('table', { name: 'Contradiction 1', exact: true }).waitFor();
    await page.goBack();
    await page.reload();
    await pollValue(() => page.getByRole('checkbox', { name: 'Parse', exact: true }).isChecked()).toBe(true);
    expect(await page.getByLabel('Without').inputValue()).toBe('');
  });
});

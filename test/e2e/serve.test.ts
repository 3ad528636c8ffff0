import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { createCliRunner } from '../support/cli-runner.ts';
import { createConditionalDescribe } from '../support/requirements.ts';
import { CHROMIUM_PATH } from './support/shells.ts';
import { pollValue } from './support/window.ts';

createConditionalDescribe(CHROMIUM_PATH, 'Chromium')('the window that "ictus serve" serves', () => {
  it('compares a failure with a success, survives a reload, and saves a file', async () => {
    const [url] = await createCliRunner()
      .startCommand('serve')
      .waitForOutput(/http\S+/);
    const browser = await chromium.launch({ executablePath: CHROMIUM_PATH });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const pageErrors = [];
    page.on('pageerror', (error) => pageErrors.push(error));

    await page.goto(url);
    await page.getByRole('button', { name: 'See a failure beside a success' }).click();
    await page.waitForURL(/#\/compare\/\w+\/[\da-f]+$/);
    await page.reload();
    await pollValue(() => page.getByRole('main').innerText()).toMatch(/trochees, [^]*iambs, /i);

    await page.goto(`${url}#/languages/heinz:91`);
    await page.getByRole('button', { name: 'Export' }).click();
    const download = page.waitForEvent('download');
    await page.getByRole('menuitem', { name: 'TikZ', exact: true }).click();
    expect(readFileSync(await (await download).path(), 'utf8')).toContain('\\begin{tikzpicture}');
    expect(pageErrors).toEqual([]);
  });
});

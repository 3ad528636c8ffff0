import axe from 'axe-core';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { operations } from '../../support/operations.ts';
import { AppContext } from '../../../src-main/service/app-context.ts';
import { createConditionalDescribe } from '../../support/requirements.ts';
import { launchShell } from './shells.ts';

const TIMEOUT_MS = 30_000;

/**
 * Polls `getValue` until the assertion passes or `TIMEOUT_MS` elapses: `await pollValue(() => rows.count()).toBe(3)`.
 */
export const pollValue = (getValue) => expect.poll(getValue, { timeout: TIMEOUT_MS });

/**
 * A `describe` whose tests drive the real window, with the real service and one new archive.
 * Any console error or cross-origin request fails the test.
 */
export function describeWindow(title, defineTests) {
  createConditionalDescribe(launchShell, 'Chromium or Electron')(title, () => {
    const pageErrors = [];
    let shell;
    let visitCount = 0;

    const ictus = {
      /** Calls the operation `name` directly, to set up test data or to check the archive. */
      callOperation: async (name, input = {}) => operations[name](ictus.appContext, input),

      /** Loads the window at `hash`, such as `#/runs`, without drafts, and returns the page. */
      async openScreen(hash = '') {
        // Changing the query string forces a new document to load; changing only the hash would not.
        const url = new URL(shell.address + hash);
        url.searchParams.set('visit', ++visitCount);
        await shell.page.evaluate(() => {
          if (location.protocol === 'about:') return;
          for (const storage of [localStorage, sessionStorage])
            for (const key of Object.keys(storage)) if (key.startsWith('draft:')) storage.removeItem(key);
        });
        await shell.page.goto(url.href);
        await shell.page.getByRole('heading', { level: 1 }).waitFor();
        return shell.page;
      },

      /** Clicks a button that saves a file, and returns the file. */
      async downloadFile(button) {
        const { name, path } = await shell.saveDownload(() => button.click());
        return { name, bytes: readFileSync(path), text: readFileSync(path, 'utf8') };
      },

      readClipboard: (mimeType) => shell.readClipboard(mimeType),

      /** Returns the axe-core violations of the current screen in the dark and light themes. */
      async findAccessibilityViolations() {
        const violationMessages = [];
        await shell.page.evaluate(axe.source);
        // A theme changes only colors, so the other rules run once.
        for (const [colorScheme, runOnly] of [
          ['dark', ['color-contrast', 'link-in-text-block']],
          ['light', undefined],
        ]) {
          await shell.page.emulateMedia({ colorScheme });
          await shell.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
          const options = { preload: false, resultTypes: ['violations'], runOnly };
          const { violations } = await shell.page.evaluate(`axe.run(${JSON.stringify(options)})`);
          violationMessages.push(
            ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`)),
          );
        }
        return violationMessages;
      },
    };

    beforeAll(async () => {
      ictus.temporaryDirectory = mkdtempSync(join(tmpdir(), 'ictus-window-'));
      ictus.appContext = new AppContext(join(ictus.temporaryDirectory, 'archive.sqlite'), 2);
      shell = await launchShell(ictus.appContext, ictus.temporaryDirectory);
      const { page, address } = shell;
      page.setDefaultTimeout(TIMEOUT_MS);
      await page.setViewportSize({ width: 1280, height: 800 });
      page.on('pageerror', (error) => pageErrors.push(error.stack));
      page.on('console', (message) => message.type() === 'error' && pageErrors.push(message.text()));
      page.on('request', (request) => {
        const { protocol, host } = new URL(request.url());
        if (protocol.startsWith('http') && host !== new URL(address).host)
          pageErrors.push(`Unexpected cross-origin request to ${request.url()}`);
      });
    }, 240_000);

    afterEach(() => expect(pageErrors.splice(0)).toEqual([]));

    afterAll(async () => {
      await shell?.close();
      await ictus.appContext.close();
      rmSync(ictus.temporaryDirectory, { recursive: true, force: true });
    });

    defineTests(ictus);
  });
}

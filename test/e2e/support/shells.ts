/** The two shells that show the window. Each provides a page, its base URL, and access to downloads and the clipboard. */
import { chromium } from 'playwright-core';
import { startServer } from '../../../src-main/shells/browser/server.ts';
import { createHandler } from '../../../src-main/shells/handler.ts';
import { findProgram } from '../../support/requirements.ts';
import { ELECTRON_RUNTIME, exitElectron, launchElectron, saveElectronDownload } from './electron.ts';

export const CHROMIUM_PATH = findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');

export async function launchBrowserShell(context) {
  const server = await startServer(createHandler(context));
  const browser = await chromium.launch({ executablePath: CHROMIUM_PATH });
  const page = await browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
  return {
    page,
    address: server.url,
    async saveDownload(startDownload) {
      const [download] = await Promise.all([page.waitForEvent('download'), startDownload()]);
      return { name: download.suggestedFilename(), path: await download.path() };
    },
    readClipboard: (mimeType) =>
      page.evaluate(async (type) => {
        const [item] = await navigator.clipboard.read();
        return item?.types.includes(type) ? (await item.getType(type)).text() : '';
      }, mimeType),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

async function launchDesktopShell(context, homeDirectory) {
  const app = await launchElectron(homeDirectory, [`--archive=${context.archivePath}`]);
  const page = await app.firstWindow();
  await page.waitForURL('ictus://app/');
  return {
    page,
    address: 'ictus://app/',
    saveDownload: (startDownload) => saveElectronDownload(app, homeDirectory, startDownload),
    // The page has no permission to read the clipboard, so the main process pastes it into the page.
    async readClipboard(mimeType) {
      await page.evaluate((type) => {
        addEventListener('paste', (event) => (globalThis.pastedText = event.clipboardData.getData(type)), {
          once: true,
        });
        globalThis.pastedText = undefined;
      }, mimeType);
      await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
      await page.waitForFunction(() => globalThis.pastedText !== undefined);
      return page.evaluate(() => globalThis.pastedText);
    },
    close: () => exitElectron(app),
  };
}

/** Launches Electron if it can run here, and otherwise Chromium. It is undefined if neither can. */
export const launchShell = ELECTRON_RUNTIME ? launchDesktopShell : CHROMIUM_PATH && launchBrowserShell;

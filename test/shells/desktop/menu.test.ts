import { expect, it } from 'vitest';
import { saveElectronDownload } from '../../e2e/support/electron.ts';
import { pollValue } from '../../e2e/support/window.ts';
import { readFileSync } from 'node:fs';
import { createTemporaryDirectory } from '../../support/temporary-directory.ts';
import { describeDesktop, startDesktopApp } from './desktop-app.ts';

describeDesktop('the desktop menu', () => {
  it('opens each screen, names it and the archive in the title, and goes back and forward', async () => {
    const { page, clickMenuItem, getTitle } = await startDesktopApp(createTemporaryDirectory()(), [
      '--archive=thesis $&.sqlite',
    ]);
    const screenLabels = await page.getByRole('navigation', { name: 'Screens' }).getByRole('link').allTextContents();
    const screenByLabel = {
      ...Object.fromEntries(screenLabels.filter((label) => label !== 'Ictus').map((label) => [label, label])),
      'New Experiment': 'Experiment',
      'Import a Language…': 'Import',
    };
    const getCurrentScreen = () =>
      page.getByRole('navigation', { name: 'Screens' }).locator('[aria-current]').textContent();
    expect(screenLabels).toHaveLength(13);
    for (const [label, screen] of Object.entries(screenByLabel)) {
      await clickMenuItem(label);
      await pollValue(getCurrentScreen).toBe(screen);
    }
    await clickMenuItem('Welcome');
    await pollValue(getTitle).toBe('Welcome – thesis $&.sqlite – Ictus');
    await clickMenuItem('Back');
    await pollValue(getTitle).toBe('Import – thesis $&.sqlite – Ictus');
    await clickMenuItem('Forward');
    await pollValue(getTitle).toMatch(/^Welcome/);
  });

  it('edits text, zooms, enters full screen, and opens the developer tools and the About panel', async () => {
    const { app, page, clickMenuItem, evaluateWindow, getDialogMessages } = await startDesktopApp(
      createTemporaryDirectory()(),
    );
    await clickMenuItem('New Experiment');
    const field = page.getByLabel('Seed');
    await field.pressSequentially('42');
    for (const [labels, expectedText] of [
      [['Select All', 'Delete'], ''],
      [['Undo'], '42'],
      [['Redo'], ''],
    ]) {
      for (const label of labels) await clickMenuItem(label);
      await pollValue(() => field.inputValue()).toBe(expectedText);
    }

    const getZoomLevel = () => evaluateWindow((window) => window.webContents.getZoomLevel());
    for (const [label, expectedLevel] of [
      ['Zoom In', 0.5],
      ['Actual Size', 0],
      ['Zoom Out', -0.5],
    ]) {
      await clickMenuItem(label);
      expect(await getZoomLevel()).toBe(expectedLevel);
    }

    // A virtual display has no window manager to grant full screen, and the About panel is a native dialog.
    await app.evaluate(({ app, BrowserWindow }) => {
      const { messages } = globalThis.dialogState;
      BrowserWindow.getAllWindows()[0].setFullScreen = (isFullScreen) => messages.push(`full screen ${isFullScreen}`);
      app.showAboutPanel = () => messages.push('about');
    });
    await clickMenuItem('Toggle Full Screen');
    await clickMenuItem(process.platform === 'linux' ? 'About' : 'About Ictus');
    expect(await getDialogMessages()).toEqual(['full screen true', 'about']);
    await clickMenuItem('Toggle Developer Tools');
    await pollValue(() => evaluateWindow((window) => window.webContents.isDevToolsOpened())).toBe(true);
  });

  it('creates, merges, opens and reveals archives, and neither replaces nor opens another kind of file', async () => {
    const getPath = createTemporaryDirectory();
    const { page, callOperation, clickMenuItem, setDialogResponse, getDialogMessages, getTitle } =
      await startDesktopApp(getPath());
    const chooseFile = async (label, path) => {
      await setDialogResponse({ path });
      await clickMenuItem(label);
    };
    const getLastMessage = async () => (await getDialogMessages()).at(-1);
    await callOperation('runExperiment', { languages: ['ts:1-2'] });
    const defaultPath = (await callOperation('getArchiveSummary')).path;

    const thesisPath = getPath('thesis.sqlite', 'Chapter one. '.repeat(100));
    await chooseFile('Open Archive…', undefined);
    await chooseFile('Open Archive…', thesisPath);
    await pollValue(getLastMessage).toContain('is not an Ictus archive');
    await chooseFile('New Archive…', thesisPath);
    await pollValue(getLastMessage).toContain('already exists');
    expect(readFileSync(thesisPath, 'utf8')).toBe('Chapter one. '.repeat(100));
    expect(await callOperation('getArchiveSummary')).toEqual({ path: defaultPath, runs: 2 });

    await chooseFile('New Archive…', getPath('second.sqlite'));
    await pollValue(getTitle).toBe('Welcome – second.sqlite – Ictus');
    await page.getByRole('link', { name: '0 runs' }).waitFor();
    await chooseFile('Merge Another Archive…', defaultPath);
    await pollValue(getLastMessage).toBe('Added 2 runs.');
    await page.getByRole('link', { name: '2 runs', exact: true }).waitFor();
    await clickMenuItem('Show Archive in Folder');
    expect(await getLastMessage()).toBe(getPath('second.sqlite'));

    await clickMenuItem('Open the Default Archive');
    await pollValue(getTitle).toBe('Welcome – archive.sqlite – Ictus');
    await chooseFile('Open Archive…', getPath('second.sqlite'));
    await pollValue(getTitle).toBe('Welcome – second.sqlite – Ictus');
  });
});

describeDesktop('saving from the desktop app', () => {
  it('writes an export, and reports one that cannot be written', async () => {
    const getPath = createTemporaryDirectory();
    const { app, page, getDialogMessages } = await startDesktopApp(getPath());
    await page.goto('ictus://app/#/languages/heinz:91');
    const exportTikz = async () => {
      await page.getByRole('button', { name: 'Export' }).click();
      await page.getByRole('menuitem', { name: 'TikZ', exact: true }).click();
    };
    const { path } = await saveElectronDownload(app, getPath(), exportTikz);
    expect(readFileSync(path, 'utf8')).toContain('\\begin{tikzpicture}');
    await saveElectronDownload(app, getPath('regular-file', ''), exportTikz);
    await pollValue(getDialogMessages).toEqual([expect.stringContaining('could not be saved')]);
  });
});

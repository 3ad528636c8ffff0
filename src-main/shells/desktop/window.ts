import { BrowserWindow, Menu, nativeTheme } from 'electron';
import { basename } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';

export const SCHEME = 'ictus';
const HOME_URL = `${SCHEME}://app/`;

/** The page's background color in each theme, which prevents a flash before the first paint. */
const BACKGROUND_COLORS = { light: '#f6f6f4', dark: '#141518' };

/** A crashed or hung page must not prevent quitting. */
const PAGE_HOOK_TIMEOUT_MS = 5000;

/** The functions that the page exposes to the main process, as the global `pageHooks`. */
export interface PageHooks {
  readonly reloadAllQueries: () => void;
  readonly waitForPendingWrites: () => Promise<void>;
}

function createWindow(): Electron.BrowserWindow {
  const window = new BrowserWindow({
    name: 'main',
    windowStatePersistence: true,
    title: 'Ictus',
    width: 1280,
    height: 800,
    minWidth: 900,
    minHeight: 560,
    backgroundColor: BACKGROUND_COLORS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, spellcheck: false },
  });
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    if (isEditable || selectionText !== '') Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup();
  });
  // The promise rejects when a later load supersedes this one. Electron logs any other failure.
  window.loadURL(HOME_URL).catch(() => undefined);
  return window;
}

const findWindow = (): Electron.BrowserWindow | undefined => BrowserWindow.getAllWindows().at(0);

/** Focuses the app's only window, creating it if necessary. */
export function showWindow(): Electron.BrowserWindow {
  const window = findWindow() ?? createWindow();
  if (window.isMinimized()) window.restore();
  window.focus();
  return window;
}

/** Keeps the window's title equal to the page's, with the archive's file name before the product name. */
export function synchronizeTitle(window: Electron.BrowserWindow, getArchivePath: () => string): void {
  const updateTitle = (): void => {
    window.setTitle(window.webContents.getTitle().replace(/Ictus$/, () => `${basename(getArchivePath())} – Ictus`));
    window.setRepresentedFilename(getArchivePath());
  };
  window.on('page-title-updated', (event) => {
    event.preventDefault();
    updateTitle();
  });
  // Back and Forward restore a history entry's title without emitting `page-title-updated`.
  window.webContents.on('did-navigate-in-page', updateTitle);
}

export async function callPageHook(name: keyof PageHooks): Promise<void> {
  const result = findWindow()?.webContents.executeJavaScript(`globalThis.pageHooks?.${name}()`);
  await Promise.race([Promise.allSettled([result]), delay(PAGE_HOOK_TIMEOUT_MS, undefined, { ref: false })]);
}

export function showScreen(hash: string): void {
  void showWindow().webContents.executeJavaScript(`location.hash = ${JSON.stringify(hash)}`);
}

export function navigateHistory(offset: number): void {
  const { navigationHistory } = showWindow().webContents;
  if (navigationHistory.canGoToOffset(offset)) navigationHistory.goToOffset(offset);
}

/** Loads the home screen and clears the history, whose URLs refer to runs of the previous archive. */
export async function resetWindow(): Promise<void> {
  const { webContents } = showWindow();
  await webContents.loadURL(HOME_URL);
  webContents.navigationHistory.clear();
}

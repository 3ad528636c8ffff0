/** The desktop app: one window on the service's HTTP handler, which is mounted on a custom URL scheme. */
import { app, Menu, protocol, session, shell } from 'electron';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { VERSION } from '../../execution/version.ts';
import { getDefaultArchivePath } from '../../service/app-context.ts';
import { enqueueAction, mergeChosenArchive, switchArchive } from './archive-actions.ts';
import { ArchiveHost } from './archive-host.ts';
import { addCancellation } from './cancellable.ts';
import { chooseArchive, chooseNewArchive, showError } from './dialogs.ts';
import { hardenContents, hardenSession } from './hardening.ts';
import { handleQuitEvents } from './lifecycle.ts';
import { buildMenuTemplate, type MenuActions } from './menu.ts';
import { navigateHistory, SCHEME, showScreen, showWindow, synchronizeTitle } from './window.ts';

const IS_MAC = process.platform === 'darwin';

/** What a second instance sends to the first before it exits. */
interface LaunchOptions {
  readonly archivePath?: string;
}

const createMenuActions = (host: ArchiveHost): MenuActions => ({
  showScreen,
  navigateHistory,
  createArchive: () => enqueueAction(async () => switchArchive(host, await chooseNewArchive())),
  openArchive: () => enqueueAction(async () => switchArchive(host, await chooseArchive('Open'))),
  openDefaultArchive: () => enqueueAction(() => switchArchive(host, getDefaultArchivePath())),
  mergeArchive: () => enqueueAction(() => mergeChosenArchive(host)),
  revealArchive: () => shell.showItemInFolder(host.context.archivePath),
});

function reportFailedDownload(item: Electron.DownloadItem): void {
  item.once('done', (_event, state) => {
    if (state !== 'interrupted') return;
    void showError(`${item.getSavePath()} could not be saved. Check that its directory is writable and has space.`);
  });
}

async function openFirstWindow(host: ArchiveHost, { archivePath }: LaunchOptions): Promise<void> {
  await app.whenReady();
  hardenSession(session.defaultSession);
  session.defaultSession.on('will-download', (_event, item) => reportFailedDownload(item));
  protocol.handle(
    SCHEME,
    addCancellation((request) => host.handler(request)),
  );
  Menu.setApplicationMenu(Menu.buildFromTemplate(buildMenuTemplate(createMenuActions(host), IS_MAC)));
  await (archivePath === undefined ? host.reopenLastArchive() : host.openArchive(archivePath));
  showWindow();
}

function startApp(launchOptions: LaunchOptions): void {
  const host = new ArchiveHost(join(app.getPath('userData'), 'last-archive.txt'));
  const activateApp = (archivePath?: string): void =>
    enqueueAction(async () => {
      showWindow();
      await switchArchive(host, archivePath);
    });

  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
  app.setAboutPanelOptions({ applicationName: 'Ictus', applicationVersion: VERSION });
  app.on('web-contents-created', (_event, contents) => hardenContents(contents));
  app.on('browser-window-created', (_event, window) => synchronizeTitle(window, () => host.context.archivePath));
  app.on('second-instance', (_event, _argv, _directory, options) =>
    activateApp((options as LaunchOptions).archivePath),
  );
  app.on('activate', () => activateApp());
  app.on('open-file', (event, path) => {
    event.preventDefault();
    activateApp(path);
  });
  handleQuitEvents(host, IS_MAC);
  // Awaiting `app.whenReady()` at the top level of an ES module would deadlock.
  enqueueAction(() => openFirstWindow(host, launchOptions));
}

// The arguments also contain Chromium's switches.
const { values } = parseArgs({ args: process.argv.slice(1), options: { archive: { type: 'string' } }, strict: false });
const launchOptions = typeof values.archive === 'string' ? { archivePath: resolve(values.archive) } : {};
if (app.requestSingleInstanceLock(launchOptions)) startApp(launchOptions);
else app.quit();

/** Closing the window and quitting, without losing an edit or a finished run. */
import { app } from 'electron';
import { enqueueAction, prepareToCloseArchive } from './archive-actions.ts';
import type { ArchiveHost } from './archive-host.ts';
import { callPageHook } from './window.ts';

/** On macOS, closing the window leaves the app and its experiments running. Elsewhere it quits. */
export function handleQuitEvents(host: ArchiveHost, isMac: boolean): void {
  let state: 'running' | 'quitting' | 'closed' = 'running';

  async function quitApp(): Promise<void> {
    if (!(await prepareToCloseArchive(host, 'Quit'))) {
      state = 'running';
      return;
    }
    await host.context.close().finally(() => {
      state = 'closed';
      app.quit();
    });
  }

  app.on('before-quit', (event) => {
    if (state === 'closed') return;
    event.preventDefault();
    if (state === 'quitting') return;
    state = 'quitting';
    enqueueAction(quitApp);
  });

  app.on('browser-window-created', (_event, window) => {
    let areWritesSaved = false;
    window.on('close', (event) => {
      if (state === 'closed' || areWritesSaved) return;
      event.preventDefault();
      if (!isMac) {
        app.quit();
        return;
      }
      void callPageHook('waitForPendingWrites').then(() => {
        areWritesSaved = true;
        if (!window.isDestroyed()) window.close();
      });
    });
  });

  // Any listener of this event disables Electron's default, which is to quit on every platform.
  app.on('window-all-closed', () => {
    if (!isMac) app.quit();
  });
}

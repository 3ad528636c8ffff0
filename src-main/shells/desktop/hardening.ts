import type { Session, WebContents } from 'electron';

/** The page may write to the clipboard, and has no other permission. */
const isPermissionGranted = (permission: string): boolean => permission === 'clipboard-sanitized-write';

export function hardenSession(session: Session): void {
  session.setPermissionCheckHandler((_contents, permission) => isPermissionGranted(permission));
  session.setPermissionRequestHandler((_contents, permission, callback) => callback(isPermissionGranted(permission)));
  session.webRequest.onBeforeRequest({ urls: ['*://*/*', 'ws://*/*', 'wss://*/*'] }, (_details, callback) =>
    callback({ cancel: true }),
  );
  // Chromium downloads a dictionary for each listed language, even while spell checking is disabled.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

/** Denies new windows and all navigation except a reload. A change of the URL's hash is not a navigation. */
export function hardenContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => {
    event.preventDefault();
    if (event.url === contents.getURL()) contents.reload();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}

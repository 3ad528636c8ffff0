import type { MenuItemConstructorOptions as MenuItem } from 'electron';
import { LABELED_SCREENS } from '../../../src-renderer/screens.ts';

export interface MenuActions {
  /** Shows the screen at a hash such as `#/runs`. */
  readonly showScreen: (hash: string) => void;
  readonly navigateHistory: (offset: -1 | 1) => void;
  readonly createArchive: () => void;
  readonly openArchive: () => void;
  readonly openDefaultArchive: () => void;
  readonly mergeArchive: () => void;
  readonly revealArchive: () => void;
}

const SEPARATOR: MenuItem = { type: 'separator' };

export function buildMenuTemplate(actions: MenuActions, isMac: boolean): MenuItem[] {
  const includeOnMac = (...items: MenuItem[]): MenuItem[] => (isMac ? items : []);
  const createLink = (label: string, hash: string, accelerator?: string): MenuItem => ({
    label,
    accelerator,
    click: () => actions.showScreen(hash),
  });
  return [
    ...includeOnMac({ role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        createLink('New Experiment', '#/experiment', 'CmdOrCtrl+N'),
        createLink('Import a Language…', '#/import', 'CmdOrCtrl+I'),
        SEPARATOR,
        { label: 'New Archive…', accelerator: 'CmdOrCtrl+Shift+N', click: actions.createArchive },
        { label: 'Open Archive…', accelerator: 'CmdOrCtrl+O', click: actions.openArchive },
        ...includeOnMac({ role: 'recentDocuments', submenu: [{ role: 'clearRecentDocuments' }] }),
        { label: 'Open the Default Archive', click: actions.openDefaultArchive },
        { label: 'Merge Another Archive…', click: actions.mergeArchive },
        { label: 'Show Archive in Folder', click: actions.revealArchive },
        SEPARATOR,
        { role: isMac ? 'close' : 'quit' },
      ],
    },
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        SEPARATOR,
        { role: 'togglefullscreen' },
      ],
    },
    {
      label: '&Go',
      submenu: [
        { label: 'Back', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: () => actions.navigateHistory(-1) },
        { label: 'Forward', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: () => actions.navigateHistory(1) },
        SEPARATOR,
        ...LABELED_SCREENS.map(({ screen, label, shortcutDigit }) =>
          createLink(label, `#/${screen}`, shortcutDigit === undefined ? undefined : `CmdOrCtrl+${shortcutDigit}`),
        ),
      ],
    },
    ...includeOnMac({ role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [
        createLink('Welcome', '#/home'),
        { role: 'toggleDevTools' },
        ...(isMac ? [] : [{ role: 'about' } as const]),
      ],
    },
  ];
}

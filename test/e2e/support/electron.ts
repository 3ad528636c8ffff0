/** Locates, launches and packs the real Electron app. */
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { _electron, errors } from 'playwright-core';

export const PROJECT_DIRECTORY = join(import.meta.dirname, '../../..');

/** Importing the `electron` package would download its binary, so this repeats its lookup without the download. */
function findElectronRuntime() {
  const packageDirectory = join(PROJECT_DIRECTORY, 'node_modules/electron');
  const pathFile = join(packageDirectory, 'path.txt');
  const directory = process.env.ELECTRON_OVERRIDE_DIST_PATH || join(packageDirectory, 'dist');
  const executablePath = join(directory, existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : 'electron');
  const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  return hasDisplay && existsSync(executablePath) ? { directory, executablePath } : undefined;
}

export const ELECTRON_RUNTIME = findElectronRuntime();

/** Chromium refuses to start as root with its sandbox enabled, and a virtual display has no GPU. */
const TEST_SWITCHES = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

/** The command that starts the checkout's app, or the one at `packagedPath`, with all its state in `homeDirectory`. */
export const buildElectronCommand = (homeDirectory, args = [], packagedPath = undefined) => ({
  executablePath: packagedPath ?? ELECTRON_RUNTIME.executablePath,
  args: [
    ...(packagedPath ? [] : [PROJECT_DIRECTORY]),
    ...TEST_SWITCHES,
    `--user-data-dir=${join(homeDirectory, 'profile')}`,
    ...args,
  ],
  cwd: homeDirectory,
  env: { ...process.env, HOME: homeDirectory, XDG_DATA_HOME: homeDirectory, LOCALAPPDATA: homeDirectory },
});

const LAUNCH_TIMEOUT_MS = 20_000;
const MAX_LAUNCH_ATTEMPTS = 3;

/** Playwright's attachment can hang if it coincides with the window's creation, so a timed-out launch is repeated. */
export async function launchElectron(homeDirectory, args, packagedPath) {
  const options = { ...buildElectronCommand(homeDirectory, args, packagedPath), timeout: LAUNCH_TIMEOUT_MS };
  for (let attempt = 1; ; attempt++) {
    try {
      return await _electron.launch(options);
    } catch (error) {
      if (!(error instanceof errors.TimeoutError) || attempt === MAX_LAUNCH_ATTEMPTS) throw error;
    }
  }
}

/** Ends `app` at once. A normal quit would wait for an answer to its dialog if a failed test left an experiment running. */
export async function exitElectron(app) {
  const closeEvent = app.waitForEvent('close');
  await Promise.allSettled([app.evaluate((electron) => electron.app.exit())]);
  await closeEvent;
}

/** Calls `startDownload`, and answers the native save dialog with `outputDirectory` and the suggested file name. */
export async function saveElectronDownload(app, outputDirectory, startDownload) {
  const savedPath = app.evaluate(
    ({ session }, directory) =>
      new Promise((resolve) =>
        session.defaultSession.once('will-download', (_event, item) => {
          item.setSavePath(`${directory}/${item.getFilename()}`);
          item.once('done', () => resolve(item.getSavePath()));
        }),
      ),
    outputDirectory,
  );
  const [path] = await Promise.all([savedPath, startDownload()]);
  return { name: basename(path), path };
}

/** Packs the built app for Linux into `outputDirectory`, and returns the path of its executable. */
export function packElectronApp(outputDirectory) {
  const options = [
    `-c.electronDist=${ELECTRON_RUNTIME.directory}`,
    `-c.electronVersion=${readFileSync(join(ELECTRON_RUNTIME.directory, 'version'), 'utf8').trim()}`,
    `-c.directories.output=${outputDirectory}`,
  ];
  execFileSync(process.execPath, ['node_modules/electron-builder/cli.js', '--linux', '--x64', '--dir', ...options], {
    cwd: PROJECT_DIRECTORY,
    stdio: 'pipe',
  });
  return join(outputDirectory, 'linux-unpacked/ictus');
}

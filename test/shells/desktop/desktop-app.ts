/** Automates the Electron app. Only the native dialogs and the file manager are stubbed. */
import { createConditionalDescribe } from '../../support/requirements.ts';
import { onTestFinished } from 'vitest';
import { ELECTRON_RUNTIME, launchElectron } from '../../e2e/support/electron.ts';

export const describeDesktop = createConditionalDescribe(ELECTRON_RUNTIME, 'Electron and a display');

export const LONG_RUNNING_EXPERIMENT = {
  languages: ['ts:52'],
  learners: [{ name: 'maxent', settings: { init: 'random' } }],
  runs: 1_000_000,
};

/** Runs in the main process. Dialogs record their messages in `dialogState`, and take their responses from it. */
function stubNativeDialogs({ dialog, shell }) {
  const state = { messages: [], path: undefined, buttonIndex: 0 };
  globalThis.dialogState = state;
  dialog.showOpenDialog = async () => ({ canceled: !state.path, filePaths: [state.path] });
  dialog.showSaveDialog = async () => ({ canceled: !state.path, filePath: state.path });
  dialog.showMessageBox = async (_window, { message }) => {
    state.messages.push(message);
    return { response: state.buttonIndex };
  };
  shell.showItemInFolder = (path) => state.messages.push(path);
}

/** Launches the app with its state in `homeDirectory`. It is killed at the end of the test if it is still running. */
export async function startDesktopApp(homeDirectory, args = [], packagedPath = undefined) {
  const app = await launchElectron(homeDirectory, args, packagedPath);
  const exitEvent = app.waitForEvent('close', { timeout: 0 });
  onTestFinished(() =>
    app
      .evaluate(({ app }) => app.exit())
      .catch(() => undefined)
      .then(() => exitEvent),
  );
  await app.evaluate(stubNativeDialogs);
  const page = await app.firstWindow();
  await page.getByRole('heading', { name: 'Welcome' }).waitFor();
  const evaluateWindow = async (callback) => (await app.browserWindow(page)).evaluate(callback);

  return {
    app,
    page,
    evaluateWindow,
    waitForExit: () => exitEvent,
    getTitle: () => evaluateWindow((window) => window.getTitle()),
    setDialogResponse: (response) =>
      app.evaluate((_, fields) => void Object.assign(globalThis.dialogState, fields), response),
    getDialogMessages: () => app.evaluate(() => globalThis.dialogState.messages),

    /** Calls an operation from the page, through the app's URL scheme. */
    callOperation: (name, input = {}) =>
      page.evaluate(
        async ([url, body]) => (await (await fetch(url, { method: 'POST', body })).json()).value,
        [`/api/${name}`, JSON.stringify(input)],
      ),

    clickMenuItem: (label) =>
      app.evaluate(({ BrowserWindow, Menu }, expectedLabel) => {
        const [window] = BrowserWindow.getAllWindows();
        Menu.getApplicationMenu()
          .items.flatMap(({ submenu }) => submenu.items)
          .find((item) => item.label === expectedLabel)
          .click(undefined, window, window.webContents);
      }, label),

    async quitApp() {
      await app.evaluate(({ app }) => void setImmediate(() => app.quit()));
      await exitEvent;
    },
  };
}

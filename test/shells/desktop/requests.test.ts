import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { createTemporaryDirectory } from '../../support/temporary-directory.ts';
import { describeDesktop, startDesktopApp } from './desktop-app.ts';

describeDesktop('requests in the desktop app', () => {
  it('frees the worker threads of slow operations that the page aborts', async () => {
    const { page, callOperation } = await startDesktopApp(createTemporaryDirectory()());
    await callOperation('runExperiment', { languages: ['ts:52'], constraints: 'library', shapes: '2-8' });
    const [{ id }] = (await callOperation('listRuns')).rows;
    // Each request needs several minutes, and together they occupy both interactive threads.
    const statuses = await page.evaluate(
      async (body) => {
        const abortController = new AbortController();
        const options = { method: 'POST', body, signal: abortController.signal };
        const responses = await Promise.all([1, 2].map(() => fetch('/api/getConstraintTests', options)));
        const results = Promise.allSettled(responses.map((response) => response.json()));
        setTimeout(() => abortController.abort(), 1000);
        return (await results).map(({ status }) => status);
      },
      JSON.stringify({ id, restarts: 1000 }),
    );
    expect(statuses).toEqual(['rejected', 'rejected']);
    const file = { name: 'forms.txt', base64: Buffer.from('[L1 L]\n').toBase64() };
    expect(await callOperation('previewImport', { file, settings: {} })).toMatchObject({ name: 'forms.txt' });
  });

  it('makes no network request from launch to quit', async () => {
    const getPath = createTemporaryDirectory();
    const { page, quitApp } = await startDesktopApp(getPath(), [`--log-net-log=${getPath('net-log.json')}`]);
    await page.getByRole('button', { name: 'See a failure beside a success' }).click();
    await page
      .getByText(/iambs, /i)
      .first()
      .waitFor();
    await page.getByRole('navigation').getByRole('link', { name: 'Experiment' }).click();
    await page.getByLabel('Add a language').pressSequentially('mispeled');
    await quitApp();
    const { constants, events } = JSON.parse(readFileSync(getPath('net-log.json'), 'utf8'));
    const eventTypes = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT'].map(
      (name) => constants.logEventTypes[name],
    );
    expect(eventTypes).not.toContain(undefined);
    expect(events.filter(({ type }) => eventTypes.includes(type))).toEqual([]);
  });

  it('denies the page Node, the network, navigation, new windows and reading the clipboard', async () => {
    const requestedUrls = [];
    const server = createServer((request, response) => response.end(String(requestedUrls.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const serverUrl = `http://127.0.0.1:${server.address().port}/`;

    const { app, page, evaluateWindow } = await startDesktopApp(createTemporaryDirectory()());
    expect(await page.evaluate(() => [typeof process, typeof require])).toEqual(['undefined', 'undefined']);
    await expect(page.evaluate((url) => fetch(url), serverUrl)).rejects.toThrow('Failed to fetch');
    await expect(app.evaluate(({ net }, url) => net.fetch(url), serverUrl)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
    await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow('permission denied');
    expect(await page.evaluate((url) => open(url), serverUrl)).toBeNull();
    const navigationEvent = evaluateWindow(
      ({ webContents }) =>
        new Promise((resolve) => {
          webContents.once('will-navigate', (event) => resolve(event.defaultPrevented));
        }),
    );
    await evaluateWindow(() => undefined);
    await page.evaluate((url) => void (location.href = url), serverUrl);
    expect(await navigationEvent).toBe(true);
    expect(requestedUrls).toEqual([]);
  });
});

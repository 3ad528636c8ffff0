import { request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../src-main/shells/browser/server.ts';
import { createHandler } from '../../src-main/shells/handler.ts';
import { createCliRunner } from '../support/cli-runner.ts';
import { createTemporaryDirectory, createTestContext } from '../support/temporary-directory.ts';

/** Uses node:http because fetch cannot set the Host header. */
const sendRequest = (url, path, { body, ...headers } = {}) =>
  new Promise((resolve, reject) => {
    const options = { path, headers, method: body === undefined ? 'GET' : 'POST' };
    request(url, options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on('error', reject)
      .end(body);
  });

async function startTestServer() {
  const resolveFile = createTemporaryDirectory();
  resolveFile('index.html', '<title>Ictus</title>');
  const { url, close } = await startServer(createHandler(createTestContext(), resolveFile()));
  onTestFinished(close);
  return { url, authorization: `Bearer ${new URL(url).searchParams.get('secret')}` };
}

describe('the loopback server', () => {
  it('accepts an API request only with the secret, a loopback host and a matching origin', async () => {
    const { url, authorization } = await startTestServer();
    const fetchStatus = async (headers) => (await sendRequest(url, '/api/listRuns', { body: '{}', ...headers })).status;
    expect(new URL(url).hostname).toBe('127.0.0.1');
    expect(await fetchStatus({ authorization, origin: new URL(url).origin })).toBe(200);
    expect(await fetchStatus({ authorization, host: 'localhost:9', origin: 'http://localhost:9' })).toBe(200);
    expect(await fetchStatus({})).toBe(401);
    expect(await fetchStatus({ authorization: 'Bearer guess' })).toBe(401);
    expect(await fetchStatus({ authorization, host: 'localhost.example' })).toBe(403);
    expect(await fetchStatus({ authorization, origin: 'http://localhost:9' })).toBe(403);
    expect(await fetchStatus({ authorization, origin: 'null' })).toBe(403);
  });

  it('refuses an oversized request by its declared length, without reading its body', async () => {
    const { url, authorization } = await startTestServer();
    const response = await sendRequest(url, '/api/listRuns', { body: '{}', authorization, 'content-length': 600e6 });
    expect(response).toMatchObject({ status: 413, text: 'A request may have at most 150 MB.' });
  });

  it('serves the page with a content security policy, and no file outside the renderer directory', async () => {
    const { url } = await startTestServer();
    const { text, headers } = await sendRequest(url, '/');
    expect(text).toContain('Ictus');
    expect(headers['content-security-policy']).toContain("default-src 'self'");
    expect((await sendRequest(url, '/%2e%2e/archive.sqlite')).status).toBeGreaterThanOrEqual(400);
  });

  it('returns the message for invalid input, and does not read file paths from requests', async () => {
    const { url, authorization } = await startTestServer();
    const callOperation = async (name, body) =>
      JSON.parse((await sendRequest(url, `/api/${name}`, { authorization, body })).text);
    const path = createTemporaryDirectory()('words.txt', '[L1 L]\n');
    expect((await callOperation('getLanguage', JSON.stringify({ name: path }))).inputError.reason).toContain(
      'There is no language',
    );
    expect((await callOperation('listRuns', '{"limit": -1}')).inputError.reason).toContain('at least 0');
    expect((await callOperation('listRuns', '{')).inputError.reason).toContain('not JSON');
    expect((await sendRequest(url, '/api/constructor', { authorization, body: '{}' })).status).toBe(404);
  });

  it('is the fallback for `ictus` when there is no display', async () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
    const { child, waitForOutput, exitResult } = createCliRunner().startCommand(
      process.platform === 'linux' ? [] : ['serve'],
      { env },
    );
    const [url] = await waitForOutput(/http\S+(?=\n)/);
    expect((await sendRequest(url, '/')).text).toContain('<script');
    const portInUseResult = await createCliRunner().runCommand(`serve --port ${new URL(url).port}`);
    expect([portInUseResult.code, portInUseResult.err]).toEqual([1, expect.stringContaining('error: --port: Port ')]);
    child.kill('SIGINT');
    expect((await exitResult).code).toBe(0);
  });
});

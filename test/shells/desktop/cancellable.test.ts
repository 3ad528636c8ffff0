import { describe, expect, it } from 'vitest';
import { addCancellation } from '../../../src-main/shells/desktop/cancellable.ts';

const sendPost = (handler) =>
  addCancellation(handler)(new Request('ictus://app/api/any', { method: 'POST', body: '1' }));

/** Starts an operation whose headers are sent while it is still running. */
async function startSlowOperation() {
  const { promise, resolve: resolveResponse } = Promise.withResolvers();
  let signal;
  const response = await sendPost((request) => {
    signal = request.signal;
    return promise;
  });
  return { response, signal, resolveResponse };
}

describe('an operation in the desktop app', () => {
  it('keeps its input and its status if it responds immediately', async () => {
    const response = await sendPost(async (request) => new Response(await request.text(), { status: 500 }));
    expect([response.status, await response.text()]).toEqual([500, '1']);
  });

  it('aborts when its response body is cancelled', async () => {
    const { response, signal } = await startSlowOperation();
    expect(signal.aborted).toBe(false);
    await response.body.cancel();
    expect(signal.aborted).toBe(true);
  });

  it.each([
    [Response.json({ value: 2 }), { value: 2 }],
    [new Response('Internal error.', { status: 500 }), { inputError: { reason: 'Internal error.' } }],
  ])('streams a delayed result or error', async (delayedResponse, expected) => {
    const { response, resolveResponse } = await startSlowOperation();
    resolveResponse(delayedResponse);
    expect(await response.json()).toEqual(expected);
  });
});

import { setTimeout as delay } from 'node:timers/promises';
import type { RequestHandler } from '../handler.ts';

/** An operation that responds within this time keeps its own HTTP status. */
const EARLY_RESPONSE_DELAY_MS = 100;

/** Status 200 has already been sent, so an internal error is encoded in the body as an input error is. */
const readResponseBody = async (response: Response): Promise<Uint8Array> =>
  (response.ok ? response : Response.json({ inputError: { reason: await response.text() } })).bytes();

/**
 * When the page aborts a fetch, Electron cancels the response body and does not abort the request's signal. The returned
 * handler therefore sends a slow operation's headers early, and aborts the operation when its body is cancelled.
 */
export const addCancellation =
  (handler: RequestHandler): RequestHandler =>
  async (request) => {
    if (request.method !== 'POST') return handler(request);
    const abortController = new AbortController();
    const signal = AbortSignal.any([request.signal, abortController.signal]);
    const abortableRequest = new Request(request, { signal });
    const pendingResponse = Promise.resolve(handler(abortableRequest));
    const immediateResponse = await Promise.race([pendingResponse, delay(EARLY_RESPONSE_DELAY_MS)]);
    if (immediateResponse) return immediateResponse;
    const body = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const bytes = await readResponseBody(await pendingResponse);
        // This reference also keeps the request alive: a garbage-collected Request stops forwarding aborts.
        if (abortableRequest.signal.aborted) return;
        controller.enqueue(bytes);
        controller.close();
      },
      cancel: () => abortController.abort(),
    });
    return new Response(body, { headers: { 'Content-Type': 'application/json' } });
  };

/** Serves the renderer and the API on the loopback interface, for a browser. */
import { createAdaptorServer } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { timingSafeEqual } from 'hono/utils/buffer';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, getErrorMessage } from '../../text/input-error.ts';
import type { RequestHandler } from '../handler.ts';

/** Accepts any port, so that SSH port forwarding works. */
const LOOPBACK_HOST_PATTERN = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Enough for an uploaded file of the maximum size, in base64. */
const MAX_REQUEST_MEGABYTES = 150;

export interface LoopbackServer {
  /** The URL to open, including the secret. */
  readonly url: string;
  readonly close: () => Promise<void>;
}

/** Starts the server. If `port` is 0, the operating system assigns a free port. */
export async function startServer(handler: RequestHandler, port = 0): Promise<LoopbackServer> {
  const secret = randomBytes(18).toString('base64url');
  const app = new Hono()
    .use(async (context, next) => {
      // Checking Host and Origin prevents DNS rebinding and cross-site requests.
      const { host = '', origin = `http://${host}` } = context.req.header() as Partial<Record<string, string>>;
      return LOOPBACK_HOST_PATTERN.test(host) && origin === `http://${host}`
        ? next()
        : context.text('The Host or Origin header is not the loopback address of this server.', 403);
    })
    .use('/api/*', async (context, next) =>
      (await timingSafeEqual(context.req.header('authorization') ?? '', `Bearer ${secret}`))
        ? next()
        : context.text('Open the whole address that "ictus serve" printed. Its secret changes at each start.', 401),
    )
    .use(
      bodyLimit({
        maxSize: MAX_REQUEST_MEGABYTES * 1e6,
        onError: (context) => context.text(`A request may have at most ${MAX_REQUEST_MEGABYTES} MB.`, 413),
      }),
    )
    .all('*', (context) => handler(context.req.raw));

  const server = createAdaptorServer({ fetch: app.fetch }) as Server;
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
    throw new InputError(`Port ${port} cannot be used (${getErrorMessage(error)}).`, { setting: 'port', cause: error });
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?secret=${secret}`,
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

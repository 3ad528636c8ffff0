/** The service as a standard Request → Response function, for Electron's protocol handler and the loopback server. */
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { join } from 'node:path';
import { InputError } from '../text/input-error.ts';
import type { Operation } from '../service/operation.ts';
import * as coreOperations from '../service/operations/index.ts';
import { loadOperations } from '../studies/index.ts';
import type { AppContext } from '../service/app-context.ts';

export type RequestHandler = (request: Request) => Response | Promise<Response>;

/** The same relative path is valid in the sources and in the build. */
const RENDERER_DIRECTORY = join(import.meta.dirname, '../../dist/renderer');

const SELF = "'self'";
const NONE = "'none'";

let allOperations: Promise<object> | undefined;

/** The first screen needs only core operations, so the studies are loaded when one of theirs is first called. */
async function findOperation(name: string): Promise<Operation | undefined> {
  const operations = Object.hasOwn(coreOperations, name) ? coreOperations : await (allOperations ??= loadOperations());
  return Object.hasOwn(operations, name) ? (operations as Record<string, Operation>)[name] : undefined;
}

export function createHandler(appContext: AppContext, rendererDirectory = RENDERER_DIRECTORY): RequestHandler {
  const contentSecurityPolicy = {
    defaultSrc: [SELF],
    // Cytoscape and Plot set inline styles, and PNG export loads the figure through an image element.
    styleSrc: [SELF, "'unsafe-inline'"],
    imgSrc: [SELF, 'data:', 'blob:'],
    objectSrc: [NONE],
    baseUri: [NONE],
    formAction: [NONE],
    frameAncestors: [NONE],
  };
  const app = new Hono()
    // An Origin-Agent-Cluster header on a custom scheme crashes Electron's main process.
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, originAgentCluster: false }))
    .post('/api/:name', async (honoContext) => {
      const operation = await findOperation(honoContext.req.param('name'));
      if (!operation) return honoContext.notFound();
      const input = await honoContext.req.json<never>().catch(() => {
        throw new InputError('The request is not JSON.');
      });
      return honoContext.json({ value: await operation(appContext, input, honoContext.req.raw.signal) });
    })
    // Asset names contain a content hash, so a browser can cache the files and their compiled code indefinitely.
    .use('/assets/*', async (honoContext, next) => {
      await next();
      if (honoContext.res.ok) honoContext.header('Cache-Control', 'max-age=31536000, immutable');
    })
    .get('*', serveStatic({ root: rendererDirectory }))
    .onError((error, honoContext) => {
      // An `InputError` is returned with status 200. Only internal errors are logged and returned with status 500.
      if (error instanceof InputError) return honoContext.json({ inputError: error.data });
      if (!honoContext.req.raw.signal.aborted) console.error(error);
      return honoContext.text(error.message, 500);
    });
  return app.fetch;
}

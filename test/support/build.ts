import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Rebuilds dist/ if it is stale. With vitest's NODE_ENV, Svelte would compile in development mode. */
export default function ensureBuilt() {
  execFileSync(process.execPath, ['bin/checkout.js', '--version'], {
    cwd: join(import.meta.dirname, '../..'),
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

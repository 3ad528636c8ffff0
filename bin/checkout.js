// `npm start` and `npm run ictus`: rebuilds dist/ if a source is newer, then runs the CLI in the caller's directory.
import { execSync } from 'node:child_process';
import { globSync, statSync } from 'node:fs';

/** @type {(path: string) => number} */
const getModificationTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const buildTime = getModificationTime('dist/node/cli.js');
const isStale = globSync('{src-main,src-renderer,resources}/**').some((path) => getModificationTime(path) > buildTime);
if (isStale) execSync('npm run --silent build', { stdio: ['ignore', 2, 2] });

process.chdir(process.env.INIT_CWD ?? '.');
await import('./ictus.js');

import { execFileSync, execSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

export const PROJECT_DIRECTORY = join(import.meta.dirname, '../..');

/**
 * Unpacks the output of `npm pack` into `projectDirectory`/node_modules, without the network: the declared dependencies
 * are linked from the checkout, and no other package is visible.
 */
export function installPackage(projectDirectory) {
  const options = { cwd: PROJECT_DIRECTORY, stdio: 'pipe', encoding: 'utf8' };
  if (!existsSync(join(PROJECT_DIRECTORY, 'dist/types'))) execSync('npm run build:types', options);
  const packArguments = ['pack', '--ignore-scripts', '--silent', '--pack-destination', projectDirectory];
  const tarballPath = join(projectDirectory, execFileSync('npm', packArguments, options).trim());
  const modulesDirectory = join(projectDirectory, 'node_modules');
  for (const name of ['ictus', '.bin']) mkdirSync(join(modulesDirectory, name), { recursive: true });
  execFileSync('tar', ['-xzf', tarballPath, '--strip-components=1', '-C', join(modulesDirectory, 'ictus')]);
  for (const name of Object.keys(manifest.dependencies))
    symlinkSync(join(PROJECT_DIRECTORY, 'node_modules', name), join(modulesDirectory, name));
  symlinkSync(join(modulesDirectory, 'ictus', manifest.bin.ictus), join(modulesDirectory, '.bin/ictus'));
}

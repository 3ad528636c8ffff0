import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const listImports = (path) =>
  Array.from(readFileSync(path, 'utf8').matchAll(/from '(\.[^']+\.(?:ts|svelte))'/g), ([, specifier]) =>
    join(dirname(path), specifier),
  );

it('has no import cycle in the source', () => {
  const visitedPaths = new Set();
  const findCycles = (path, ancestors) => {
    if (ancestors.includes(path)) return [[...ancestors.slice(ancestors.indexOf(path)), path].join(' → ')];
    if (visitedPaths.has(path)) return [];
    visitedPaths.add(path);
    return listImports(path).flatMap((importedPath) => findCycles(importedPath, [...ancestors, path]));
  };
  const paths = globSync(join(import.meta.dirname, '../src-*/**/*.{ts,svelte}'));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.flatMap((path) => findCycles(path, []))).toEqual([]);
});

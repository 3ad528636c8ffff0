import { existsSync, globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { listAnchors, listLinkTargets, PROJECT_DIRECTORY, readProjectFile } from './markdown.ts';

const MANUAL_PATHS = globSync('docs/*.md', { cwd: PROJECT_DIRECTORY });

function isResolvable(pagePath, target) {
  const [relativePath, anchor] = target.split('#');
  const path = relativePath === '' ? pagePath : join(dirname(pagePath), relativePath);
  if (!existsSync(join(PROJECT_DIRECTORY, path))) return false;
  return anchor === undefined || listAnchors(readProjectFile(path)).includes(anchor);
}

describe('The manual', () => {
  it.for(['README.md', 'CHANGELOG.md', ...MANUAL_PATHS])('resolves every relative link and anchor of %s', (path) => {
    const relativeTargets = listLinkTargets(readProjectFile(path)).filter((target) => !URL.canParse(target));
    expect(relativeTargets.filter((target) => !isResolvable(path, target))).toEqual([]);
  });

  it('has a link to every page in the README', () => {
    const linkedPaths = listLinkTargets(readProjectFile('README.md')).map((target) => join(target));
    expect(MANUAL_PATHS.filter((path) => !linkedPaths.includes(path))).toEqual([]);
  });
});

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { AppContext } from '../../src-main/service/app-context.ts';

/**
 * Creates a directory that is deleted when the test ends. Returns a function that resolves `fileName` in it, and writes
 * the file if `content` is given.
 */
export function createTemporaryDirectory() {
  const temporaryDirectory = mkdtempSync(join(tmpdir(), 'ictus-test-'));
  onTestFinished(() => rmSync(temporaryDirectory, { recursive: true, force: true }));
  return (fileName = '', content = undefined) => {
    if (content !== undefined) writeFileSync(join(temporaryDirectory, fileName), content);
    return join(temporaryDirectory, fileName);
  };
}

/** Creates an application context that is closed when the test ends. */
export function createTestContext(archivePath = createTemporaryDirectory()('archive.sqlite'), threadCount = 1) {
  const context = new AppContext(archivePath, threadCount);
  onTestFinished(() => context.close());
  return context;
}

/** Reads the pages of the manual, and splits them at their headings. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const PROJECT_DIRECTORY = join(import.meta.dirname, '../..');

export const readProjectFile = (path) => readFileSync(join(PROJECT_DIRECTORY, path), 'utf8');

export const removeCodeBlocks = (markdown) => markdown.replace(/^```[^]*?^```$/gm, '');

/** Returns the anchor that GitHub gives to `heading`. */
export const createAnchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');

export const listAnchors = (markdown) =>
  Array.from(removeCodeBlocks(markdown).matchAll(/^#+ (.+)$/gm), ([, heading]) => createAnchor(heading));

/** Lists the targets of the links and images that are outside code. */
export const listLinkTargets = (markdown) =>
  Array.from(
    removeCodeBlocks(markdown)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\(([^)\s]+)\)/g),
    ([, target]) => target,
  );

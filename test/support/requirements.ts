import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'vitest';
import { readHeinzAcceptor } from '../../src-main/formats/heinz-acceptor.ts';

/**
 * Returns a `describe` for tests with an external `requirement`. If `isAvailable` is false they are skipped, or fail
 * when ICTUS_FULL_TESTS is 1.
 */
export function createConditionalDescribe(isAvailable, requirement) {
  if (isAvailable) return describe;
  return (title) =>
    it(`${title} (needs ${requirement})`, (context) => {
      if (process.env.ICTUS_FULL_TESTS === '1') throw new Error(`A full test run needs ${requirement}.`);
      context.skip(`${requirement} is absent`);
    });
}

/** Returns the path of a program on PATH that has one of `names`, or undefined. */
export const findProgram = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((directory) => join(directory, name))).find(existsSync);

/** Published data may not be redistributed, so it is read from ../shared/data, outside the checkout. */
export const getPublishedPath = (path) => join(import.meta.dirname, '../../../shared/data', path);
export const describePublished = createConditionalDescribe(
  existsSync(getPublishedPath('')),
  'the published data in ../shared/data',
);
export const readPublishedFile = (path) => readFileSync(getPublishedPath(path), 'utf8');

/** Reads a tab-separated published table as objects keyed by its header. */
export function readPublishedTable(path) {
  const [header, ...rows] = readPublishedFile(path)
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(header.map((name, columnIndex) => [name, cells[columnIndex]])));
}

export const readPublishedAcceptor = (acceptorNumber) =>
  readHeinzAcceptor(readPublishedFile(`heinz/acceptors/${String(acceptorNumber).padStart(3, '0')}.fsa`));

import { statSync } from 'node:fs';

/** Whether both paths exist and refer to one file, through any links. */
export function isSameFile(firstPath: string, secondPath: string): boolean {
  const [first, second] = [firstPath, secondPath].map((path) =>
    statSync(path, { throwIfNoEntry: false, bigint: true }),
  );
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}

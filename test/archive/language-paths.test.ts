import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { buildRunFilter } from '../../src-main/service/run-query.ts';
import { operations } from '../support/operations.ts';
import { createTestContext } from '../support/temporary-directory.ts';

it('finds the runs on a file by its path, and not those on another file with its basename', async () => {
  const context = createTestContext();
  /** Each file is a path, the name that the command line gives its language, and its one form. */
  async function learnFiles(...files) {
    for (const [path, name, form] of files)
      context.loadedFiles.languages.set(path, { name, title: name, description: '', forms: [{ form, frequency: 1 }] });
    await operations.runExperiment(context, { languages: files.map(([path]) => path) });
  }
  await learnFiles(['a/x.csv', 'x.csv', '[L1 L]']);
  await learnFiles(['b/x.csv', 'x.csv', '[L L1]']);
  await learnFiles(['./a/x.csv', 'a/x.csv', '[H1 L]'], ['x.csv', 'x.csv', '[H L1]']);

  const listRuns = (language) => operations.listRuns(context, { filter: buildRunFilter({ language }) }).rows;
  const [first, second, third] = listRuns(undefined);
  expect(listRuns('a/x.csv')).toEqual([first, third]);
  expect(listRuns(resolve('b/x.csv'))).toEqual([second]);
  expect(listRuns(`a/x.csv@${first.condition.faces}`)).toEqual([first]);
  expect(listRuns('c/x.csv')).toEqual([]);
  expect(listRuns('x.csv')).toHaveLength(3);
});

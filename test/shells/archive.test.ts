import Database from 'better-sqlite3';
import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CLI_PATH, createCliRunner, spawnProcess } from '../support/cli-runner.ts';

const getIds = (records) => records.map(({ id }) => id);

describe('the Trash commands', () => {
  it('delete, list, restore and purge, and ask before taking an annotated run or purging', async () => {
    const { runCommand, runJsonCommand, archivePath } = createCliRunner();
    const ids = getIds(await runJsonCommand('learn ts:1-3 --threads 1'));
    new Database(archivePath).exec("UPDATE runs SET note = 'keep' WHERE key = 1").close();
    await expect(runJsonCommand('delete')).rejects.toThrow('Give the ids');
    await expect(runJsonCommand('delete --all')).rejects.toThrow('Move 3 runs to the Trash? 1 of them has a star');
    expect(await runJsonCommand(`delete ${ids[0]} ${ids[1].slice(0, 8)} --yes`)).toEqual([{ count: 2 }]);
    expect(getIds(await runJsonCommand('trash'))).toEqual(ids.slice(0, 2));
    expect((await runCommand(`show ${ids[0]}`)).err).toContain('is in the Trash');
    expect(await runJsonCommand(`restore ${ids[0]}`)).toEqual([{ count: 1 }]);
    await expect(runJsonCommand('purge --all')).rejects.toThrow('Purge 1 run for good?');
    expect(await runJsonCommand('purge --all --yes')).toEqual([{ count: 1 }]);
    expect(await runJsonCommand('runs')).toMatchObject([{ id: ids[0], note: 'keep' }, { id: ids[2] }]);
  });
});

describe('the list of runs', () => {
  it('has the newest runs under --limit, the variants of a language, and runs of unknown learners', async () => {
    const { runCommand, runJsonCommand, archivePath } = createCliRunner();
    const ids = getIds(await runJsonCommand('learn ts:1-3 --threads 1'));
    new Database(archivePath)
      .exec("UPDATE conditions SET learner = 'future', language = 'heinz:75 on L and H' WHERE key = 3")
      .close();
    expect(getIds(await runJsonCommand('runs --limit 2'))).toEqual(ids.slice(1));
    const { out } = await runCommand('runs --language heinz:75');
    expect(out.trim().split('\n').slice(2)).toEqual([expect.stringMatching(/heinz:75 on L and H +future/)]);
  });
});

describe.runIf(existsSync('/dev/full'))('a failed write to standard output', () => {
  it.each([
    ['"$@" export ts:1 --shapes 2-4 --format csv > cut.csv', 'file too large'],
    ['"$@" languages ts:1 > /dev/full', 'no space left on device'],
    ['"$@" --help > /dev/full', 'no space left on device'],
  ])('is an error: %s', async (script, reason) => {
    const { archivePath, getFilePath } = createCliRunner();
    const shellArguments = ['-c', `ulimit -f 1; ${script}`, 'sh', process.execPath, CLI_PATH, '--archive', archivePath];
    const options = { cwd: getFilePath(), env: { ...process.env, NODE_DISABLE_COMPILE_CACHE: '1' } };
    expect(await spawnProcess('sh', shellArguments, options).exitResult).toMatchObject({
      code: 1,
      err: `error: Standard output cannot be written: ${reason}.\n`,
    });
  });
});

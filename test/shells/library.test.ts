import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { InputError, openArchive } from '../../src-main/shells/library/index.ts';
import { createCliRunner } from '../support/cli-runner.ts';

const getSamplePath = (name) => join(import.meta.dirname, '../../resources/samples', name);

function openTestArchive() {
  const cli = createCliRunner();
  const archive = openArchive(cli.archivePath, { threads: 1 });
  onTestFinished(() => archive.close());
  return { archive, ...cli };
}

describe('The library', () => {
  it('returns the records that the command line prints', async () => {
    const { archive, runJsonCommand } = openTestArchive();
    const learners = [{ name: 'maxent', settings: { init: 'random' } }, { name: 'forward' }];
    const runs = await archive.learn({ languages: ['ts:52', 'ts:1'], learners, runs: 2, seed: 3 });
    expect(runs.map(({ language, learner, run }) => `${language} ${learner} ${run}`)).toEqual(
      ['ts:52', 'ts:1'].flatMap((name) =>
        ['maxent 1', 'maxent 2', 'forward 1', 'forward 2'].map((end) => `${name} ${end}`),
      ),
    );
    expect(runs).toStrictEqual(await runJsonCommand('runs'));
    expect(await archive.listRuns({ language: 'ts:1', limit: 3 })).toStrictEqual(runs.slice(5));
    expect(await archive.predict({ id: runs[0].id, shapes: '3' })).toStrictEqual(
      await runJsonCommand(`predict ${runs[0].id} --shapes 3`),
    );
    expect(await archive.factorial({ shapes: '2-3', filter: { attested: true } })).toStrictEqual(
      await runJsonCommand('factorial --shapes 2-3 --attested'),
    );
    const [answer] = await archive.solve({ languages: ['ts:52'], model: 'ot', shapes: '2-3' });
    const [expectedAnswer] = await runJsonCommand('solve ts:52 --model ot --shapes 2-3');
    expect(answer).toStrictEqual({ ...expectedAnswer, id: answer.id, representable: true });
  });

  it('reads a file only when it is loaded', async () => {
    const { archive } = openTestArchive();
    const path = getSamplePath('latin-words.tsv');
    await expect(archive.learn({ languages: [path] })).rejects.toThrow('There is no language');
    const { reference, notes } = await archive.loadLanguage(path, { codas: 'heavy' });
    expect(notes.join(' ')).toContain('or a coda');
    const constraints = await archive.loadConstraints(getSamplePath('grid-constraints.csv'));
    const [run] = await archive.learn({ languages: [reference], constraints });
    expect(run).toMatchObject({
      language: 'latin-words.tsv',
      constraints: expect.stringContaining('grid-constraints'),
    });
  });

  it('rejects bad input with the name of its setting, and writes nothing', async () => {
    const { archive, archivePath } = openTestArchive();
    const error = await archive.learn({ languages: ['ts:52'], runs: 0 }).catch((reason) => reason);
    expect(error).toBeInstanceOf(InputError);
    expect(error).toMatchObject({ message: expect.stringMatching(/^runs: /), data: { setting: 'runs' } });
    await expect(archive.solve({ languages: ['ts:52'], modle: 'ot' })).rejects.toThrow('no setting "modle"');
    await expect(archive.solve({ languages: ['ts:52'], tokens: 5 })).rejects.toThrow('no setting "tokens"');
    await expect(archive.loadLanguage('absent.csv')).rejects.toThrow('absent.csv: The file does not exist.');
    expect(await archive.listRuns()).toEqual([]);
    expect(existsSync(archivePath)).toBe(false);
  });

  it('rejects a call that is aborted or whose archive is closed, and never returns part of its runs', async () => {
    const { archive } = openTestArchive();
    const request = { languages: ['ts:all'], learners: [{ name: 'maxent', settings: { init: 'random' } }], runs: 5000 };
    const abortController = new AbortController();
    const abortedCall = archive.learn(request, { signal: abortController.signal });
    await expect.poll(async () => (await archive.listRuns({ limit: 1 })).length, { timeout: 30_000 }).toBe(1);
    abortController.abort();
    await expect(abortedCall).rejects.toMatchObject({ name: 'AbortError' });
    const rejection = expect(archive.learn(request)).rejects.toThrow('The archive is closed.');
    await archive.close();
    await rejection;
    await expect(archive.listRuns()).rejects.toThrow('The archive is closed.');
  });
});

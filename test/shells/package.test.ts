import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { installPackage, PROJECT_DIRECTORY } from '../support/install-package.ts';
import { createConditionalDescribe, findProgram } from '../support/requirements.ts';

const SCRIPTING_PAGE = readFileSync(join(PROJECT_DIRECTORY, 'docs/scripting.md'), 'utf8');
const R_PATH = findProgram('Rscript');
const PYTHON_PATH = [findProgram('python3'), '/usr/bin/python3'].find(
  (path) => path && existsSync(path) && spawnSync(path, ['-c', 'import pandas']).status === 0,
);

describe('The npm package, outside the checkout', () => {
  let projectDirectory;
  let expectedRows;

  function runProgram(program, args, cwd = mkdtempSync(join(projectDirectory, 'example-'))) {
    const env = { ...process.env, PATH: join(projectDirectory, 'node_modules/.bin') + delimiter + process.env.PATH };
    const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8', timeout: 50_000 });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }

  /** Runs the docs' example in `language`, and returns the rows of its table. */
  function runExample(program, language, fileName) {
    const source = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'ms').exec(SCRIPTING_PAGE)[1];
    writeFileSync(join(projectDirectory, fileName), source);
    const output = runProgram(program, [join(projectDirectory, fileName)]);
    return [...output.matchAll(/(ts:\d+) +(\S+) +(\S+)/g)].map(([, name, ...means]) => [name, ...means.map(Number)]);
  }

  beforeAll(() => {
    projectDirectory = mkdtempSync(join(tmpdir(), 'ictus-package-'));
    installPackage(projectDirectory);
    const args = '--archive runs.sqlite --json learn ts:51-52 --init random --runs 20 --seed 1'.split(' ');
    const runs = runProgram('ictus', args).trim().split('\n').map(JSON.parse);
    expectedRows = [...Map.groupBy(runs, ({ language }) => language)].map(([language, group]) => [
      language,
      expect.closeTo(group.filter(({ success }) => success).length / 20, 4),
      expect.closeTo(group.reduce((sum, { weights }) => sum + weights.Iambic, 0) / 20, 4),
    ]);
    expect(expectedRows).toHaveLength(2);
  }, 120_000);

  afterAll(() => rmSync(projectDirectory, { recursive: true, force: true }));

  it("runs the docs' JavaScript example", () => {
    expect(runExample(process.execPath, 'js', 'example.mjs')).toEqual(expectedRows);
  });

  it('runs workers for a program that is given as text, and lets it exit without closing the archive', () => {
    const source = `import { openArchive } from 'ictus';
      console.log((await openArchive('runs.sqlite').solve({ languages: ['ts:52'] }))[0].representable);`;
    expect(runProgram(process.execPath, ['--input-type=module', '--eval', source])).toBe('true\n');
  });

  it('has types that accept a valid program and reject an invalid one', () => {
    const source = `import { openArchive, type RunRecord } from 'ictus';
      const archive = openArchive();
      const runs: RunRecord[] = await archive.learn({ languages: ['ts:52'], runs: 2 });
      const probability: number = (await archive.predict({ id: runs[0].id }))[0].probability;
      // @ts-expect-error
      await archive.solve({ languages: ['ts:52'], model: 'maxent' });
      // @ts-expect-error
      (await archive.factorial())[0].loss;`;
    writeFileSync(join(projectDirectory, 'typed.mts'), source);
    const compilerPath = join(PROJECT_DIRECTORY, 'node_modules/typescript/bin/tsc');
    const flags = '--noEmit --strict --module nodenext --target esnext --skipDefaultLibCheck'.split(' ');
    expect(runProgram(process.execPath, [compilerPath, ...flags, 'typed.mts'], projectDirectory)).toBe('');
  });

  createConditionalDescribe(R_PATH, 'R')('from R', () => {
    it("runs the docs' example", () => expect(runExample(R_PATH, 'r', 'example.R')).toEqual(expectedRows));
  });

  createConditionalDescribe(PYTHON_PATH, 'Python with pandas')('from Python', () => {
    it("runs the docs' example", () => expect(runExample(PYTHON_PATH, 'python', 'example.py')).toEqual(expectedRows));
  });
});

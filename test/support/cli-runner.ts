import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createTemporaryDirectory } from './temporary-directory.ts';

export const CLI_PATH = join(import.meta.dirname, '../../bin/ictus.js');

const parseJsonLines = (text) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/**
 * Spawns `program`. `waitForOutput` waits until its standard output matches a pattern, and `exitResult` resolves on
 * exit.
 */
export function spawnProcess(program, args, options = {}) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.err += text));
  const exitResult = once(child, 'close').then(([code]) => ({
    ...output,
    code,
    parseRecords: () => parseJsonLines(output.out),
  }));
  const waitForOutput = async (pattern) => {
    while (!pattern.test(output.out)) {
      if (!Array.isArray(await Promise.race([once(child.stdout, 'data'), exitResult]))) throw new Error(output.err);
    }
    return pattern.exec(output.out);
  };
  return { child, exitResult, waitForOutput };
}

/**
 * Creates a runner for the built CLI, with a temporary working directory and archive. `args` is an array, or a string
 * that is split at spaces.
 */
export function createCliRunner() {
  const getFilePath = createTemporaryDirectory();
  const archivePath = getFilePath('archive.sqlite');
  const startCommand = (args, options = {}) =>
    spawnProcess(
      process.execPath,
      [CLI_PATH, '--archive', archivePath, ...(Array.isArray(args) ? args : args.split(' '))],
      {
        cwd: getFilePath(),
        ...options,
      },
    );
  const runCommand = (args) => startCommand(args).exitResult;
  const runJsonCommand = async (args) => {
    const { code, err, parseRecords } = await runCommand(`${args} --json`);
    if (code !== 0) throw new Error(err);
    return parseRecords();
  };
  return { getFilePath, archivePath, startCommand, runCommand, runJsonCommand };
}

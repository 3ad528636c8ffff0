/** Runs a checkout's built command line. Shared by the recorder and the tests, and imports no product code. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';

export const ARCHIVE_NAME = 'archive.sqlite';
export const ARCHIVE_FIXTURE_PATH = join(import.meta.dirname, 'fixtures/archive.sqlite.gz');
export const RECORDING_FIXTURE_PATH = join(import.meta.dirname, 'fixtures/commands.json.gz');

const TIMEOUT_MS = 55_000;

/** Creates a temporary directory containing `files` (name → content). Disposal removes it. */
export function createWorkingDirectory(files) {
  const path = mkdtempSync(join(tmpdir(), 'ictus-released-'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return { path, [Symbol.dispose]: () => rmSync(path, { recursive: true, force: true }) };
}

/** Starts `command`, split at spaces. The process is killed after `TIMEOUT_MS`. */
export function startCommand(checkoutPath, directory, command) {
  const args = [join(checkoutPath, 'bin/ictus.js'), '--archive', ARCHIVE_NAME, ...command.split(' ')];
  const child = spawn(process.execPath, args, { cwd: directory, timeout: TIMEOUT_MS, killSignal: 'SIGKILL' });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return { child, result: once(child, 'close').then(([exitCode]) => ({ ...output, exitCode })) };
}

const PARSERS = {
  jsonl: (text) =>
    text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  json: (text) => [JSON.parse(text)],
  csv: (text) => Papa.parse(text, { header: true, skipEmptyLines: true, delimiter: ',' }).data,
};

/** Runs `command` and parses its standard output as `format`. `serve` is stopped once it has printed its address. */
export async function runCommand(checkoutPath, directory, { command, format = 'jsonl' }) {
  const { child, result } = startCommand(checkoutPath, directory, format === 'jsonl' ? `${command} --json` : command);
  if (command === 'serve') child.stdout.once('data', () => child.kill());
  const { stdout, stderr, exitCode } = await result;
  return { records: PARSERS[format](stdout), stderr, exitCode };
}

import type { Command } from 'commander';
import { z } from 'zod';
import type { Block } from '../../presentation/blocks.ts';
import { writeTerminalText } from '../../presentation/terminal.ts';
import { AppContext } from '../../service/app-context.ts';
import { parseFlags } from './flags.ts';
import { watchStandardOutput } from './standard-output.ts';

export const threadSettings = z.strictObject({
  threads: z.int().min(1).max(1024).optional().describe('How many worker threads; by default one for each core'),
});

/** The context that a command's action receives. */
export interface CommandContext {
  readonly appContext: AppContext;
  readonly command: Command;
  /** The command's arguments, excluding flags. */
  readonly positionalArguments: readonly string[];
  readonly isJson: boolean;
  /** Aborted by Ctrl-C, or when standard output is closed or cannot be written. */
  readonly signal: AbortSignal;
  /** Prints each of `records` as a line of JSON under --json, and otherwise the result of `buildBlocks`. */
  readonly printResult: (records: Iterable<object>, buildBlocks: () => readonly Block[]) => void;
}

const INTERRUPTED_EXIT_CODE = 130;
const LINES_PER_WRITE = 500;

/** Created before any argument is parsed, so that printing help is covered too. */
const outputSignal = watchStandardOutput();

export function printRecords(records: Iterable<object>): void {
  const lines = Iterator.from(records).map((record) => `${JSON.stringify(record)}\n`);
  let chunk = '';
  let lineCount = 0;
  for (const line of lines) {
    chunk += line;
    if (++lineCount % LINES_PER_WRITE > 0) continue;
    process.stdout.write(chunk);
    chunk = '';
  }
  if (chunk !== '') process.stdout.write(chunk);
}

/** Sets `runCommand` as the action of `command`, with a `CommandContext` that is closed afterwards. */
export const setCommandAction = (
  command: Command,
  runCommand: (commandContext: CommandContext) => void | Promise<void>,
): Command =>
  command.action(async () => {
    const { archive, json = false } = command.optsWithGlobals<{ archive?: string; json?: boolean }>();
    const appContext = new AppContext(archive, parseFlags(command, threadSettings).threads);
    const abortController = new AbortController();
    for (const signalName of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
      process.on(signalName, () => {
        process.exitCode = INTERRUPTED_EXIT_CODE;
        abortController.abort();
      });
    }
    const signal = AbortSignal.any([abortController.signal, outputSignal]);
    const printResult: CommandContext['printResult'] = (records, buildBlocks) =>
      json ? printRecords(records) : console.log(writeTerminalText(buildBlocks()));
    try {
      await runCommand({
        appContext,
        command,
        positionalArguments: command.args,
        isJson: json,
        signal,
        printResult,
      });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await appContext.close();
    }
  });

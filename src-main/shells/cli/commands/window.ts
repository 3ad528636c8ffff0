import { Option, type Command } from 'commander';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../text/input-error.ts';
import { formatCount, formatSuggestion } from '../../../text/format-text.ts';
import { getArchiveSummary } from '../../../service/operations/runs.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { threadSettings, setCommandAction, type CommandContext } from '../command-context.ts';

const serveSettings = z.strictObject({
  port: z.int().min(0).max(65_535).default(0).describe('The TCP port; 0 selects a free port'),
});

/** The `--json` line of `serve`. */
interface ServerRecord {
  readonly url: string;
  readonly archive: string;
}

const serializeServer = (url: string, archivePath: string): ServerRecord => ({ url, archive: archivePath });

/** The package root, relative to the built file. Electron is installed there only in a source checkout. */
const PACKAGE_DIRECTORY = join(import.meta.dirname, '../..');
const ELECTRON_CLI_PATH = join(PACKAGE_DIRECTORY, 'node_modules/electron/cli.js');

async function serveUntilStopped(
  { appContext, command, printResult, signal }: CommandContext,
  shouldOpenBrowser: boolean,
): Promise<void> {
  const [{ startServer }, { createHandler }] = await Promise.all([
    import('../../browser/server.ts'),
    import('../../handler.ts'),
  ]);
  // Open the archive now, so that an error is reported at startup instead of on every screen.
  const { path: archivePath, runs: runCount } = getArchiveSummary(appContext, {});
  const { url, close } = await startServer(createHandler(appContext), parseFlags(command, serveSettings).port);
  printResult([serializeServer(url, archivePath)], () => [`Ictus is at ${url}`]);
  console.error(`Its archive is ${archivePath}, with ${formatCount(runCount, 'run')}. Ctrl-C stops it.`);
  if (shouldOpenBrowser)
    await (await import('open')).default(url).catch(() => console.error('Open that address in a browser.'));
  if (!signal.aborted) await once(signal, 'abort');
  process.exitCode = 0;
  await close();
}

/** Runs Electron's launcher, which downloads the binary on first use. Returns whether it exited with code 0. */
async function runElectron({ appContext, command, signal }: CommandContext): Promise<boolean> {
  const archiveArguments =
    command.getOptionValue('archive') === undefined ? [] : [`--archive=${appContext.archivePath}`];
  // Chromium refuses to start as root with its sandbox enabled.
  const switches = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  if (command.getOptionValue('disableGpu')) switches.push('--disable-gpu');
  const electron = spawn(process.execPath, [ELECTRON_CLI_PATH, PACKAGE_DIRECTORY, ...switches, ...archiveArguments], {
    stdio: 'inherit',
    signal,
  });
  const [exitCode] = (await once(electron, 'exit')) as [number | null];
  return exitCode === 0;
}

async function openWindow(commandContext: CommandContext): Promise<void> {
  const { positionalArguments, command } = commandContext;
  if (positionalArguments.length > 0) {
    const hint = formatSuggestion(
      positionalArguments[0],
      command.commands.map((subcommand) => subcommand.name()),
    );
    throw new InputError(`There is no command "${positionalArguments[0]}".${hint} "ictus --help" lists them.`);
  }
  const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
  const hasElectron = hasDisplay && existsSync(ELECTRON_CLI_PATH);
  if (hasElectron && (await runElectron(commandContext))) return;
  const cause = !hasDisplay
    ? 'There is no display'
    : hasElectron
      ? 'Electron could not run'
      : 'Electron is not installed';
  console.error(`${cause}, so the window is served for a browser.`);
  await serveUntilStopped(commandContext, hasDisplay);
}

export function addWindowCommands(program: Command): void {
  const serveCommand = program
    .command('serve')
    .description('Serve the window on loopback, and print the address to open');
  setCommandAction(addFlags(serveCommand, [serveSettings, threadSettings]), (commandContext) =>
    serveUntilStopped(commandContext, false),
  );
  setCommandAction(
    program.addOption(new Option('--disable-gpu').hideHelp()).helpCommand(true).allowExcessArguments(),
    openWindow,
  );
}

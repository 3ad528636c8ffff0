import type { Command } from 'commander';
import { z } from 'zod';
import { formatSettings, layoutSettings } from '../../../presentation/export/formats.ts';
import { InputError } from '../../../text/input-error.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { loadStudySections } from '../../../studies/index.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { addFlags, parseFlags, isFlagSet } from '../flags.ts';
import { setCommandAction, type CommandContext } from '../command-context.ts';
import { runFilterSettings } from '../../../service/run-query.ts';
import { parseFilterFlags } from './runs.ts';

const outputSettings = z.strictObject({
  output: z.string().min(1).optional().describe('A file to write, in place of standard output'),
  force: z.boolean().default(false).describe('Replace that file if it exists'),
});

const FORMAT_HELP = `
Formats:
  csv, otsoft, praat, praat-distribution  the tableaux of a language or a run
  att, heinz, dot, tikz                   the automaton of a language or a run
  latex, html                             tables for a paper: a language, a run, or two compared
  results-csv, weights-csv, results-json  runs, for R or pandas
  report                                  an experiment, as one page of HTML
  archive                                 runs and factorial typologies, for a colleague to open or merge`;

interface ExportRecord {
  readonly format: string;
  readonly output: string;
}

const serializeExport = (format: string, output: string): ExportRecord => ({ format, output });

async function runExportCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, signal, printResult } = commandContext;
  if (!isFlagSet(command, 'format'))
    throw new InputError(`A format is required.\n${FORMAT_HELP}`, { setting: 'format' });
  const { output, force } = parseFlags(command, outputSettings);
  const request = {
    ...parseFlags(command, formatSettings),
    ...parseFlags(command, layoutSettings),
    ...parseFlags(command, problemSettings),
    targets: [...positionalArguments],
    filter: parseFilterFlags(command),
    inputs: command.opts<{ input?: string[] }>().input,
  };
  if (request.format === 'archive' && output === undefined && process.stdout.isTTY) {
    throw new InputError('An archive is binary, so it requires an output file or a pipe.', { setting: 'output' });
  }
  await loadReferencedFiles(commandContext, positionalArguments);
  const [{ streamExport }, { printContent, saveContent }] = await Promise.all([
    import('../../../service/export/content.ts'),
    import('../output.ts'),
  ]);
  const content = streamExport(appContext, request, loadStudySections, signal);
  if (output === undefined) return printContent(content, signal);
  await saveContent(content, output, { force, archivePath: appContext.archivePath, signal });
  printResult([serializeExport(request.format, output)], () => [`Wrote ${output}.`]);
}

export function addExportCommand(program: Command): void {
  const command = program
    .command('export')
    .description('Write tableaux, an automaton, tables for a paper, results, a report or an archive')
    .argument('[language|id...]', 'languages, runs or experiments; for results, by default every run')
    .addHelpText('after', FORMAT_HELP);
  addFlags(command, [formatSettings, outputSettings, problemSettings]);
  addFlags(command.optionsGroup('Options for papers:'), [layoutSettings], 'Options for papers:').option(
    '--input <name>',
    'Typeset only the tableau of this input, such as LHL; it may repeat',
    (name: string, previousNames?: string[]) => [...(previousNames ?? []), name],
  );
  setCommandAction(addFileFlags(addFlags(command, [runFilterSettings], 'Options for runs:')), runExportCommand);
}

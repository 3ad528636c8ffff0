import type { Command } from 'commander';
import { z } from 'zod';
import { writeTerminalText } from '../../../presentation/terminal.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { buildRankingBlocks, listDisjunctions, summarizeAnalysis } from '../../../studies/ranking/format.ts';
import type { RankingAnalysis } from '../../../studies/ranking/model/analysis.ts';
import { rankingSettings } from '../../../studies/ranking/model/settings.ts';
import { getRankingArguments } from '../../../studies/ranking/operations.ts';
import { serializeFootings } from '../../../studies/ranking/serialize.ts';
import { InputError } from '../../../text/input-error.ts';
import { setCommandAction, threadSettings, type CommandContext } from '../command-context.ts';
import { loadExperimentFiles } from '../experiment-files.ts';
import { addFixedRankingFlags, readFixedRankings } from '../fixed-ranking-flags.ts';
import { addFlags, parseFlags, readExplicitSettings } from '../flags.ts';
import { addFileFlags } from '../language-files.ts';

const outputSettings = z.strictObject({
  full: z
    .boolean()
    .default(false)
    .describe('Print the comparative tableau and the bounded candidates, however long; in JSON, what bounds each'),
  diagram: z.enum(['svg', 'tikz']).optional().describe('Print only the Hasse diagram, in this format'),
  footing: z.int().min(1).optional().describe('The number of the footing that --diagram draws; by default 1'),
});

async function writeDiagram(analysis: RankingAnalysis, format: 'svg' | 'tikz', footingNumber: number): Promise<string> {
  const footing = analysis.footings.at(footingNumber - 1);
  if (!footing)
    throw new InputError(`There is no footing ${footingNumber}. ${summarizeAnalysis(analysis)}`, {
      setting: 'footing',
    });
  const { computeHasseLayout } = await import('../../../studies/ranking/model/hasse-layout.ts');
  const { writeHasseSvg, writeHasseTikz } = await import('../../../studies/ranking/model/hasse-export.ts');
  const layout = computeHasseLayout(analysis.constraints, footing.dominations);
  return (format === 'svg' ? writeHasseSvg : writeHasseTikz)(layout, listDisjunctions(analysis, footing));
}

async function runRankCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, isJson, printResult, signal } = commandContext;
  const { full, diagram, footing } = parseFlags(command, outputSettings);
  if (diagram && isJson) throw new InputError('A diagram cannot be printed as JSON.', { setting: 'diagram' });
  if (footing !== undefined && !diagram)
    throw new InputError('This setting applies only to a diagram.', { setting: 'footing' });
  const request = {
    ...parseFlags(command, rankingSettings),
    ...readExplicitSettings(command, problemSettings),
    language: positionalArguments[0],
    fixed: await readFixedRankings(command),
  };
  await loadExperimentFiles(commandContext);
  const { name, analysis } = await getRankingArguments(appContext, request, signal);
  if (diagram) {
    process.stdout.write(await writeDiagram(analysis, diagram, footing ?? 1));
    return;
  }
  printResult(isJson ? serializeFootings(name, analysis, full) : [], () => buildRankingBlocks(analysis, full));
  if (isJson && analysis.inconsistency) console.error(writeTerminalText(buildRankingBlocks(analysis, false)));
}

export function addRankCommand(program: Command): void {
  const command = program
    .command('rank')
    .description('Find the rankings that a language entails, and the words that support them')
    .argument('<language>', 'a language such as ts:52, a file, or run:ID for the words and constraints of a run');
  setCommandAction(
    addFileFlags(
      addFlags(addFixedRankingFlags(command), [rankingSettings, outputSettings, problemSettings, threadSettings]),
    ),
    runRankCommand,
  );
}

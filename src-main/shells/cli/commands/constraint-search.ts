import type { Command } from 'commander';
import { z } from 'zod';
import type { CoverRound } from '../../../studies/coverage/model/cover-search.ts';
import type { CoverageRow } from '../../../studies/coverage/model/language-coverage.ts';
import {
  buildCoverageBlocks,
  buildCoverBlocks,
  formatCoverProgress,
  serializeCover,
  serializeCoverageRow,
} from '../../../studies/coverage/format.ts';
import { addErrorContext, InputError } from '../../../text/input-error.ts';
import { formatCount } from '../../../text/format-text.ts';
import {
  coverSettings,
  modelSettings,
  coverageSettings,
  type constraintSearchRequest,
} from '../../../studies/coverage/requests.ts';
import { saveConstraints } from '../../../service/operations/constraints.ts';
import { advanceCoverSearch, getCoverageRows } from '../../../studies/coverage/operations.ts';
import { resolveConstraintSet } from '../../../service/references.ts';
import { problemSettings } from '../../../service/problem-settings.ts';
import { checkSetNameAvailable } from '../../../service/saved-constraints.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { addFlags, parseFlags, isFlagSet } from '../flags.ts';
import { printRecords, setCommandAction, type CommandContext } from '../command-context.ts';
import { LANGUAGE_HELP } from './learn.ts';

type SearchRequest = z.output<typeof constraintSearchRequest>;

const DEFAULT_SUITE = 'st2:all';

const searchFlags = modelSettings.extend({
  constraints: problemSettings.shape.constraints,
  ...coverageSettings.shape,
  cover: z.boolean().default(false).describe('Look instead for the smallest set that expresses all the languages'),
});

const coverFlags = coverSettings.extend({
  rounds: z.int().min(1).default(100).describe('Stop after this many rounds with the best set so far, as Ctrl-C does'),
  save: z.string().optional().describe('Save the set that is found under this name'),
});

async function printCoverage(
  { appContext, isJson, signal, printResult }: CommandContext,
  request: SearchRequest,
  maxSyllableCount: number,
): Promise<void> {
  const rows: CoverageRow[] = [];
  let batch;
  do {
    batch = await getCoverageRows(appContext, { ...request, longest: maxSyllableCount, from: rows.length }, signal);
    rows.push(...batch.rows);
    if (isJson) printRecords(batch.rows.map(serializeCoverageRow));
    else if (process.stderr.isTTY) process.stderr.write(`${rows.length} of ${batch.languageCount}\r`);
  } while (rows.length < batch.languageCount);
  // The JSON records were printed with their batches.
  printResult([], () => buildCoverageBlocks(request.set.name, { rows, model: request.model, maxSyllableCount }));
}

async function printMinimumCover(
  { appContext, command, signal, printResult }: CommandContext,
  request: SearchRequest,
): Promise<void> {
  const { keep, rounds, save } = parseFlags(command, coverFlags);
  if (save !== undefined) addErrorContext({ setting: 'save' }, () => checkSetNameAvailable(appContext, save));
  let round: CoverRound | undefined;
  try {
    do {
      round = await advanceCoverSearch(appContext, { ...request, keep, state: round?.state }, signal);
      console.error(formatCoverProgress(round));
    } while (!round.isComplete && round.state.round < rounds);
  } catch (error) {
    if (!round || !signal.aborted) throw error;
  }
  const finalRound = round;
  printResult([serializeCover(finalRound)], () => buildCoverBlocks(finalRound));
  if (save === undefined) return;
  saveConstraints(appContext, {
    set: { ...round.cover, name: save, description: `Expresses ${formatCount(round.coveredCount, 'language')}` },
  });
  console.error(`Saved as "${save}".`);
}

export function addConstraintSearchCommand(parentCommand: Command): void {
  const command = parentCommand
    .command('search')
    .description('Which languages a set expresses and learns, and which added constraints would fix the others')
    .argument('[language...]', `${LANGUAGE_HELP}; by default ${DEFAULT_SUITE}`);
  addFileFlags(addFlags(addFlags(command, [searchFlags]), [coverFlags], 'Options for --cover:'));
  setCommandAction(command, async (commandContext) => {
    const { constraints, model, longest, cover: isCoverSearch } = parseFlags(command, searchFlags);
    const coverOnlySetting = Object.keys(coverFlags.shape).find((key) => isFlagSet(command, key));
    if (coverOnlySetting && !isCoverSearch) {
      throw new InputError(`The setting "${coverOnlySetting}" applies only to a cover search.`, { setting: 'cover' });
    }
    const languages =
      commandContext.positionalArguments.length > 0 ? [...commandContext.positionalArguments] : [DEFAULT_SUITE];
    await loadReferencedFiles(commandContext, languages);
    const request = { set: resolveConstraintSet(commandContext.appContext, constraints), languages, model };
    await (isCoverSearch
      ? printMinimumCover(commandContext, request)
      : printCoverage(commandContext, request, longest));
  });
}

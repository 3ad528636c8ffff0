import type { Command } from 'commander';
import { z } from 'zod';
import { matchesClassFilter } from '../../../analysis/subregular/class-filter.ts';
import { mapInBatches } from '../../../execution/map-in-batches.ts';
import type { Language } from '../../../languages/language.ts';
import { buildTable } from '../../../presentation/blocks.ts';
import { NO_CLASS_REASONS } from '../../../presentation/format-classes.ts';
import { removeDuplicateLanguages } from '../../../service/references.ts';
import {
  buildClassificationTableBlocks,
  buildExplanationBlocks,
  CLASSIFICATION_COLUMNS,
  type ClassifiedLanguage,
} from '../../../studies/classification/format.ts';
import { resolvePatterns } from '../../../studies/classification/resolve-patterns.ts';
import { serializeClassification } from '../../../studies/classification/serialize.ts';
import { formatInteger } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { addClassFilterFlags, readClassFilter } from '../class-filter-flags.ts';
import { setCommandAction, threadSettings, type CommandContext } from '../command-context.ts';
import { addFlags, parseFlags } from '../flags.ts';
import { addFileFlags, loadReferencedFiles } from '../language-files.ts';
import { runWithLanguageProgress } from '../language-progress.ts';
import { LANGUAGE_HELP } from './learn.ts';

const outputSettings = z.strictObject({
  explain: z.boolean().default(false).describe('Give the evidence for each answer, as is done for a single language'),
  csv: z.boolean().default(false).describe('Print the table as CSV'),
});

/** The evidence of every language is held in memory until the table is printed. */
const MAX_LANGUAGE_COUNT = 10_000;

/** An acceptor takes less time to classify than a thread takes to start. A grammar's acceptor must be inferred first. */
const [ACCEPTOR_BATCH_SIZE, GRAMMAR_BATCH_SIZE] = [128, 32];

function classifyLanguages(
  { appContext, signal }: CommandContext,
  languages: readonly Language[],
): Promise<ClassifiedLanguage[]> {
  const pool = appContext.experimentPool;
  const batchSize = languages.some(({ grammar }) => grammar) ? GRAMMAR_BATCH_SIZE : ACCEPTOR_BATCH_SIZE;
  let completedCount = 0;
  return runWithLanguageProgress(
    languages.length,
    () => completedCount,
    () =>
      mapInBatches(languages, { batchSize, concurrency: pool.threadCount }, async (batch) => {
        const classifications = await pool.runJob('classification', 'runClassificationJob', batch, signal);
        completedCount += batch.length;
        return batch.map(({ name, title }, index) => ({ name, title, classification: classifications[index] }));
      }),
  );
}

async function runClassifyCommand(commandContext: CommandContext): Promise<void> {
  const { appContext, command, positionalArguments, isJson, printResult } = commandContext;
  const { explain, csv } = parseFlags(command, outputSettings);
  const classFilter = readClassFilter(command);
  if (csv && (isJson || explain))
    throw new InputError('CSV output cannot be combined with JSON output or with explanations.', { setting: 'csv' });
  appContext.experimentPool.startWorkers();
  await loadReferencedFiles(commandContext, positionalArguments);
  const languages = removeDuplicateLanguages(
    positionalArguments.flatMap((reference) => resolvePatterns(appContext, reference)),
  );
  if (languages.length > MAX_LANGUAGE_COUNT) {
    throw new InputError(
      `These are ${formatInteger(languages.length)} languages, and at most ${formatInteger(MAX_LANGUAGE_COUNT)} are classified at a time. Use a range such as 1-1000.`,
    );
  }
  const results = await classifyLanguages(commandContext, languages);
  const [{ name, classification: firstClassification }] = results;
  if (results.length === 1 && firstClassification.status !== 'classified')
    throw new InputError(NO_CLASS_REASONS[firstClassification.status], { subjects: [name] });
  const rows = results.filter(({ classification }) =>
    matchesClassFilter(classification.status === 'classified' ? classification.summary : null, classFilter),
  );
  if (csv) {
    const { listTableValues, writeCsv } = await import('../../../presentation/csv.ts');
    process.stdout.write(writeCsv(listTableValues(buildTable('', CLASSIFICATION_COLUMNS, rows))));
    return;
  }
  const hasEvidence = explain || results.length === 1;
  printResult(
    rows.values().map((row) => serializeClassification(row, hasEvidence)),
    () => {
      if (rows.length === 0) return ['No language passes the filter on classes.'];
      return hasEvidence ? buildExplanationBlocks(rows) : buildClassificationTableBlocks(rows);
    },
  );
}

export function addClassifyCommand(program: Command): void {
  const command = program
    .command('classify')
    .description('Place patterns in the subregular hierarchy, and explain each answer')
    .argument('<language...>', LANGUAGE_HELP);
  setCommandAction(
    addFileFlags(addClassFilterFlags(addFlags(command, [outputSettings, threadSettings]))),
    runClassifyCommand,
  );
}

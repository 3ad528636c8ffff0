/** Prints an experiment's summary, which for a sweep is its tables, and saves a sweep's plot. */
import { Readable } from 'node:stream';
import type { Command } from 'commander';
import { z } from 'zod';
import type { Condition } from '../../archive/conditions.ts';
import { loadOutcomeStatistics } from '../../archive/outcome-statistics.ts';
import type { Block } from '../../presentation/blocks.ts';
import { buildExperimentBlocks } from '../../presentation/format-experiment.ts';
import type { ExperimentDetails } from '../../service/operations/experiments.ts';
import { buildSweepBlocks } from '../../studies/sweep/format.ts';
import { loadSweeps } from '../../studies/sweep/load-sweeps.ts';
import { sweepViewSettings } from '../../studies/sweep/model/settings.ts';
import {
  filterSweptConditions,
  findSweptSettings,
  selectSweptSetting,
} from '../../studies/sweep/model/swept-settings.ts';
import { abbreviateId } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';
import type { CommandContext } from './command-context.ts';
import { addFlags, isFlagSet, parseFlags } from './flags.ts';

const plotSettings = z.strictObject({
  plot: z
    .string()
    .regex(/\.svg$/i, 'Expected a file name that ends in .svg')
    .optional()
    .describe('Save the plot of the sweep to this SVG file'),
  force: z.boolean().default(false).describe('Replace that file if it exists'),
});

export const addSweepFlags = (command: Command): Command =>
  addFlags(command, [plotSettings, sweepViewSettings], 'Options for sweeps:');

/** Throws an InputError if the sweep flags do not apply to a plan with `conditions`, or the plot cannot be saved. */
export async function checkSweepFlags(
  { appContext, command }: CommandContext,
  conditions: readonly Condition[],
): Promise<void> {
  const { plot, force } = parseFlags(command, plotSettings);
  const { against } = parseFlags(command, sweepViewSettings);
  if (plot === undefined && !Object.keys(sweepViewSettings.shape).some((key) => isFlagSet(command, key))) return;
  selectSweptSetting(findSweptSettings(conditions), against);
  if (plot === undefined) return;
  const { checkOutputPath } = await import('./output.ts');
  checkOutputPath(plot, { force, archivePath: appContext.archivePath });
}

/** The conditions of a sweep are summarized in its tables, and the others by learner variant. */
export function buildSummaryBlocks({ appContext, command }: CommandContext, experiment: ExperimentDetails): Block[] {
  const { id, kind, conditions, conditionSummaries } = experiment;
  const view = parseFlags(command, sweepViewSettings);
  const settings = kind === 'learning' ? findSweptSettings(conditions) : [];
  const sweeps = settings.length > 0 ? loadSweeps(appContext, id, view) : [];
  const sweptConditions =
    sweeps.length > 0 ? filterSweptConditions(conditions, selectSweptSetting(settings, view.against)) : [];
  const sweptKeys = new Set(sweptConditions.map(({ key }) => key));
  const otherSummaries = conditionSummaries.filter(({ condition }) => !sweptKeys.has(condition.key));
  const statistics = otherSummaries.length > 0 ? loadOutcomeStatistics(appContext.archive, id) : [];
  return [...buildExperimentBlocks(experiment, otherSummaries, statistics), ...sweeps.flatMap(buildSweepBlocks)];
}

/** Saves the plot of experiment `id`, if `--plot` is set. */
export async function saveSweepPlot({ appContext, command, signal }: CommandContext, id: string): Promise<void> {
  const { plot, force } = parseFlags(command, plotSettings);
  if (plot === undefined || signal.aborted) return;
  const sweep = loadSweeps(appContext, id, parseFlags(command, sweepViewSettings)).at(0);
  if (!sweep) throw new InputError(`Experiment ${abbreviateId(id)} has no results to plot.`, { setting: 'plot' });
  const [{ drawSweepPlot, PRINT_STYLE }, { writeSvg }, { saveContent }] = await Promise.all([
    import('../../studies/sweep/model/plot.ts'),
    import('../../presentation/svg.ts'),
    import('./output.ts'),
  ]);
  const content = Readable.from([writeSvg(drawSweepPlot(sweep, PRINT_STYLE))]);
  await saveContent(content, plot, { force, archivePath: appContext.archivePath, signal });
  console.error(`Wrote ${plot}.`);
}

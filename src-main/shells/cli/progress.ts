import { SingleBar } from 'cli-progress';
import type { Archive } from '../../archive/archive.ts';
import { loadExperiment, type Experiment } from '../../archive/experiments.ts';
import type { Run } from '../../archive/runs.ts';
import { describeActiveRun } from '../../execution/run-progress.ts';
import { isBuiltInReference } from '../../languages/catalogue.ts';
import { buildProblem } from '../../languages/conversions.ts';
import { solverLearner } from '../../learners/solver/learner.ts';
import { findVariableInput } from '../../learners/solver/solve.ts';
import { formatMissingRuns } from '../../presentation/format-missing-runs.ts';
import { loadConditionLanguage, loadProblemOptions } from '../../service/references.ts';
import { catchInputError } from '../../text/input-error.ts';
import { abbreviateId, formatCount, formatInteger } from '../../text/format-text.ts';
import type { CommandContext } from './command-context.ts';

const ACTIVE_RUN_INTERVAL_MS = 250;

const formatRemedies = ({ id, trashed, missing }: Experiment): string =>
  [
    ...(missing > 0 ? [`"ictus resume ${abbreviateId(id)}" executes the remaining runs.`] : []),
    ...(trashed > 0 ? [`"ictus restore --experiment ${abbreviateId(id)}" restores the deleted runs.`] : []),
  ].join(' ');

/** If `experiment` lacks any runs, prints their number and the commands that supply them. */
export function printMissingRuns(experiment: Experiment): void {
  if (experiment.saved < experiment.planned) console.error(formatMissingRuns(experiment), formatRemedies(experiment));
}

/** Whether the solver was given a built-in language whose forms vary. In a suite that is expected, and is not bad input. */
function isVariableSuiteLanguage(archive: Archive, { condition }: Run): boolean {
  if (condition.learner !== solverLearner.name || !isBuiltInReference(condition.language)) return false;
  const { value: problem } = catchInputError(() =>
    buildProblem(loadConditionLanguage(archive, condition), loadProblemOptions(archive, condition)),
  );
  return problem !== undefined && findVariableInput(problem) !== undefined;
}

/**
 * Executes a stored experiment with a progress bar, and returns its updated state. An error in any run sets exit code
 * 1.
 */
export async function executeWithProgress(
  { appContext, signal }: CommandContext,
  experimentId: string,
  onRuns?: (runs: readonly Run[]) => void,
): Promise<Experiment> {
  const { id, planned, saved } = loadExperiment(appContext.archive, experimentId);
  const format = '{bar} {value} of {total} runs, {eta_formatted} to go  {activeRun}';
  const progressBar = new SingleBar({
    format,
    clearOnComplete: true,
    etaBuffer: 50,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
  });
  const errorMessages = new Set<string>();
  // On a terminal, JSON lines would be interleaved with the progress bar.
  if (!(onRuns && process.stdout.isTTY)) progressBar.start(planned, saved, { activeRun: '' });
  const updateTimer = setInterval(
    () => progressBar.update({ activeRun: describeActiveRun(appContext.archive, id) }),
    ACTIVE_RUN_INTERVAL_MS,
  );
  try {
    await appContext.executeExperiment(experimentId, {
      signal,
      onRuns: (runs) => {
        progressBar.increment(runs.length);
        for (const run of runs.filter(({ success }) => !success)) {
          const { outcome, condition } = run;
          if (outcome.kind !== 'none' || !outcome.error) continue;
          if (planned === 1 || !isVariableSuiteLanguage(appContext.archive, run))
            errorMessages.add(`${condition.language}: ${outcome.reason}`);
        }
        onRuns?.(runs);
      },
    });
  } finally {
    clearInterval(updateTimer);
    progressBar.stop();
  }
  for (const errorMessage of errorMessages) console.error(`error: ${errorMessage}`);
  if (errorMessages.size > 0) process.exitCode = 1;

  const experiment = loadExperiment(appContext.archive, experimentId);
  if (experiment.missing > 0) {
    const savedCountText = `${formatInteger(experiment.saved)} of ${formatCount(experiment.planned, 'run')}`;
    console.error(`Cancelled with ${savedCountText} saved. ${formatRemedies(experiment)}`);
  } else printMissingRuns(experiment);
  return experiment;
}

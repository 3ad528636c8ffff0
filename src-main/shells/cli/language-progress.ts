import { SingleBar } from 'cli-progress';

const UPDATE_INTERVAL_MS = 500;

/** Shows a progress bar on a terminal while `runTask` classifies `totalCount` languages, unless it ends quickly. */
export async function runWithLanguageProgress<Result>(
  totalCount: number,
  getCompletedCount: () => number,
  runTask: () => Promise<Result>,
): Promise<Result> {
  const progressBar = new SingleBar({
    format: '{bar} {value} of {total} languages classified',
    clearOnComplete: true,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    linewrap: true,
  });
  const updateTimer = setInterval(() => {
    if (progressBar.isActive) progressBar.update(getCompletedCount());
    else progressBar.start(totalCount, getCompletedCount());
  }, UPDATE_INTERVAL_MS);
  try {
    return await runTask();
  } finally {
    clearInterval(updateTimer);
    progressBar.stop();
  }
}

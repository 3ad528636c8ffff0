/** An experiment's report, updated while it runs at little cost to the worker threads, which share the processor. */
import { callOperation, type OperationOutput } from '../api.ts';
import { createQuery, type ReactiveQuery } from '../components/query.svelte.ts';

type Report = OperationOutput<'getExperimentReport'>;
type Progress = OperationOutput<'waitForExperiment'>;

/** The interval between updates of the progress bar. The end of the experiment interrupts it. */
const PROGRESS_INTERVAL_MS = 1000;

/** The minimum interval between reloads of the results, each of which redraws the tables, heat map and plot. */
const MIN_RELOAD_INTERVAL_MS = 3000;

/** The minimum ratio of that interval to the duration of the last reload, which grows with the experiment. */
const RELOAD_INTERVAL_FACTOR = 20;

export interface LiveReport {
  readonly query: ReactiveQuery<Report>;
  /** More recent than the report while the experiment runs. */
  readonly progress: Progress | undefined;
}

export function createLiveReport(getId: () => string): LiveReport {
  let reloadTime = 0;
  let progress = $state.raw<Progress>();
  const query = createQuery(async () => {
    const startTime = performance.now();
    const report = await callOperation('getExperimentReport', { id: getId() });
    const interval = Math.max(MIN_RELOAD_INTERVAL_MS, RELOAD_INTERVAL_FACTOR * (performance.now() - startTime));
    // The first results appear with the first progress.
    reloadTime = report.saved === 0 ? 0 : startTime + interval;
    return report;
  });

  /** Updates `progress` until the experiment stops, or has new results that are due to be displayed. */
  async function followProgress({ id, saved }: Report, signal: AbortSignal): Promise<void> {
    while (true) {
      const latestProgress = await callOperation('waitForExperiment', { id, timeoutMs: PROGRESS_INTERVAL_MS }, signal);
      signal.throwIfAborted();
      if (latestProgress.status !== 'running') return;
      progress = latestProgress;
      if (progress.saved !== saved && performance.now() >= reloadTime && !document.hidden) return;
    }
  }

  $effect(() => {
    progress = undefined;
    if (query.value?.status !== 'running') return undefined;
    const abortController = new AbortController();
    // After a failed request too, since the reload then displays the error.
    const reloadReport = (): void => {
      if (!abortController.signal.aborted) query.reload();
    };
    followProgress(query.value, abortController.signal).then(reloadReport, reloadReport);
    return () => abortController.abort();
  });

  return {
    query,
    get progress() {
      return progress ?? query.value;
    },
  };
}

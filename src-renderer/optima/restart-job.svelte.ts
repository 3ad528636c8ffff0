import type { StoredCondition } from '../../src-main/archive/conditions.ts';
import { callOperation, type OperationInput } from '../api.ts';
import { createQuery } from '../components/query.svelte.ts';

/** Identifies `condition` in draft keys. Its numeric key can be reused after its runs are purged. */
export const getConditionId = ({ experiment, position }: StoredCondition): string => `${experiment}/${position}`;

export interface RestartJob {
  /** Defined only while the restarts are running. */
  readonly progress: { readonly saved: number; readonly planned: number } | undefined;
  readonly isRunning: boolean;
  readonly error: unknown;
  start(request: OperationInput<'startRestarts'>): Promise<void>;
  /** Stops the experiment. The finished runs remain archived and are displayed. */
  cancel(): Promise<void>;
}

/**
 * Creates a component's restart job. When the restarts end, `onFinish` receives their condition key, unless the
 * component has been unmounted.
 */
export function createRestartJob(onFinish: (conditionKey: number) => void): RestartJob {
  let experimentId = $state<string>();
  let isRunning = $state(false);
  let error = $state.raw<unknown>();
  let isMounted = true;
  $effect(() => () => (isMounted = false));
  const reportQuery = createQuery(
    async () => (experimentId ? callOperation('getExperiment', { id: experimentId }) : undefined),
    {
      shouldPoll: (report) => report?.status === 'running',
    },
  );

  return {
    get progress() {
      return reportQuery.value;
    },
    get isRunning() {
      return isRunning;
    },
    get error() {
      return error;
    },
    async start(request) {
      [isRunning, error] = [true, undefined];
      try {
        const startResult = await callOperation('startRestarts', request);
        experimentId = startResult.experiment;
        await callOperation('waitForRestarts', { experiment: experimentId });
        if (isMounted) onFinish(startResult.condition);
      } catch (caughtError) {
        error = caughtError;
      } finally {
        [isRunning, experimentId] = [false, undefined];
      }
    },
    async cancel() {
      if (experimentId) await callOperation('cancelExperiment', { id: experimentId });
    },
  };
}

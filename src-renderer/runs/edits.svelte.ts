/** Queries that follow the changes that this page makes to runs. */
import { callOperation, type OperationInput } from '../api.ts';
import { createQuery, type ReactiveQuery } from '../components/query.svelte.ts';
import { runWithErrorToast } from '../components/toasts.svelte.ts';
import { enqueueWrite } from '../components/write-queue.ts';

let revision = $state(0);

export function invalidateQueries(): void {
  revision++;
}

/** Like `createQuery`, but also refetches after each call to `invalidateQueries`. */
export const createLiveQuery = <T>(fetchValue: () => Promise<T>): ReactiveQuery<T> =>
  createQuery(fetchValue, { getRevision: () => revision });

export const enqueueAnnotation = (input: OperationInput<'annotateRuns'>): Promise<void> =>
  runWithErrorToast(() => enqueueWrite(() => callOperation('annotateRuns', input))).then(invalidateQueries);

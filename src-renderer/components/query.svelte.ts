export interface ReactiveQuery<T> {
  /** The latest result. It is retained while a newer request is pending, so that the screen does not flicker. */
  readonly value: T | undefined;
  readonly error: unknown;
  readonly isLoading: boolean;
  reload(): void;
}

interface QueryOptions<T> {
  /** The query is refetched when reactive state that this function reads changes. */
  readonly getRevision?: () => unknown;
  /** The query is refetched `pollIntervalMs` after each result for which this returns true. */
  readonly shouldPoll?: (value: T) => boolean;
  readonly pollIntervalMs?: number;
}

let archiveRevision = $state(0);

const getArchiveRevision = (): number => archiveRevision;

/** Refetches every query, after the archive was changed from outside the page. */
export function reloadAllQueries(): void {
  archiveRevision++;
}

/** Holds the result of `fetchValue`, and calls it again when state that it reads before its first `await` changes. */
export function createQuery<T>(
  fetchValue: () => Promise<T>,
  { shouldPoll, pollIntervalMs = 300, getRevision }: QueryOptions<T> = {},
): ReactiveQuery<T> {
  let value = $state.raw<T>();
  let error = $state.raw<unknown>();
  let isLoading = $state(true);
  let reloadCount = $state(0);

  $effect(() => {
    getRevision?.();
    getArchiveRevision();
    const initialReloadCount = reloadCount;
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    isLoading = true;
    fetchValue().then(
      (result) => {
        if (!isCurrent) return;
        [value, error, isLoading] = [result, undefined, false];
        if (shouldPoll?.(result)) timer = setTimeout(() => (reloadCount = initialReloadCount + 1), pollIntervalMs);
      },
      (reason: unknown) => {
        if (isCurrent) [value, error, isLoading] = [undefined, reason, false];
      },
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  return {
    get value() {
      return value;
    },
    get error() {
      return error;
    },
    get isLoading() {
      return isLoading;
    },
    reload: () => {
      reloadCount++;
    },
  };
}

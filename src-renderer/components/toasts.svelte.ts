import { getErrorMessage } from '../../src-main/text/input-error.ts';

export interface Toast {
  readonly message: string;
  readonly isError?: boolean;
  readonly action?: { readonly label: string; readonly onClick: () => unknown };
}

const DISMISS_TIMEOUT_MS = 5000;
const MAX_VISIBLE_COUNT = 3;

let visibleToasts = $state.raw<readonly Toast[]>([]);

export const getVisibleToasts = (): readonly Toast[] => visibleToasts;

export function dismissToast(dismissedToast: Toast): void {
  visibleToasts = visibleToasts.filter((visibleToast) => visibleToast !== dismissedToast);
}

// An error concerns the screen on which it occurred.
addEventListener('hashchange', () => (visibleToasts = visibleToasts.filter(({ isError }) => !isError)));

/** Shows `message` for `DISMISS_TIMEOUT_MS`. A toast with `isError` or an `action` stays until it is dismissed, or for an error until the screen changes. */
export function showToast(message: string, options: Omit<Toast, 'message'> = {}): Toast {
  const newToast = { message, ...options };
  visibleToasts = [
    ...visibleToasts.filter((visibleToast) => visibleToast.message !== message || visibleToast.action),
    newToast,
  ].slice(-MAX_VISIBLE_COUNT);
  if (!newToast.isError && !newToast.action) setTimeout(() => dismissToast(newToast), DISMISS_TIMEOUT_MS);
  return newToast;
}

/** Runs `action`. If it throws, shows the error message in a toast and returns undefined. */
export async function runWithErrorToast<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    showToast(getErrorMessage(error), { isError: true });
    return undefined;
  }
}

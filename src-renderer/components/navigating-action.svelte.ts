import { onDestroy } from 'svelte';
import { navigateToRoute } from '../router.svelte.ts';
import type { Route } from '../routes.ts';
import { runWithErrorToast, showToast } from './toasts.svelte.ts';

/**
 * An asynchronous action that ends by opening a screen. It runs once at a time. If its component was destroyed in the
 * meantime, a toast offers the screen instead. Construct it during component initialization.
 */
export class NavigatingAction {
  isPending: boolean = $state(false);
  #isMounted = true;

  constructor() {
    onDestroy(() => (this.#isMounted = false));
  }

  /** `completionMessage` is the text of the toast. */
  async runAction(resolveRoute: () => Promise<Route>, completionMessage: string): Promise<void> {
    if (this.isPending) return;
    this.isPending = true;
    const route = await runWithErrorToast(resolveRoute);
    this.isPending = false;
    if (!route) return;
    if (this.#isMounted) navigateToRoute(route);
    else showToast(completionMessage, { action: { label: 'Open', onClick: () => navigateToRoute(route) } });
  }
}

import { formatHref, parseRoute, type Route } from './routes.ts';

let hash = $state(location.hash);
const route = $derived(parseRoute(hash));
addEventListener('hashchange', () => (hash = location.hash));

export const getCurrentRoute = (): Route => route;

/**
 * With `replace`, overwrites the current history entry instead of adding one: for a filter that changes at each
 * keystroke.
 */
export function navigateToRoute(targetRoute: Route, { replace = false }: { replace?: boolean } = {}): void {
  if (replace) history.replaceState(null, '', formatHref(targetRoute));
  else location.hash = formatHref(targetRoute);
  hash = location.hash;
}

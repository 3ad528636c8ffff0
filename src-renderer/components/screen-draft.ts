import { getCurrentRoute } from '../router.svelte.ts';
import { formatHref } from '../routes.ts';
import { getDraft, type Draft } from './drafts.svelte.ts';

/** Returns the draft `name` of the current address, for a tab or selection that Back and a reload restore. */
export const getScreenDraft = <T>(name: string, initialValue: T): Draft<T> =>
  getDraft(`${formatHref(getCurrentRoute())}/${name}`, () => structuredClone(initialValue));

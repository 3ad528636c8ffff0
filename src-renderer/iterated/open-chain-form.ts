import { navigateToRoute } from '../router.svelte.ts';
import { createChainDraft, getChainDraft, type ChainDraft } from './chain-draft.ts';

/** Opens the form for new chains, with `fieldValues` and the defaults of the other fields. */
export function openChainForm(fieldValues: Partial<ChainDraft>): void {
  getChainDraft().value = { ...createChainDraft(), ...fieldValues };
  navigateToRoute({ screen: 'iterated', id: 'new' });
}

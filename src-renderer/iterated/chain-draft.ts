/** The form's unparsed field values, and their conversion to and from a request. */
import { parseSetting } from '../../src-main/learners/setting-fields.ts';
import type { StoredChainRequest } from '../../src-main/service/command-line.ts';
import type { OperationInput } from '../api.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';
import { buildExperimentRequest, createExperimentDraft, type ExperimentDraft } from '../experiment/experiment-draft.ts';

/** `runs` is the number of chains. */
export interface ChainDraft extends ExperimentDraft {
  generations: string;
  defaultPrior: boolean;
}

export const createChainDraft = (request?: StoredChainRequest): ChainDraft => ({
  ...createExperimentDraft(request?.runRequest ?? {}),
  generations: String(request?.generations ?? ''),
  defaultPrior: request?.defaultPrior ?? true,
});

export const getChainDraft = (): Draft<ChainDraft> => getDraft('iterated/form', () => createChainDraft());

/** Invalid text is passed through, since the service validates the request. */
export function buildChainRequest(draft: ChainDraft): OperationInput<'startChains'> {
  const { runs, ...sharedSettings } = buildExperimentRequest(draft);
  return {
    ...sharedSettings,
    chains: runs,
    generations: draft.generations.trim() === '' ? undefined : parseSetting({ kind: 'number' }, draft.generations),
    defaultPrior: draft.defaultPrior,
  } as OperationInput<'startChains'>;
}

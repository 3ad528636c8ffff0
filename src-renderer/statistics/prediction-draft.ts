import type { OperationInput } from '../api.ts';
import { getDraft, type Draft } from '../components/drafts.svelte.ts';

/** The request whose predictions the screen of the run `runId` displays. */
export const getPredictionRequestDraft = (runId: string): Draft<OperationInput<'getPredictions'> | null> =>
  getDraft<OperationInput<'getPredictions'> | null>(`run/${runId}/predict/request`, () => null, { isImmutable: true });

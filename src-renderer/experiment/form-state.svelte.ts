import { getDraft, type Draft } from '../components/drafts.svelte.ts';
import { createExperimentDraft, type ExperimentDraft } from './experiment-draft.ts';

const getFormDraft = (): Draft<ExperimentDraft> => getDraft('experiment/form', () => createExperimentDraft({}));

/** The values of the experiment form. Another screen assigns `draft` to fill the form in. */
export const experimentFormState = {
  get draft(): ExperimentDraft {
    return getFormDraft().value;
  },
  set draft(value) {
    getFormDraft().value = value;
  },
};

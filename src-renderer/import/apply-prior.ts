import type { ImportPreview } from '../../src-main/formats/preview.ts';
import { formatSetting } from '../../src-main/learners/setting-fields.ts';
import { experimentFormState } from '../experiment/form-state.svelte.ts';

/** A prior is a learner's setting and not part of a language, so it is entered in the experiment form. */
export function applyPriorToExperimentForm(languageName: string, prior: NonNullable<ImportPreview['prior']>): void {
  const { draft } = experimentFormState;
  draft.languages = [languageName];
  if (!draft.learners.some(({ name }) => name === 'maxent')) draft.learners.push({ name: 'maxent', fieldValues: {} });
  for (const { fieldValues } of draft.learners.filter(({ name }) => name === 'maxent')) {
    fieldValues.mu = formatSetting(prior.mu);
    fieldValues.sigma = formatSetting(prior.sigma);
  }
}

import { callOperation } from '../api.ts';

/** Returns the id of a run of batch MaxEnt with its default settings on `language`. An archived one is reused. */
export const findOrCreateFit = async (language: string): Promise<string> =>
  (await callOperation('findOrCreateRun', { languages: [language], learners: [{ name: 'maxent' }] })).id;

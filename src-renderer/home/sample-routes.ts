/** Each function runs one of the Welcome screen's jobs on sample data, and returns the route of its result. */
import { callOperation } from '../api.ts';
import { loadSampleFile } from '../import/samples.ts';
import { encodeUploadedFile } from '../import/upload.svelte.ts';
import type { Route } from '../routes.ts';
import { findOrCreateFit } from '../run/default-fit.ts';
import { getPredictionRequestDraft } from '../statistics/prediction-draft.ts';

/** Returns the saved name, which has a numeric suffix if a different language is called `fileName`. */
async function importSample(fileName: string): Promise<string> {
  const file = await encodeUploadedFile(await loadSampleFile(fileName));
  return (await callOperation('importLanguage', { file, name: fileName })).name;
}

export async function resolveRankingSample(): Promise<Route> {
  return { screen: 'ranking', language: await importSample('final-devoicing.txt') };
}

export async function resolveTypologySample(): Promise<Route> {
  const { id } = await callOperation('startFactorialTypology', {});
  return { screen: 'factorial', id };
}

export async function resolvePredictionSample(): Promise<Route> {
  const id = await findOrCreateFit(await importSample('harmony-corpus.csv'));
  const file = await encodeUploadedFile(await loadSampleFile('harmony-wugs.csv'));
  getPredictionRequestDraft(id).value = { id, file };
  return { screen: 'run', id, section: 'predict' };
}

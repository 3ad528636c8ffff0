/** Fills archives without worker threads, for tests in which the learner's result is irrelevant. */
import { loadConditions } from '../../src-main/archive/conditions.ts';
import { storeResults } from '../../src-main/archive/results.ts';
import { findRunSummaries } from '../../src-main/archive/runs.ts';
import { createErrorOutcome, createRunResult } from '../../src-main/execution/result.ts';
import { createExperiment, experimentRequest, resolveExperimentRequest } from '../../src-main/service/request.ts';

export const PRIVATE_WORD = 'unpublishedword';

export const findRuns = (context, filter = {}) => findRunSummaries(context.archive, { filter });

/** Registers a language as if it had been read from `path`, and returns `path`. */
export function registerPrivateLanguage(
  context,
  path = '/home/author/field work/words.tsv',
  name = 'words.tsv',
  form = 'L1 L',
) {
  context.loadedFiles.languages.set(path, {
    name,
    title: name,
    description: '',
    forms: [{ form, frequency: 1 }],
    examples: { [form]: [PRIVATE_WORD] },
  });
  return path;
}

/** Stores the experiment of `request` with an error outcome for every run, and returns its id. */
export function storeExperiment(context, request) {
  const id = createExperiment(context, resolveExperimentRequest(context, experimentRequest.parse(request)));
  for (const condition of loadConditions(context.archive, id)) {
    const results = Array.from({ length: condition.runs }, (_, runNumber) =>
      createRunResult(runNumber, createErrorOutcome('Not run.')),
    );
    storeResults(context.archive, condition, results);
  }
  return id;
}

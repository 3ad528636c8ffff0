import { z } from 'zod';
import { checkConstraintSet } from '../../grammar/constraints/validate-set.ts';
import type { Language } from '../../languages/language.ts';
import type { AppContext } from '../../service/app-context.ts';
import { defineOperation } from '../../service/operation.ts';
import { resolveLanguageList } from '../../service/references.ts';
import { addErrorContext } from '../../text/input-error.ts';
import { constraintSearchRequest, coverageSettings, coverSettings, coverStateSchema } from './requests.ts';

/** A batch cannot process more languages than this within its time limit, so no more are sent to the worker. */
const MAX_BATCH_LANGUAGE_COUNT = 32;

const resolveSearchLanguages = (context: AppContext, references: readonly string[]): readonly Language[] =>
  addErrorContext({ setting: 'languages' }, () => resolveLanguageList(context, references));

/**
 * Returns the next batch of coverage rows, starting at language index `from`. Call repeatedly until `languageCount` rows have
 * been returned.
 */
export const getCoverageRows = defineOperation(
  constraintSearchRequest.extend({ ...coverageSettings.shape, from: z.int().min(0).default(0) }),
  async (context, { languages: references, from, set, model, longest: maxSyllableCount }, signal) => {
    checkConstraintSet(set);
    const allLanguages = resolveSearchLanguages(context, references);
    const languages = allLanguages.slice(from, from + MAX_BATCH_LANGUAGE_COUNT);
    return {
      languageCount: allLanguages.length,
      maxSyllableCount,
      rows: await context.interactivePool.runJob(
        'coverage',
        'runCoverageBatch',
        { set, model, maxSyllableCount, languages },
        signal,
      ),
    };
  },
);

/**
 * Runs one round of the search for a minimum covering set. Call again with the returned `state` until `isComplete` is true.
 */
export const advanceCoverSearch = defineOperation(
  constraintSearchRequest.extend({ ...coverSettings.shape, state: coverStateSchema.optional() }),
  (context, { languages, keep, ...options }, signal) => {
    checkConstraintSet(options.set);
    return context.interactivePool.runJob(
      'coverage',
      'runCoverSearchJob',
      { ...options, includesSet: keep, languages: resolveSearchLanguages(context, languages) },
      signal,
    );
  },
);

import { z } from 'zod';
import { defineOperation } from '../../service/operation.ts';
import { InputError } from '../../text/input-error.ts';
import { resolvePatterns } from './resolve-patterns.ts';

/** Returns the subregular classes of one language, with the evidence for each. */
export const getLanguageClassification = defineOperation(
  z.strictObject({ language: z.string() }),
  async (context, { language }, signal) => {
    const languages = resolvePatterns(context, language);
    if (languages.length > 1)
      throw new InputError(`${language} is ${languages.length} languages. Exactly one is required.`);
    return (await context.interactivePool.runJob('classification', 'runClassificationJob', languages, signal))[0];
  },
);

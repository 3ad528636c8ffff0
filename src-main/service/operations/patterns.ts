/** Operations on a language's words of unbounded length. `grammar:ID` refers to the language that a run learned. */
import { z } from 'zod';
import { defineOperation } from '../operation.ts';
import { resolveLanguage } from '../references.ts';

const languageRequest = z.strictObject({ language: z.string() });

export const getLanguageProfile = defineOperation(languageRequest, (context, { language }, signal) =>
  context.interactivePool.runJob('patterns', 'runProfileJob', resolveLanguage(context, language), signal),
);

export const getLanguageAutomaton = defineOperation(languageRequest, (context, { language }, signal) =>
  context.interactivePool.runJob('patterns', 'runAutomatonJob', resolveLanguage(context, language), signal),
);

export const getLanguageDisagreement = defineOperation(
  z.strictObject({ languages: z.tuple([z.string(), z.string()]) }),
  (context, { languages }, signal) => {
    const languagePair = languages.map((name) => resolveLanguage(context, name));
    return context.interactivePool.runJob('patterns', 'runDisagreementJob', languagePair, signal);
  },
);

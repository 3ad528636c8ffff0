/** Rejects the sampled experiments that could not run, or in which a setting would have no effect. */
import type { ProblemOverrides } from '../languages/conversions.ts';
import type { Language } from '../languages/language.ts';
import { validateSampleOverrides } from '../languages/sampling/settings.ts';
import { buildLanguageTeacher } from '../languages/sampling/teacher.ts';
import type { SettingValues } from '../learners/setting-fields.ts';
import { formatList } from '../text/format-text.ts';
import { addErrorContext, InputError } from '../text/input-error.ts';

interface SampledPart extends ProblemOverrides {
  readonly languages: readonly Language[];
}

/**
 * Builds the teacher of the first language, and of further ones while some length in `lengthFrequencies` has no input.
 * The workers build the others.
 */
function validateTeachers(part: SampledPart): void {
  const lengthEntries = Object.entries(part.lengthFrequencies ?? {});
  const missingLengths = new Set(lengthEntries.filter(([, frequency]) => frequency > 0).map(([length]) => length));
  for (const language of part.languages) {
    const { inputs } = addErrorContext(language.name, () => buildLanguageTeacher(language, part));
    for (const { shape } of inputs) missingLengths.delete(String(shape?.length));
    if (missingLengths.size === 0) return;
  }
  throw new InputError(
    `No input has a length of ${formatList([...missingLengths], 5, 'or')}, which the length frequencies include.`,
    { setting: 'shapes' },
  );
}

export function validateSampling(part: SampledPart, learners: readonly { readonly settings: SettingValues }[]): void {
  validateSampleOverrides(part);
  const { tokens, errorRate = 0, verifySyllables } = part;
  if (tokens === undefined) return;
  if (verifySyllables !== undefined) {
    throw new InputError('Verification adds words from the language, but a sampled learner may see only its sample.', {
      setting: 'verifySyllables',
    });
  }
  for (const { settings } of learners) {
    if (settings.footings) {
      throw new InputError('Footings are listed for a whole language, not for a sample.', { setting: 'footings' });
    }
    if (settings.stopAtFirstSuccess && errorRate > 0) {
      throw new InputError(`With the error rate ${errorRate} a sample is variable, so no check on it can succeed.`, {
        setting: 'stopAtFirstSuccess',
      });
    }
  }
  validateTeachers(part);
}

/** Identifies the patterns that chains turn into. A pattern is a winner for each input. */
import { computeAttestation } from '../../../analysis/patterns/attestation.ts';
import { resolveBuiltInLanguages } from '../../../languages/catalogue.ts';
import { listForms } from '../../../languages/conversions.ts';
import { formatShape, parseShape } from '../../../prosody/word.ts';
import { catchInputError } from '../../../text/input-error.ts';
import type { Winners } from './history.ts';

export interface PatternAttestation {
  /** `main-stress` is agreement with a pattern whose source omits secondary stress. */
  readonly status: 'attested' | 'main-stress' | 'unattested';
  /** The title of the pattern of Heinz's that agrees, if any does. */
  readonly title?: string;
}

/** Equal for two patterns exactly if they have the same inputs and winners, in any order of the inputs. */
export const getPatternKey = (inputNames: readonly string[], winners: Winners): string =>
  inputNames
    .map((name, inputIndex) => JSON.stringify([name, winners[inputIndex]]))
    .sort()
    .join('');

let suiteNameByKey: Map<string, string> | undefined;

/** Returns the language of Tesar & Smolensky's that has the pattern with `key`, if there is one. */
export function findSuiteLanguage(key: string): string | undefined {
  suiteNameByKey ??= new Map(
    resolveBuiltInLanguages('ts:all').map((language) => {
      const winners = listForms(language).map(({ form }) => [form]);
      const inputNames = winners.map(([form]) => formatShape(parseShape(form)));
      return [getPatternKey(inputNames, winners), language.name];
    }),
  );
  return suiteNameByKey.get(key);
}

/** Compares `winners` with Heinz's patterns, on these words only. Returns null if they are not stressed words. */
export function computePatternAttestation(winners: Winners): PatternAttestation | null {
  // Only an acceptor leaves a word without a form.
  if (winners.some(({ length }) => length === 0)) return { status: 'unattested' };
  const forms = winners.flat().map((form) => ({ form, frequency: 1 }));
  const { attested = false, nearest = [] } = catchInputError(() => computeAttestation({ forms })).value ?? {};
  const match = nearest.find(({ isMainStressOnly }) => !isMainStressOnly) ?? nearest.at(0);
  if (!match) return null;
  if (!attested) return { status: 'unattested' };
  return { status: match.isMainStressOnly ? 'main-stress' : 'attested', title: match.title };
}

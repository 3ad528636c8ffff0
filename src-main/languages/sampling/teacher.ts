/** The source of a sample: inputs with frequencies, and a distribution over the overt forms of each. */
import type { Datum } from '../../grammar/problem.ts';
import { AliasSampler } from '../../numerics/alias-sampler.ts';
import type { Random } from '../../numerics/random.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { formatShape, parseShape, stripInputDelimiters, type Shape } from '../../prosody/word.ts';
import { addErrorContext, catchInputError, InputError } from '../../text/input-error.ts';
import { getDataSetting, listForms, normalizeForms, resolveFrequencyFactors } from '../conversions.ts';
import type { ProblemOverrides } from '../conversions.ts';
import type { LanguageData } from '../language.ts';

export interface TeacherInput {
  /** Equal to the name of the input in the language's `Problem`. */
  readonly name: string;
  /** Its relative frequency in a sample. An input of frequency 0 is never drawn. */
  readonly frequency: number;
  /** Absent for a tableau whose forms are not made of syllables. */
  readonly shape?: Shape;
  /** For a tableau: all its overt forms, from which slips are drawn. Otherwise slips are generated from `shape`. */
  readonly listedForms?: readonly string[];
}

export interface Teacher {
  readonly inputs: readonly TeacherInput[];
  readonly drawForm: (inputIndex: number, random: Random) => string;
}

export interface TableTeacher extends Teacher {
  /** For each input, its forms with their probabilities or relative frequencies. */
  readonly formsByInput: readonly (readonly Datum[])[];
}

/** Every input of positive frequency must have a form of positive frequency in `formsByInput`. */
export function createTableTeacher(
  inputs: readonly TeacherInput[],
  formsByInput: readonly (readonly Datum[])[],
): TableTeacher {
  const samplers: (AliasSampler | undefined)[] = [];
  const drawForm: Teacher['drawForm'] = (inputIndex, random) => {
    const forms = formsByInput[inputIndex];
    if (forms.length === 1) return forms[0].form;
    const sampler = (samplers[inputIndex] ??= new AliasSampler(forms.map(({ frequency }) => frequency)));
    return forms[sampler.sampleIndex(random)].form;
  };
  return { inputs, formsByInput, drawForm };
}

interface LanguageInput extends Omit<TeacherInput, 'frequency'> {
  readonly forms: readonly Datum[];
}

const isObserved = ({ frequency }: Datum): boolean => frequency > 0;

const sumFrequencies = (forms: readonly Datum[]): number => sumValues(forms.map(({ frequency }) => frequency));

/** Lists the inputs of `language` in the order of its `Problem`. A tableau may have no forms. */
function listLanguageInputs(language: LanguageData, shapes: string | undefined): LanguageInput[] {
  if (language.tableaux && shapes === undefined) {
    return language.tableaux.tableaux.map(({ input, outputs }) => ({
      name: input,
      shape: catchInputError(() => parseShape(outputs.at(0)?.form ?? input)).value,
      listedForms: outputs.map(({ form }) => form),
      forms: outputs.filter(isObserved).map(({ form, frequency }) => ({ form, frequency })),
    }));
  }
  if (language.acceptor && language.levels === undefined) {
    throw new InputError("The language's symbols are not syllables, so it has no word shapes to sample.", {
      setting: 'tokens',
    });
  }
  const forms = addErrorContext({ setting: getDataSetting(shapes) }, () =>
    normalizeForms(listForms(language, shapes).filter(isObserved)),
  );
  const formsByShape = Map.groupBy(forms, ({ form }) => formatShape(parseShape(form)));
  return Array.from(formsByShape, ([name, shapeForms]) => ({ name, shape: parseShape(name), forms: shapeForms }));
}

/** Returns the key of an input in a `FrequencyTable`. */
export const getFrequencyKey = ({ name }: Pick<TeacherInput, 'name'>): string => stripInputDelimiters(name);

/** Sums the frequencies of the word list `language` for each input, ignoring stress. The keys are sorted. */
export function countInputFrequencies(language: LanguageData): Record<string, number> {
  const inputs = listLanguageInputs(language, undefined).filter(({ forms }) => forms.length > 0);
  const entries = Array.from(
    Map.groupBy(inputs, getFrequencyKey),
    ([key, group]) => [key, sumFrequencies(group.flatMap(({ forms }) => forms))] as const,
  );
  return Object.fromEntries(entries.sort(([first], [second]) => (first < second ? -1 : 1)));
}

function getWordLength({ name, shape }: LanguageInput): number {
  if (shape) return shape.length;
  throw new InputError(`The forms of "${name}" are not made of syllables, so it has no word length.`, {
    setting: 'lengthFrequencies',
  });
}

/** Returns a function that gives the frequency of one of `inputs`, each of which must have a form. */
function createFrequencyLookup(
  inputs: readonly LanguageInput[],
  { lengthFrequencies, frequencyTable }: ProblemOverrides,
): (input: LanguageInput) => number {
  if (!lengthFrequencies && !frequencyTable) return ({ forms }) => sumFrequencies(forms);
  const table = new Map(Object.entries(lengthFrequencies ?? frequencyTable?.frequencies ?? {}));
  const getKey = (input: LanguageInput): string => {
    if (lengthFrequencies) return String(getWordLength(input));
    const key = getFrequencyKey(input);
    return table.has(key) || !input.shape ? key : getFrequencyKey({ name: formatShape(input.shape) });
  };
  // The inputs with one key have equal shares of its frequency.
  const inputsByKey = Map.groupBy(inputs, getKey);
  return (input) => (table.get(getKey(input)) ?? 0) / (inputsByKey.get(getKey(input))?.length ?? 1);
}

function getFrequencySetting({ lengthFrequencies, frequencyTable, frequencies, shapes }: ProblemOverrides): string {
  if (lengthFrequencies) return 'lengthFrequencies';
  if (frequencyTable) return 'frequenciesFrom';
  return frequencies ? 'frequencies' : getDataSetting(shapes);
}

/**
 * Builds the teacher that speaks `language`. Its inputs are those of `buildProblem` under `overrides` with `tokens`, in
 * the same order. It does not depend on a learner or a constraint set.
 */
export function buildLanguageTeacher(language: LanguageData, overrides: ProblemOverrides): TableTeacher {
  const languageInputs = listLanguageInputs(language, overrides.shapes);
  const getFrequency = createFrequencyLookup(
    languageInputs.filter(({ forms }) => forms.length > 0),
    overrides,
  );
  const factorByInput = resolveFrequencyFactors(languageInputs, overrides.frequencies ?? {});
  const inputs = languageInputs.map((input): TeacherInput => {
    const { name, shape, listedForms, forms } = input;
    const frequency = forms.length === 0 ? 0 : getFrequency(input) * (factorByInput.get(name) ?? 1);
    return { name, frequency, shape, listedForms };
  });
  if (!inputs.some(({ frequency }) => frequency > 0)) {
    throw new InputError('No input of the language has a frequency above 0, so no token can be drawn.', {
      setting: getFrequencySetting(overrides),
    });
  }
  return createTableTeacher(
    inputs,
    languageInputs.map(({ forms }) => forms),
  );
}

/** A factorial typology as data. A structure is a full language: an overt language with one choice of footings. */
import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import type { Tableaux } from '../grammar/tableaux.ts';
import { abbreviateId } from '../text/format-text.ts';
import { assignUniformFrequencies } from './grammar-forms.ts';
import type { LanguageData } from './language.ts';

/** Everything that determines a typology. Its hash is the typology's id. */
export interface TypologyDefinition {
  readonly source:
    | { readonly constraintSet: ConstraintSet; readonly shapes: readonly string[] }
    | { readonly tableaux: Tableaux; readonly abbreviations?: LanguageData['abbreviations'] };
  /** The names of the enabled constraints. */
  readonly constraints: readonly string[];
  readonly model: 'ot' | 'hg';
  /** Transitively closed. In HG, the higher constraint has the greater weight. */
  readonly fixed: readonly (readonly [higher: string, lower: string])[];
  /** Each grammar has exactly one constraint of each group. */
  readonly oneOf: readonly (readonly string[])[];
  readonly sample?: { readonly grammarCount: number; readonly seed: number };
}

/** The candidates of one input that win together, and their distinct overt forms. Both are sorted. */
export interface WinnerSet {
  readonly forms: readonly string[];
  readonly parses: readonly string[];
}

export interface TypologyInput {
  readonly input: string;
  readonly winnerSets: readonly WinnerSet[];
}

/** Languages, and the structures of each, are in descending order of ranking count. */
export interface Typology {
  readonly inputs: readonly TypologyInput[];
  /** The structures of language index i are those from `firstStructure[i]` up to `firstStructure[i + 1]`. */
  readonly firstStructure: Uint32Array;
  /** For each structure, a row with an index into each input's `winnerSets`. */
  readonly winners: Uint16Array;
  /** For each structure, a row with each constraint's one-based rank or its weight. 0 means that it is inactive. */
  readonly grammars: Uint32Array;
  /** The decimal ranking count of each structure. Empty in HG and in a sample. */
  readonly rankingCounts: readonly string[];
}

export const TYPOLOGY_PREFIX = 'factorial:';

/** The most languages in one reference, since an experiment stores a copy of each. */
export const MAX_SUITE_LANGUAGE_COUNT = 50_000;

/** The size of the systematic sample that stands for a larger typology. */
const SYSTEMATIC_SAMPLE_SIZE = 5000;

/** Returns the N of the selector `every-N` that represents a typology, which is 1 if it fits in a suite. */
export const getSuiteStride = (languageCount: number): number =>
  languageCount > MAX_SUITE_LANGUAGE_COUNT ? Math.ceil(languageCount / SYSTEMATIC_SAMPLE_SIZE) : 1;

/** Returns N for the selector `every-N`, 1 for `all`, and otherwise undefined. */
export function parseSuiteStride(selector: string): number | undefined {
  const strideText = selector === 'all' ? '1' : /^every-([1-9]\d*)$/.exec(selector)?.[1];
  return strideText === undefined ? undefined : Number(strideText);
}

export const formatSuiteReference = (id: string, stride: number): string =>
  formatTypologyReference(id, stride === 1 ? 'all' : `every-${stride}`);

export const formatTypologyReference = (id: string, selector: number | 'all' | `every-${number}`): string =>
  `${TYPOLOGY_PREFIX}${abbreviateId(id)}:${selector}`;

/** Returns a reference such as `factorial:ID:5-7,9` to the languages with `numbers`, which are in ascending order. */
export function formatSelectionReference(id: string, numbers: readonly number[]): string {
  const firstNumbers = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lastNumbers = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  const ranges = firstNumbers.map((first, index) => [...new Set([first, lastNumbers[index]])].join('-'));
  return `${TYPOLOGY_PREFIX}${abbreviateId(id)}:${ranges.join()}`;
}

export const countLanguages = ({ firstStructure }: Typology): number => firstStructure.length - 1;

export const listWinnerSets = ({ inputs, winners }: Typology, structureIndex: number): WinnerSet[] =>
  inputs.map(({ winnerSets }, inputIndex) => winnerSets[winners[structureIndex * inputs.length + inputIndex]]);

/** Returns the winning overt forms of each input. */
export const listLanguageForms = (typology: Typology, languageIndex: number): (readonly string[])[] =>
  listWinnerSets(typology, typology.firstStructure[languageIndex]).map(({ forms }) => forms);

/** Builds the training data of a language. Each input has frequency 1, which its tied forms share equally. */
export function buildTypologyLanguageData(
  { source }: TypologyDefinition,
  typology: Typology,
  languageIndex: number,
): LanguageData {
  const formsByInput = listLanguageForms(typology, languageIndex);
  if (!('tableaux' in source)) return { forms: formsByInput.flatMap(assignUniformFrequencies) };
  const tableaux = source.tableaux.tableaux.map(({ input, outputs }, inputIndex) => {
    const forms = formsByInput[inputIndex];
    return {
      input,
      outputs: outputs.map((output) => ({ ...output, frequency: forms.includes(output.form) ? 1 / forms.length : 0 })),
    };
  });
  return { ...source, tableaux: { constraints: source.tableaux.constraints, tableaux } };
}

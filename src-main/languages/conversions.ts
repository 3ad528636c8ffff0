/** Converts a language to the representation that a learner requires, or throws an InputError if that is impossible. */
import { listWords } from '../automata/words.ts';
import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import { buildProblemFromForms, buildProblemFromTableaux, type Datum, type Problem } from '../grammar/problem.ts';
import type { Tableaux } from '../grammar/tableaux.ts';
import { LruMap, memoizeByIdentity } from '../numerics/memoize.ts';
import { sumValues } from '../numerics/vectors.ts';
import { parseForm, getShape, formatForm, formatShape, type Shape } from '../prosody/word.ts';
import { InputError, addErrorContext } from '../text/input-error.ts';
import { createFormGenerator } from './acceptor-forms.ts';
import { resolveConstraintList, type ConstraintNames } from './constraint-names.ts';
import {
  generateGrammarForms,
  getWeightLevelCount,
  assignUniformFrequencies,
  getMinWordLength,
} from './grammar-forms.ts';
import { findInputByName } from './input-names.ts';
import type { LanguageData } from './language.ts';
import type { SampleOverrides } from './sampling/settings.ts';
import { resolveShapeRange, STANDARD_SHAPES } from './shape-range.ts';

/** Overrides of a learner's training data and constraints. */
export interface ProblemOverrides extends SampleOverrides {
  /**
   * `standard`, lengths such as `2-6`, or a list such as `LL,LHL`. Defaults to the language's listed shapes or the
   * standard shapes.
   */
  readonly shapes?: string;
  /**
   * Factors by which to multiply the frequency of inputs, by name. A factor of 0 removes the input. With `tokens`, they
   * apply only to the drawing of samples.
   */
  readonly frequencies?: Readonly<Record<string, number>>;
  /** Names of the constraints to disable. */
  readonly without?: readonly string[];
  /** The word length up to which a learned grammar is verified. `buildProblem` ignores it. */
  readonly verifySyllables?: number;
  /** The number of generations, if each run is a chain of learners. `buildProblem` ignores it. */
  readonly generations?: number;
}

/** The overrides of a condition, with those that differ between its runs. */
export interface RunOverrides extends ProblemOverrides {
  /** With `tokens`: the seed that determines the run's sample. */
  readonly runSeed?: number;
  /** The words that verification added to the run's data. `frequencies` does not apply to them. */
  readonly addedWords?: readonly Datum[];
}

/** The options from which a constraint learner's tableaux are built. */
export interface ProblemOptions extends RunOverrides {
  /** Ignored if the language has explicit tableaux. */
  readonly constraints: ConstraintSet;
}

/** Returns the overrides under which a learner sees all of the problem on which `overrides` judge it. */
export const removeSampling = (overrides: ProblemOverrides): ProblemOverrides =>
  overrides.tokens === undefined ? overrides : { shapes: overrides.shapes, without: overrides.without };

export const countWeightLevels = (shapes: readonly Shape[]): number =>
  shapes.reduce((maxWeight, shape) => Math.max(maxWeight, ...shape), 0) + 1;

/**
 * Returns the overt forms of `language` for `shapes`: by default its explicit forms or, for a pattern, the forms of the
 * standard shapes.
 */
export function listForms(language: LanguageData, shapes?: string): readonly Datum[] {
  const { forms, acceptor, levels: weightLevelCount, grammar, tableaux } = language;
  if (forms && shapes === undefined) return forms;
  if (grammar)
    return generateGrammarForms(grammar, resolveShapeRange(shapes ?? STANDARD_SHAPES, getWeightLevelCount(grammar)));
  if (acceptor && weightLevelCount !== undefined) {
    const generateForms = createFormGenerator(acceptor, weightLevelCount);
    return resolveShapeRange(shapes ?? STANDARD_SHAPES, Math.max(2, weightLevelCount)).flatMap((shape) =>
      assignUniformFrequencies(generateForms(shape).map(formatForm)),
    );
  }
  const explicitForms = forms ?? (tableaux && listObservedForms(tableaux));
  if (!explicitForms) {
    throw new InputError("The language's symbols are not syllables, so only the automaton learners can use it.", {
      setting: 'languages',
    });
  }
  if (shapes === undefined) return explicitForms;
  const formShapes = explicitForms.map(({ form }) => getShape(parseForm(form)));
  const requestedShapes = new Set(resolveShapeRange(shapes, countWeightLevels(formShapes)).map(formatShape));
  return explicitForms.filter((_, index) => requestedShapes.has(formatShape(formShapes[index])));
}

/**
 * Converts forms to canonical notation and sums the frequencies of duplicates. A tableau file may use another notation,
 * and may repeat a form under several inputs.
 */
export function normalizeForms(data: readonly Datum[]): Datum[] {
  const dataByForm = Map.groupBy(data, ({ form }) => formatForm(parseForm(form)));
  return Array.from(dataByForm, ([form, duplicates]) => ({
    form,
    frequency: sumValues(duplicates.map(({ frequency }) => frequency)),
  }));
}

/** Returns every form of at most `maxLength` syllables. An acceptor or a grammar uses its own weight levels. */
export function listFormsUpToLength(language: LanguageData, maxLength: number): readonly Datum[] {
  if (language.acceptor)
    return listWords(language.acceptor, maxLength).map((word) => ({ form: `[${word.join(' ')}]`, frequency: 1 }));
  if (language.grammar) {
    const minLength = getMinWordLength(language.grammar);
    return maxLength < minLength ? [] : listForms(language, `${minLength}-${maxLength}`);
  }
  return listForms(language).filter(({ form }) => parseForm(form).length <= maxLength);
}

const listObservedForms = ({ tableaux }: Tableaux): Datum[] =>
  tableaux.flatMap(({ outputs }) =>
    outputs.filter(({ frequency }) => frequency > 0).map(({ form, frequency }) => ({ form, frequency })),
  );

/** Returns the names of the constraints of `language`: those of its tableaux, or else those of `constraintSet`. */
export const getConstraintNames = (language: LanguageData, constraintSet: ConstraintSet): ConstraintNames => ({
  names: language.tableaux?.constraints ?? constraintSet.constraints.map(({ name }) => name),
  abbreviations: language.abbreviations,
});

/** Returns the full names of the constraints that `without` disables. */
export const listDisabledConstraints = (
  language: LanguageData,
  { constraints, without = [] }: ProblemOptions,
): string[] =>
  addErrorContext({ setting: 'without' }, () =>
    resolveConstraintList(getConstraintNames(language, constraints), without),
  );

/** Returns the names of the enabled constraints for `language`, without building its tableaux. */
export function listEnabledConstraints(language: LanguageData, options: ProblemOptions): string[] {
  const disabledNames = listDisabledConstraints(language, options);
  const { names } = getConstraintNames(language, options.constraints);
  const enabledNames = names.filter((name) => !disabledNames.includes(name));
  if (enabledNames.length === 0) throw new InputError('Every constraint is disabled.', { setting: 'without' });
  return enabledNames;
}

const getSubsetCache = memoizeByIdentity<ConstraintSet, LruMap<ConstraintSet>>(() => new LruMap(32));

/**
 * Returns the constraint set of `options` without the disabled constraints. Equal options give the same object, by
 * which the caches of candidates are keyed.
 */
export function buildEnabledConstraintSet(options: ProblemOptions): ConstraintSet {
  const { constraints: fullSet, without = [] } = options;
  if (without.length === 0) return fullSet;
  return getSubsetCache(fullSet).getOrInsertComputed(JSON.stringify(without), () => ({
    ...fullSet,
    constraints: fullSet.constraints.filter(({ name }) => !without.includes(name)),
  }));
}

export function selectConstraintColumns(source: Tableaux, constraints: readonly string[]): Tableaux {
  if (constraints.length === source.constraints.length) return source;
  const columnIndices = constraints.map((name) => source.constraints.indexOf(name));
  const tableaux = source.tableaux.map(({ input, outputs }) => ({
    input,
    outputs: outputs.map((output) => ({
      ...output,
      parses: output.parses.map(({ parse, violations }) => ({
        parse,
        violations: columnIndices.map((columnIndex) => violations[columnIndex]),
      })),
    })),
  }));
  return { constraints, tableaux };
}

/** Maps the full name of each of `inputs` that `factors` names to its factor. */
export const resolveFrequencyFactors = (
  inputs: readonly { readonly name: string }[],
  factors: Readonly<Record<string, number>>,
): Map<string, number> =>
  new Map(
    addErrorContext({ setting: 'frequencies' }, () =>
      Object.entries(factors).map(([name, factor]) => [findInputByName(inputs, name).name, factor] as const),
    ),
  );

function scaleFrequencies(problem: Problem, factors: Readonly<Record<string, number>>): Problem {
  const factorByInput = resolveFrequencyFactors(problem.inputs, factors);
  const inputs = problem.inputs.flatMap((input) => {
    const factor = factorByInput.get(input.name) ?? 1;
    const observed = input.observed.map((datum) => ({ ...datum, frequency: factor * datum.frequency }));
    return factor === 0 ? [] : [{ ...input, observed }];
  });
  return { ...problem, inputs };
}

const hasObservedForms = ({ inputs }: Problem): boolean => inputs.some(({ observed }) => observed.length > 0);

/** Returns the setting to which an `InputError` in the training data is attributed. */
export const getDataSetting = (shapes: string | undefined): string => (shapes === undefined ? 'languages' : 'shapes');

/**
 * Builds a constraint learner's tableaux, from the language's explicit tableaux or by generating candidates with the
 * constraint set. With `tokens`, these are the tableaux on which a run is judged, and not its sample.
 */
export function buildProblem(language: LanguageData, options: ProblemOptions): Problem {
  const constraints = listEnabledConstraints(language, options);
  if (language.tableaux && options.shapes !== undefined) {
    throw new InputError(`The language has its own tableaux, so the shapes "${options.shapes}" cannot be applied.`, {
      setting: 'shapes',
    });
  }
  const dataSetting = getDataSetting(options.shapes);
  const unscaledProblem = language.tableaux
    ? buildProblemFromTableaux(selectConstraintColumns(language.tableaux, constraints))
    : addErrorContext({ setting: dataSetting }, () =>
        buildProblemFromForms(buildEnabledConstraintSet(options), listForms(language, options.shapes)),
      );
  const { frequencies, tokens, addedWords = [] } = options;
  const problem =
    frequencies && tokens === undefined ? scaleFrequencies(unscaledProblem, frequencies) : unscaledProblem;
  if (!hasObservedForms(problem)) {
    throw new InputError('The training data has no observed forms.', {
      setting: hasObservedForms(unscaledProblem) ? 'frequencies' : dataSetting,
    });
  }
  if (addedWords.length === 0) return problem;
  const forms = problem.inputs.flatMap(({ observed }) => observed);
  return buildProblemFromForms(buildEnabledConstraintSet(options), [...forms, ...addedWords]);
}

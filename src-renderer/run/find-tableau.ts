import {
  buildProblemFromForms,
  buildProblemFromShapes,
  type ProblemInput,
  type Problem,
} from '../../src-main/grammar/problem.ts';
import { buildEnabledConstraintSet, listForms, type ProblemOptions } from '../../src-main/languages/conversions.ts';
import type { LanguageData } from '../../src-main/languages/language.ts';
import { parseShape, formatShape, stripInputDelimiters } from '../../src-main/prosody/word.ts';
import { InputError } from '../../src-main/text/input-error.ts';

export interface TableauLookup {
  readonly problem: Problem;
  readonly input: ProblemInput;
}

/**
 * Returns the input of `problem` for the word shape `text`, or else builds a new problem with the language's forms of
 * that shape.
 * For a language with explicit tableaux, searches the names of its inputs for `text` instead.
 */
export function findTableau(
  text: string,
  problem: Problem,
  language: LanguageData,
  setup: ProblemOptions,
): TableauLookup {
  if (language.tableaux) {
    const normalizeName = (name: string): string => stripInputDelimiters(name).toLowerCase();
    const matchingInputs = problem.inputs.filter(({ name }) => normalizeName(name).includes(normalizeName(text)));
    if (matchingInputs.length === 0) throw new InputError(`No tableau has the input "${text}".`);
    return {
      problem,
      input: matchingInputs.find(({ name }) => normalizeName(name) === normalizeName(text)) ?? matchingInputs[0],
    };
  }
  const shape = parseShape(text);
  const existingInput = problem.inputs.find(({ name }) => name === formatShape(shape));
  if (existingInput) return { problem, input: existingInput };
  const constraintSet = buildEnabledConstraintSet(setup);
  const forms = listForms(language, formatShape(shape)).filter(({ frequency }) => frequency > 0);
  const newProblem =
    forms.length > 0 ? buildProblemFromForms(constraintSet, forms) : buildProblemFromShapes(constraintSet, [shape]);
  return { problem: newProblem, input: newProblem.inputs[0] };
}

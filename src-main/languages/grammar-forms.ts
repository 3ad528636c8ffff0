import type { ConstraintSet } from '../grammar/constraints/constraint-set.ts';
import { computeOptimalPaths, type Grammar } from '../grammar/grammar.ts';
import { GENERATORS } from '../grammar/generators.ts';
import { findFirstPath } from '../grammar/lattice/first-path.ts';
import { enumeratePaths, type LatticePath } from '../grammar/lattice/lattice.ts';
import { buildProblemFromShapes, type Candidate, type Datum } from '../grammar/problem.ts';
import { enumerateWinners } from '../grammar/winners.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import type { Syllable } from '../prosody/syllable.ts';
import { formatForm, type Shape } from '../prosody/word.ts';
import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import type { GrammarSpec } from './language.ts';

const MAX_TIED_CANDIDATE_COUNT = 10_000;

export const getWeightLevelCount = ({ levels: weightLevelCount = 2 }: GrammarSpec): number => weightLevelCount;
export const getMinWordLength = ({ monosyllables }: GrammarSpec): number => (monosyllables ? 1 : 2);

export function convertSpecToGrammar(grammarSpec: GrammarSpec): Grammar {
  if ('weights' in grammarSpec) return { model: 'hg', weights: grammarSpec.weights };
  const names = grammarSpec.constraints.constraints.map(({ name }) => name);
  return { model: 'ot', ranking: grammarSpec.ranking.map((name) => names.indexOf(name)) };
}

const getProblemBuilder = memoizeByIdentity((set: ConstraintSet) =>
  memoizeByIdentity((shapes: readonly Shape[]) => buildProblemFromShapes(set, shapes)),
);

/** Returns a lazy iterator over the optimal candidates for each of `shapes`. */
export function findGrammarWinners(grammarSpec: GrammarSpec, shapes: readonly Shape[]): IteratorObject<Candidate>[] {
  const problem = getProblemBuilder(grammarSpec.constraints)(shapes);
  const optima = computeOptimalPaths(problem.lattice, convertSpecToGrammar(grammarSpec));
  return problem.inputs.map((input) => enumerateWinners(problem, optima, input));
}

/** Gives each of the `forms` of one shape the frequency 1 / `forms.length`. */
export const assignUniformFrequencies = (forms: readonly string[]): Datum[] =>
  forms.map((form) => ({ form, frequency: 1 / forms.length }));

/** Returns the forms that `grammarSpec` assigns to `shapes`. */
export function generateGrammarForms(grammarSpec: GrammarSpec, shapes: readonly Shape[]): Datum[] {
  const { lattice, inputs } = getProblemBuilder(grammarSpec.constraints)(shapes);
  const { isOptimalEdge, optimalCounts } = computeOptimalPaths(lattice, convertSpecToGrammar(grammarSpec));
  const units = GENERATORS[grammarSpec.constraints.candidates];
  return inputs.flatMap(({ root }, inputIndex) => {
    const formatPath = (path: LatticePath): string => {
      const form: Syllable[] = [];
      for (const edge of path) {
        for (const stress of units[lattice.outputSymbol[edge]].stresses)
          form.push({ weight: shapes[inputIndex][form.length], stress });
      }
      return formatForm(form);
    };
    const firstForm = formatPath(findFirstPath(lattice, root, isOptimalEdge));
    if (optimalCounts[root] === 1) return assignUniformFrequencies([firstForm]);
    if (optimalCounts[root] > MAX_TIED_CANDIDATE_COUNT) {
      throw new InputError(
        `More than ${formatInteger(MAX_TIED_CANDIDATE_COUNT)} candidates tie with ${firstForm}. Reduce the word length.`,
      );
    }
    const forms = enumeratePaths(lattice, root, (edge) => isOptimalEdge[edge] === 1).map(formatPath);
    return assignUniformFrequencies([...new Set(forms)]);
  });
}

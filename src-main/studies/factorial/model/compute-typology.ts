import { buildProblemFromShapes, buildProblemFromTableaux, type Problem } from '../../../grammar/problem.ts';
import { selectConstraintColumns } from '../../../languages/conversions.ts';
import type { Domination } from '../../../languages/ranking-notation.ts';
import type { Typology, TypologyDefinition } from '../../../languages/typology.ts';
import { Random } from '../../../numerics/random.ts';
import { parseShape } from '../../../prosody/word.ts';
import { searchHgLanguages } from './hg-search.ts';
import { searchOtLanguages } from './ot-search.ts';
import { sampleLanguages } from './sample-search.ts';
import type { Search } from './search.ts';
import { TypologyBuilder } from './typology-builder.ts';

/** Lists the active constraints under each choice of one constraint from each group. The groups are disjoint. */
const listActiveConstraintSets = ({ constraints, oneOf }: TypologyDefinition): (readonly string[])[] =>
  oneOf.reduce(
    (sets, group) =>
      sets.flatMap((names) => group.map((chosen) => names.filter((name) => name === chosen || !group.includes(name)))),
    [constraints],
  );

function buildSourceProblem({ source }: TypologyDefinition, names: readonly string[]): Problem {
  if ('tableaux' in source) return buildProblemFromTableaux(selectConstraintColumns(source.tableaux, names));
  const constraints = source.constraintSet.constraints.filter(({ name }) => names.includes(name));
  return buildProblemFromShapes({ ...source.constraintSet, constraints }, source.shapes.map(parseShape));
}

/** Calls `countStep` for each OT state, HG linear program or sampled grammar. It may throw to stop the search. */
export function computeTypology(definition: TypologyDefinition, countStep: () => void): Typology {
  const { source, constraints, model, fixed, sample } = definition;
  const inputNames = 'tableaux' in source ? source.tableaux.tableaux.map(({ input }) => input) : source.shapes;
  const builder = new TypologyBuilder(inputNames, constraints.length);
  const random = new Random(sample?.seed ?? 0);
  listActiveConstraintSets(definition).forEach((names, setIndex, sets) => {
    const constraintIndices = names.map((name) => constraints.indexOf(name));
    const search: Search = {
      problem: buildSourceProblem(definition, names),
      fixed: fixed
        .map(([higher, lower]): Domination => [names.indexOf(higher), names.indexOf(lower)])
        .filter((pair) => !pair.includes(-1)),
      countStep,
      internWinners: (inputIndex, candidates) => builder.internWinners(inputIndex, candidates),
      addStructure: (winners, grammar, count) => builder.addStructure(winners, constraintIndices, grammar, count),
    };
    if (sample) sampleLanguages(search, model, Math.ceil((sample.grammarCount - setIndex) / sets.length), random);
    else if (model === 'ot') searchOtLanguages(search);
    else searchHgLanguages(search);
  });
  return builder.buildTypology(model === 'ot' && !sample);
}

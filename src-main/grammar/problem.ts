import { LruMap, memoizeByIdentity } from '../numerics/memoize.ts';
import { sumValues } from '../numerics/vectors.ts';
import { buildParse, getOvertForm, formatParse, type ProsodicUnit } from '../prosody/parse.ts';
import { formatForm, formatShape, type Shape } from '../prosody/word.ts';
import type { ConstraintSet } from './constraints/constraint-set.ts';
import {
  createListParser,
  createWordParserCache,
  readWord,
  selectCandidates,
  type FormParser,
  type ParsedForm,
} from './form-parsers.ts';
import { GENERATORS } from './generators.ts';
import { DRAFT_END_NODE, extendLattice, packLattice, type DraftNode } from './lattice/builder.ts';
import { EMPTY_ROOT, listEdges, sumPathViolations, type Lattice, type LatticePath } from './lattice/lattice.ts';
import type { Tableau, Tableaux } from './tableaux.ts';
import { buildWordRoots } from './word-candidates.ts';

/** An overt form, such as `[L H1 L]`, and its observed frequency. */
export interface Datum {
  readonly form: string;
  readonly frequency: number;
}

/** One tableau. Its roots are nodes of the problem's lattice. */
export interface ProblemInput {
  readonly name: string;
  /** The root of all its candidates. */
  readonly root: number;
  /** The observed forms, each with the root of the candidates that have that overt form. May be empty. */
  readonly observed: readonly (Datum & { readonly root: number })[];
  readonly formatCandidate: (outputSymbols: readonly number[]) => { readonly parse: string; readonly form: string };
}

/** The input to every constraint learner: tableaux and their data, either generated or read from a file. */
export interface Problem {
  readonly constraints: readonly string[];
  readonly lattice: Lattice;
  readonly inputs: readonly ProblemInput[];
  /** Returns the parser for the data of one call of `replaceData`. */
  readonly getFormParser: () => FormParser;
  /** Whether a batch fit with a prior stops well within sampling error, without refinement. It halves a chain's cost. */
  readonly hasCoarseTolerance?: boolean;
}

export interface Candidate {
  readonly parse: string;
  readonly form: string;
  readonly violations: readonly number[];
}

export const computeTotalFrequency = (input: ProblemInput): number =>
  sumValues(input.observed.map(({ frequency }) => frequency));

export const buildCandidate = ({ lattice }: Problem, input: ProblemInput, path: LatticePath): Candidate => ({
  ...input.formatCandidate(path.map((edge) => lattice.outputSymbol[edge])),
  violations: sumPathViolations(lattice, path),
});

/**
 * Returns the observed forms that no candidate has, such as a stressless word. A problem with such a form is
 * unlearnable.
 */
export const findUnparsableForms = ({ inputs }: Problem): { input: string; form: string }[] =>
  inputs.flatMap(({ name, observed }) =>
    observed.filter(({ root }) => root === EMPTY_ROOT).map(({ form }) => ({ input: name, form })),
  );

/** Returns `problem` with `dataByInput` as its observed forms. */
function attachData(problem: Problem, dataByInput: readonly (readonly (ParsedForm & Datum)[])[]): Problem {
  const roots: DraftNode<number>[] = [];
  for (const data of dataByInput) for (const { root } of data) roots.push(root);
  const { lattice, rootIndices } = extendLattice(problem.lattice, roots);
  let formIndex = 0;
  const inputs = problem.inputs.map(({ name, root, formatCandidate }, inputIndex) => ({
    name,
    root,
    observed: dataByInput[inputIndex].map(({ form, frequency }) => ({
      form,
      frequency,
      root: rootIndices[formIndex++],
    })),
    formatCandidate,
  }));
  return { ...problem, lattice, inputs };
}

/**
 * Returns a problem with the inputs and candidates of `problem`, in which `dataByInput[i]` are the observed forms of
 * input i. The frequencies of duplicate forms are summed. Both problems share what is computed from their candidates.
 */
export function replaceData(problem: Problem, dataByInput: readonly (readonly Datum[])[]): Problem {
  const parser = problem.getFormParser();
  const parsedData = problem.inputs.map((input, inputIndex) => {
    const data = dataByInput[inputIndex];
    const parsedForms: (ParsedForm & Datum)[] = [];
    // Most inputs have one form, and so no duplicates.
    const indexByForm = data.length > 1 ? new Map<string, number>() : undefined;
    for (const { form: text, frequency } of data) {
      if (!(frequency > 0)) continue;
      const { form, root } = parser.findParses(input, text);
      const index = indexByForm?.getOrInsert(form, parsedForms.length) ?? 0;
      parsedForms[index] = { form, root, frequency: frequency + (parsedForms.at(index)?.frequency ?? 0) };
    }
    return parsedForms;
  });
  return attachData(problem, parsedData);
}

function generateProblem(constraintSet: ConstraintSet, shapes: readonly Shape[]): Problem {
  const constraints = constraintSet.constraints.map(({ name }) => name);
  const { lattice, rootIndices } = packLattice(buildWordRoots(constraintSet, shapes), constraints.length);
  const units = GENERATORS[constraintSet.candidates];
  const inputs = shapes.map((shape, inputIndex) => buildWordInput(shape, rootIndices[inputIndex], units));
  return { constraints, lattice, inputs, getFormParser: createWordParserCache(lattice, units) };
}

function buildWordInput(shape: Shape, root: number, units: readonly ProsodicUnit[]): ProblemInput {
  const formatCandidate: ProblemInput['formatCandidate'] = (outputSymbols) => {
    const parse = buildParse(
      shape,
      outputSymbols.map((outputSymbol) => units[outputSymbol]),
    );
    return { parse: formatParse(parse), form: formatForm(getOvertForm(parse)) };
  };
  return { name: formatShape(shape), root, observed: [], formatCandidate };
}

/** Problems without data. The 62 standard shapes take about 1,000 edges, and all of up to 12 syllables about 160,000. */
const problemCache = new LruMap<Problem>(32, {
  maxSize: 250_000,
  sizeCalculation: ({ lattice }) => 1 + lattice.target.length,
});

const getConstraintSetKey = memoizeByIdentity(({ candidates, constraints }: ConstraintSet) =>
  JSON.stringify([candidates, constraints.map(({ name, definition }) => [name, definition])]),
);

const getCachedProblem = (constraintSet: ConstraintSet, inputNames: string[], shapes: readonly Shape[]): Problem =>
  problemCache.getOrInsertComputed(getConstraintSetKey(constraintSet) + inputNames.join(), () =>
    generateProblem(constraintSet, shapes),
  );

/** Builds one tableau without data for each of `shapes`, for evaluating a grammar's predictions. */
export const buildProblemFromShapes = (constraintSet: ConstraintSet, shapes: readonly Shape[]): Problem =>
  getCachedProblem(constraintSet, shapes.map(formatShape), shapes);

/**
 * Builds one tableau for each shape in `data`. The frequencies of duplicate forms are summed. Languages with the same
 * constraints, and the same shapes in the same order, share what is computed from their candidates.
 */
export function buildProblemFromForms(constraintSet: ConstraintSet, data: readonly Datum[]): Problem {
  const dataByName = Map.groupBy(
    data.filter(({ frequency }) => frequency > 0),
    ({ form }) => readWord(form).inputName,
  );
  const dataByInput = [...dataByName.values()];
  const shapes = dataByInput.map(([{ form }]) => readWord(form).shape);
  return replaceData(getCachedProblem(constraintSet, [...dataByName.keys()], shapes), dataByInput);
}

function buildListedInput({ input, outputs }: Tableau, root: number): ProblemInput {
  const candidateTexts = outputs.flatMap(({ form, parses }) => parses.map(({ parse }) => ({ parse, form })));
  return { name: input, root, observed: [], formatCandidate: ([outputSymbol]) => candidateTexts[outputSymbol] };
}

/** Each listed candidate becomes one edge, whose output symbol is the candidate's index in its tableau. */
export function buildProblemFromTableaux({ constraints, tableaux }: Tableaux): Problem {
  const roots = tableaux.map(({ outputs }) => ({
    edges: outputs
      .flatMap(({ parses }) => parses)
      .map(({ violations }, outputSymbol) => ({ outputSymbol, label: violations, target: DRAFT_END_NODE })),
  }));
  const { lattice, rootIndices } = packLattice(roots, constraints.length);
  const inputs = tableaux.map((tableau, inputIndex) => buildListedInput(tableau, rootIndices[inputIndex]));
  const dataByInput = tableaux.map(({ outputs }, inputIndex) => {
    const edges = listEdges(lattice, rootIndices[inputIndex]);
    let endIndex = 0;
    return outputs.flatMap(({ form, frequency, parses }) => {
      endIndex += parses.length;
      if (!(frequency > 0)) return [];
      return [{ form, frequency, root: selectCandidates(lattice, edges.slice(endIndex - parses.length, endIndex)) }];
    });
  });
  const parser = createListParser(lattice);
  return attachData({ constraints, lattice, inputs, getFormParser: () => parser }, dataByInput);
}

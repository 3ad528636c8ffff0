import { appendRoots } from '../../grammar/lattice/append-roots.ts';
import { countPaths, EMPTY_ROOT, enumeratePaths } from '../../grammar/lattice/lattice.ts';
import {
  buildCandidate,
  computeTotalFrequency,
  type Candidate,
  type Problem,
  type ProblemInput,
} from '../../grammar/problem.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { computeChoiceProbabilities } from './choice-probabilities.ts';
import { isSampledModel, type OutputModel } from './output-model.ts';
import type { FormPrediction, OutputDistribution } from './predictions.ts';

export type { FormPrediction, OutputDistribution };

/** Above this total candidate count, each input's unobserved forms are aggregated. */
const MAX_ENUMERATED_CANDIDATE_COUNT = 10_000;

const MAX_SMALL_LATTICE_EDGE_COUNT = 300;

/** A sample costs one pass over the lattice, so a large lattice gets fewer. */
export const getDefaultSampleCount = ({ lattice }: Problem): number =>
  lattice.target.length <= MAX_SMALL_LATTICE_EDGE_COUNT ? 100_000 : 10_000;

function groupUnobservedCandidates(problem: Problem, input: ProblemInput): Map<string, Candidate[]> {
  const candidates = enumeratePaths(problem.lattice, input.root).map((path) => buildCandidate(problem, input, path));
  const candidatesByForm = Map.groupBy(candidates, ({ form }) => form);
  for (const { form } of input.observed) candidatesByForm.delete(form);
  return candidatesByForm;
}

/** Computes the probability of each input's overt forms under `model`. Equal arguments give equal results. */
export function computeOutputDistribution(
  problem: Problem,
  model: OutputModel,
  sampleCount = getDefaultSampleCount(problem),
  seed?: number,
): OutputDistribution {
  const { inputs } = problem;
  const pathCounts = countPaths(problem.lattice);
  const countCandidates = (items: readonly { readonly root: number }[]): number =>
    sumValues(items.map(({ root }) => (root === EMPTY_ROOT ? 0 : pathCounts[root])));
  const canEnumerate = countCandidates(inputs) <= MAX_ENUMERATED_CANDIDATE_COUNT;
  const unobservedForms = inputs.map((input) => (canEnumerate ? [...groupUnobservedCandidates(problem, input)] : []));
  const { lattice, roots } = appendRoots(
    problem.lattice,
    unobservedForms.flat().map(([, parses]) => parses.map(({ violations }) => violations)),
  );

  let rootIndex = 0;
  const formsByInput = inputs.map(({ observed }, inputIndex) => [
    ...observed,
    ...unobservedForms[inputIndex].map(([form]) => ({ form, frequency: 0, root: roots[rootIndex++] })),
  ]);
  const choices = formsByInput.flatMap((forms, inputIndex) =>
    forms
      .filter(({ root }) => root !== EMPTY_ROOT)
      .map(({ root }) => ({ chosenRoot: root, candidateRoot: inputs[inputIndex].root })),
  );
  const probabilities = computeChoiceProbabilities(lattice, model, choices, sampleCount, seed);

  let choiceIndex = 0;
  const predictions = inputs.map((input, inputIndex): FormPrediction[] => {
    const totalFrequency = computeTotalFrequency(input);
    const listedForms = formsByInput[inputIndex].map(({ form, frequency, root }) => ({
      input: input.name,
      form,
      frequency,
      observed: frequency > 0 ? frequency / totalFrequency : 0,
      predicted: root === EMPTY_ROOT ? 0 : probabilities[choiceIndex++],
    }));
    if (canEnumerate || countCandidates([input]) === countCandidates(input.observed)) return listedForms;
    const remainder = Math.max(0, 1 - sumValues(listedForms.map(({ predicted }) => predicted)));
    return [...listedForms, { input: input.name, form: null, frequency: 0, observed: 0, predicted: remainder }];
  });
  return { sampleCount: isSampledModel(model) ? sampleCount : null, predictions };
}

/**
 * Returns the probability of each of `candidates` of `input`, such as the rows of a tableau. It uses the same samples as
 * `computeOutputDistribution`, so the parses of a form sum to its probability there.
 */
export function computeCandidateProbabilities(
  problem: Problem,
  model: OutputModel,
  input: ProblemInput,
  candidates: readonly Pick<Candidate, 'violations'>[],
  sampleCount = getDefaultSampleCount(problem),
): number[] {
  const { lattice, roots } = appendRoots(
    problem.lattice,
    candidates.map(({ violations }) => [violations]),
  );
  const choices = roots.map((root) => ({ chosenRoot: root, candidateRoot: input.root }));
  return [...computeChoiceProbabilities(lattice, model, choices, sampleCount)];
}

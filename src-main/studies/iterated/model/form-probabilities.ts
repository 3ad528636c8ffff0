/** The probability of each overt form under a chain's last grammar. */
import { END_NODE } from '../../../grammar/lattice/lattice.ts';
import type { Problem } from '../../../grammar/problem.ts';
import type { OutputModel } from '../../../learners/distribution/output-model.ts';
import { Random } from '../../../numerics/random.ts';
import { computeEdgeProbabilities } from './edge-probabilities.ts';
import { FormCache } from './form-cache.ts';
import { GrammarOutput } from './grammar-output.ts';

/** For each input, its forms and their probabilities, in descending order. */
export type FormProbabilities = readonly (readonly (readonly [form: string, probability: number])[])[];

/** An input with more forms than this omits its rarest, up to a total probability of MAX_OMITTED_PROBABILITY. */
const MAX_COMPLETE_FORM_COUNT = 8;
const MAX_OMITTED_PROBABILITY = 1e-7;

/** The candidates below the first threshold that leaves at most MAX_CANDIDATE_COUNT of an input's are ignored. */
const CANDIDATE_THRESHOLDS = [1e-12, 1e-9, 1e-6, 1e-5];
const MAX_CANDIDATE_COUNT = 100_000;

const MIN_DRAWS_PER_INPUT = 2000;
const MIN_TOTAL_DRAWS = 100_000;
const SAMPLING_SEED = 1;

function sumMaxEntProbabilities(problem: Problem, weights: readonly number[]): Map<string, number>[] {
  const { lattice, inputs } = problem;
  const edgeProbabilities = computeEdgeProbabilities(lattice, weights);
  const formCache = new FormCache(problem);
  const path = new Int32Array(lattice.nodeCount);
  return inputs.map(({ root }, inputIndex) => {
    const probabilities = new Map<string, number>();
    for (const threshold of CANDIDATE_THRESHOLDS) {
      let candidateCount = 0;
      const visitNode = (node: number, length: number, probability: number): void => {
        if (node === END_NODE) {
          const form = formCache.getForm(inputIndex, path);
          probabilities.set(form, (probabilities.get(form) ?? 0) + probability);
          candidateCount++;
        }
        for (let edge = lattice.firstEdge[node]; edge < lattice.firstEdge[node + 1]; edge++) {
          const nextProbability = probability * edgeProbabilities[edge];
          // Every candidate of a file's tableau is one edge, and is kept however improbable.
          const isKept = nextProbability >= threshold || (length === 0 && lattice.target[edge] === END_NODE);
          if (!isKept || (length > 0 && candidateCount > MAX_CANDIDATE_COUNT)) continue;
          path[length] = edge;
          visitNode(lattice.target[edge], length + 1, nextProbability);
        }
      };
      probabilities.clear();
      visitNode(root, 0, 1);
      if (candidateCount <= MAX_CANDIDATE_COUNT) break;
    }
    return probabilities;
  });
}

function estimateProbabilities(problem: Problem, model: OutputModel): Map<string, number>[] {
  const sampleForm = new GrammarOutput(problem).createFormSampler(model, new Random(SAMPLING_SEED));
  const drawCount = Math.max(MIN_DRAWS_PER_INPUT, Math.ceil(MIN_TOTAL_DRAWS / problem.inputs.length));
  return problem.inputs.map((_, inputIndex) => {
    const forms = Array.from({ length: drawCount }, () => sampleForm(inputIndex));
    return new Map(Array.from(Map.groupBy(forms, String), ([form, { length }]) => [form, length / drawCount]));
  });
}

function listProbableForms(probabilities: ReadonlyMap<string, number>): [string, number][] {
  const forms = [...probabilities].sort((first, second) => second[1] - first[1]);
  if (forms.length <= MAX_COMPLETE_FORM_COUNT) return forms;
  let omittedProbability = 0;
  const lastIndex = forms.findLastIndex(
    ([, probability]) => (omittedProbability += probability) > MAX_OMITTED_PROBABILITY,
  );
  return forms.slice(0, lastIndex + 1);
}

/** Under MaxEnt without noise, the probabilities are sums over parses. Under any other `model` they are estimates. */
export const computeFormProbabilities = (problem: Problem, model: OutputModel): FormProbabilities =>
  (model.model === 'maxent' && model.noise === 0
    ? sumMaxEntProbabilities(problem, model.weights)
    : estimateProbabilities(problem, model)
  ).map(listProbableForms);

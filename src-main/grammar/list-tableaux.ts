import { sumValues } from '../numerics/vectors.ts';
import { InputError } from '../text/input-error.ts';
import { formatInteger } from '../text/format-text.ts';
import { countPaths, enumeratePaths } from './lattice/lattice.ts';
import { buildCandidate, type Problem } from './problem.ts';
import type { Tableaux } from './tableaux.ts';

const MAX_CANDIDATE_COUNT = 2_000_000;

/** Enumerates every candidate of `problem`, for export to a file. */
export function listTableaux(problem: Problem): Tableaux {
  const candidateCounts = countPaths(problem.lattice);
  const totalCandidateCount = sumValues(problem.inputs.map(({ root }) => candidateCounts[root]));
  if (totalCandidateCount > MAX_CANDIDATE_COUNT) {
    throw new InputError(
      `The tableaux have ${formatInteger(totalCandidateCount)} candidates, and at most ${formatInteger(MAX_CANDIDATE_COUNT)} can be listed.`,
    );
  }
  const tableaux = problem.inputs.map((input) => {
    const candidates = enumeratePaths(problem.lattice, input.root).map((path) => buildCandidate(problem, input, path));
    const candidatesByForm = Map.groupBy(candidates, ({ form }) => form);
    const unparsableDatum = input.observed.find(({ form }) => !candidatesByForm.has(form));
    if (unparsableDatum)
      throw new InputError(`No candidate has the form ${unparsableDatum.form}, so it cannot be listed in a tableau.`);
    const outputs = Array.from(candidatesByForm, ([form, parses]) => ({
      form,
      frequency: input.observed.find((datum) => datum.form === form)?.frequency ?? 0,
      parses: parses.map(({ parse, violations }) => ({ parse, violations })),
    }));
    return { input: input.name, outputs };
  });
  return { constraints: problem.constraints, tableaux };
}

import { computeOptimalPaths, type Grammar } from '../../../grammar/grammar.ts';
import { END_NODE, sumPathViolations } from '../../../grammar/lattice/lattice.ts';
import type { Problem } from '../../../grammar/problem.ts';
import { getOutcomeGrammar, type GrammarOutcome } from '../../../learners/outcome.ts';
import { compareViolations } from '../../../analysis/tableau.ts';

/** Under MaxEnt, a parse nearly ties with the winner if it is at least a tenth as probable. */
const NEAR_TIE_MARGIN = Math.log(10);

/** Limits the groups that a run is compared with, since some learners produce thousands of analyses. */
const MAX_COMPARED_GROUP_COUNT = 500;

interface CompletedRun {
  readonly outcome: GrammarOutcome;
}

/** The violations of each input's winner. Equal candidates share one array. */
type WinnerViolations = readonly (readonly number[])[];

interface ExactGroup<Run> {
  readonly winners: WinnerViolations;
  readonly runs: Run[];
}

/** Groups `runs` that have identical winners and the same `success`, largest group first. */
function groupByExactWinners<Run extends CompletedRun>(
  { lattice, inputs }: Problem,
  runs: readonly Run[],
): ExactGroup<Run>[] {
  const violationsByPath = new Map<string, readonly number[]>();
  const groupsByKey = new Map<string, ExactGroup<Run>>();
  for (const run of runs) {
    const { isOptimalEdge } = computeOptimalPaths(lattice, getOutcomeGrammar(run.outcome));
    const winningPaths = inputs.map(({ root }) => {
      const path: number[] = [];
      for (let node = root; node !== END_NODE; node = lattice.target[path[path.length - 1]]) {
        path.push(isOptimalEdge.indexOf(1, lattice.firstEdge[node]));
      }
      return path;
    });
    // Each path ends at END, so the joined sequence of edges is an unambiguous key.
    groupsByKey
      .getOrInsertComputed(`${run.outcome.success} ${winningPaths.join()}`, () => ({
        winners: winningPaths.map((path) =>
          violationsByPath.getOrInsertComputed(path.join(), () => sumPathViolations(lattice, path)),
        ),
        runs: [],
      }))
      .runs.push(run);
  }
  return [...groupsByKey.values()].sort((a, b) => b.runs.length - a.runs.length);
}

/** Whether each of `otherWinners` ties or nearly ties, under `grammar`, with the corresponding one of `ownWinners`. */
function areWinnersNearlyTied(grammar: Grammar, ownWinners: WinnerViolations, otherWinners: WinnerViolations): boolean {
  const margin = grammar.model === 'maxent' ? NEAR_TIE_MARGIN : 0;
  return ownWinners.every(
    (winner, inputIndex) =>
      winner === otherWinners[inputIndex] || compareViolations(grammar, otherWinners[inputIndex], winner) <= margin,
  );
}

export interface AnalysisGroup<Run> {
  readonly runs: Run[];
  /** The runs with exactly the group's winners. */
  readonly exactRuns: readonly Run[];
  /** One run for each other set of winners. */
  readonly variantRuns: Map<unknown, Run>;
}

/**
 * Groups `runs` by analysis (the winning parse of every input), largest group first, regardless of their weights. Which
 * of two nearly tied parses wins is arbitrary, so a run also joins a more frequent analysis whose winners nearly tie
 * with its own. Successful and failed runs are never in the same group.
 */
export function groupByAnalysis<Run extends CompletedRun>(
  problem: Problem,
  runs: readonly Run[],
): AnalysisGroup<Run>[] {
  const groups: (ExactGroup<Run> & AnalysisGroup<Run>)[] = [];
  for (const { winners, runs: sameWinnerRuns } of groupByExactWinners(problem, runs)) {
    const exactRuns = sameWinnerRuns.filter((run) => {
      const grammar = getOutcomeGrammar(run.outcome);
      const matchingGroup = groups
        .values()
        .take(MAX_COMPARED_GROUP_COUNT)
        .find(
          (group) =>
            group.exactRuns[0].outcome.success === run.outcome.success &&
            areWinnersNearlyTied(grammar, winners, group.winners),
        );
      matchingGroup?.runs.push(run);
      matchingGroup?.variantRuns.set(winners, run);
      return !matchingGroup;
    });
    if (exactRuns.length > 0) groups.push({ winners, exactRuns, runs: [...exactRuns], variantRuns: new Map() });
  }
  return groups.sort((a, b) => b.runs.length - a.runs.length);
}

import { z } from 'zod';
import type { ProgressObserver } from '../edl/progress-observer.ts';
import type { Learner } from '../learner.ts';
import { InputError } from '../../text/input-error.ts';
import { createBranchLimitError, type GrammarSolver } from './grammar-solver.ts';
import { createRankingSolver } from './ranking-solver.ts';
import { solveProblem } from './solve.ts';
import { createWeightingSolver, type WorkListener } from './weighting-solver.ts';

const solverSettings = z.strictObject({
  model: z.enum(['hg', 'ot']).default('hg').describe('Search for weights (hg) or for a ranking (ot)'),
  negativeWeights: z.boolean().default(false).describe('Allow weights below 0'),
  branches: z.int().min(1).default(20_000).describe('The maximum number of parses to try before answering "undecided"'),
  footings: z
    .int()
    .min(0)
    .max(1000)
    .default(0)
    .describe('List up to this many distinct footings that are consistent with the data'),
});

/** With many constraints a search can be slow without any branch, so this many operations also count as one. */
const OPERATIONS_PER_BRANCH = 1e6;

export type SolverSettings = z.output<typeof solverSettings>;

export const createGrammarSolver = (
  constraintCount: number,
  { model, negativeWeights = false }: Pick<SolverSettings, 'model'> & Partial<SolverSettings>,
  onWork?: WorkListener,
): GrammarSolver =>
  model === 'ot'
    ? createRankingSolver(constraintCount)
    : createWeightingSolver(constraintCount, negativeWeights, onWork);

/** The exact solver as a learner, so that its results are archived as runs. */
export const solverLearner: Learner<'tableaux', typeof solverSettings> = {
  name: 'solver',
  description: 'An exact search: finds a grammar, or a set of words that is inconsistent with every grammar',
  inputKind: 'tableaux',
  settings: solverSettings,
  validateSettings(_, { model, negativeWeights }) {
    if (model === 'ot' && negativeWeights) {
      throw new InputError('Negative weights require the model "hg", but the model is "ot".', {
        setting: 'negativeWeights',
      });
    }
  },
  isDeterministic: () => true,

  learn(problem, settings, _, observer: ProgressObserver) {
    const { branches } = settings;
    let equivalentBranchCount = 0;
    let branchCount = 0;
    const reportProgress = (): void =>
      observer.reportProgress?.(Math.max(branchCount, equivalentBranchCount), branches);
    const onBranch = (count: number): void => {
      branchCount = count;
      reportProgress();
    };
    const solver = createGrammarSolver(problem.constraints.length, settings, (operationCount) => {
      if (operationCount < (equivalentBranchCount + 1) * OPERATIONS_PER_BRANCH) return;
      if (operationCount >= branches * OPERATIONS_PER_BRANCH) throw createBranchLimitError(branches);
      equivalentBranchCount = Math.floor(operationCount / OPERATIONS_PER_BRANCH);
      reportProgress();
    });
    return solveProblem(problem, solver, { ...settings, onBranch });
  },
};

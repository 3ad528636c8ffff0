import type { Grammar } from '../grammar/grammar.ts';
import type { AcceptorOutcome } from './automata/outcome.ts';
import type { DistributionFit } from './distribution/distribution-fit.ts';
import type { Verification } from './verification/record.ts';

/**
 * The result of a run. It is archived as JSON, and constraints are identified by their index in the run's constraint
 * list.
 */
export type Outcome = GrammarOutcome | AcceptorOutcome | ConflictOutcome | NoOutcome;

export type GrammarOutcome = WeightsOutcome | RankingOutcome | RankingProbabilitiesOutcome;

interface VerifiableOutcome {
  /** Present if the run had `verifySyllables`. */
  readonly verification?: Verification;
}

interface EvaluatedOutcome extends VerifiableOutcome {
  readonly success: boolean;
  /** The inputs that fail the criterion of success. */
  readonly wrong: readonly string[];
  /** Each constraint's value before learning. */
  readonly start?: readonly number[];
  /** For a learner that samples: the number of training examples processed. */
  readonly dataHeard?: number;
  /**
   * The number of training examples at the first check from which every check succeeded, or null if the last one
   * failed. Absent on variable data, which have no checks, and in outcomes of release 0.1.0.
   */
  readonly dataToCriterion?: number | null;
  /** Whether the limit on failed searches for a parse ended the run. */
  readonly stuck?: true;
  /** On variable data, where `success` and `wrong` describe the output distribution. Absent in release 0.1.0. */
  readonly distributionFit?: DistributionFit;
  /**
   * For the solver, on request: distinct feasible footings, each a parse for every input, and whether the list is
   * complete.
   */
  readonly footings?: { readonly parses: readonly (readonly string[])[]; readonly complete: boolean };
}

export interface WeightsOutcome extends EvaluatedOutcome {
  readonly kind: 'weights';
  /** Whether the weights define probabilities, or only select the most harmonic candidate. */
  readonly model: 'maxent' | 'hg';
  readonly weights: readonly number[];
  /** For Noisy HG, if a weight is at the floor of 0: the values to which the noise is added. */
  readonly unflooredWeights?: readonly number[];
  readonly fit?: BatchFit;
}

export interface RankingOutcome extends EvaluatedOutcome {
  readonly kind: 'ranking';
  /** In descending order. Constraints are evaluated in the order listed. */
  readonly strata: readonly (readonly number[])[];
  /** Stochastic OT's ranking value for each constraint. */
  readonly values?: readonly number[];
}

export interface RankingProbabilitiesOutcome extends EvaluatedOutcome {
  readonly kind: 'ranking-probabilities';
  /** `probabilities[a][b]` is P(a ≫ b). */
  readonly probabilities: readonly (readonly number[])[];
  /** The most probable ranking, in descending order. */
  readonly strata: readonly (readonly number[])[];
}

/** A proof that no grammar yields the language. */
export interface ConflictOutcome extends VerifiableOutcome {
  readonly kind: 'conflict';
  readonly success: false;
  readonly model: 'hg' | 'ot';
  /** Inputs that no grammar satisfies jointly, although one does if any of them is removed. */
  readonly wrong: readonly string[];
  /** False if the search reached its limit before proving that each input is necessary. */
  readonly minimal: boolean;
}

export interface BatchFit {
  readonly loss: number;
  readonly logLikelihood: number;
  /** The amount that the priors add to the negative log likelihood. */
  readonly penalty: number;
  /** The inputs that fail the paper's other criterion, that the optimal candidate has the observed form. */
  readonly wrongWinners: readonly string[];
  readonly iterations: number;
  /** False if the optimizer terminated with a gradient norm above the convergence threshold. */
  readonly converged: boolean;
}

/** The outcome of a run without a result: it could not start, or its search was inconclusive. */
export interface NoOutcome extends VerifiableOutcome {
  readonly kind: 'none';
  readonly success: false;
  readonly reason: string;
  /** Whether the learner rejected its input or crashed. */
  readonly error?: true;
  readonly wrong: readonly string[];
}

export const hasGrammar = (outcome: Outcome): outcome is GrammarOutcome => 'weights' in outcome || 'strata' in outcome;

export const getVerification = (outcome: Outcome): Verification | undefined =>
  'verification' in outcome ? outcome.verification : undefined;

export const getOutcomeGrammar = (outcome: GrammarOutcome): Grammar =>
  outcome.kind === 'weights'
    ? { model: outcome.model, weights: outcome.weights }
    : { model: 'ot', ranking: outcome.strata.flat() };

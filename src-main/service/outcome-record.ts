/** The public JSON of a run's outcome. Values are keyed by constraint name. */
import { formatAcceptorWord } from '../languages/sample.ts';
import type { AcceptorOutcome } from '../learners/automata/outcome.ts';
import type { GrammarOutcome, Outcome } from '../learners/outcome.ts';
import { getSampleReport } from '../learners/sampling/sample-report.ts';
import { serializeAutomaton, type AutomatonRecord } from '../presentation/format-automaton.ts';

export type ValuesByName<T = number> = Readonly<Record<string, T>>;

type Criterion = 'winners' | 'probability' | 'distribution' | AcceptorOutcome['judgedOn'];

/** A grammar's fit to variable data. */
interface FitRecord {
  /** Of the training data. For a sampled run, only batch MaxEnt has it. */
  readonly logLikelihood?: number | null;
  /** For a sampled run: of the whole language. */
  readonly languageLogLikelihood?: number | null;
  readonly rSquared: number | null;
  readonly meanAbsoluteError: number;
  readonly largestErrors: readonly {
    readonly input: string;
    readonly form: string | null;
    readonly observed: number;
    readonly predicted: number;
  }[];
  readonly unproducedFormCount: number;
  /** Null if the probabilities are exact. */
  readonly sampleCount: number | null;
}

/** Batch MaxEnt's own log likelihood takes precedence, because it is computed in logarithms and cannot underflow. */
function serializeFit(outcome: GrammarOutcome): FitRecord | undefined {
  const fit = outcome.distributionFit;
  if (!fit) return undefined;
  const batchFit = outcome.kind === 'weights' ? outcome.fit : undefined;
  const isSampled = getSampleReport(outcome) !== undefined;
  return {
    logLikelihood: batchFit || isSampled ? batchFit?.logLikelihood : fit.logLikelihood,
    languageLogLikelihood: isSampled ? fit.logLikelihood : undefined,
    rSquared: fit.rSquared,
    meanAbsoluteError: fit.meanAbsoluteError,
    largestErrors: fit.largestErrors.map(({ input, form, observed, predicted }) => ({
      input,
      form,
      observed,
      predicted,
    })),
    unproducedFormCount: fit.unproducedFormCount,
    sampleCount: fit.sampleCount,
  };
}

function getCriterion(outcome: GrammarOutcome): Criterion {
  if (outcome.distributionFit) return 'distribution';
  return outcome.kind === 'weights' && outcome.fit ? 'probability' : 'winners';
}

/** Which fields are present depends on the kind of outcome. */
export interface OutcomeRecord extends Partial<Omit<FitRecord, 'logLikelihood'>>, AutomatonRecord {
  /** What `success` was judged on. */
  readonly criterion?: Criterion;
  readonly model?: string;
  /** Weights or ranking values, so that scripts read the same key for every learner. */
  readonly weights?: ValuesByName;
  readonly ranking?: readonly (readonly string[])[];
  readonly probabilities?: ValuesByName<ValuesByName>;
  readonly start?: ValuesByName;
  readonly wrong?: readonly string[];
  readonly conflict?: readonly string[];
  readonly reason?: string;
  readonly dataToCriterion?: number | null;
  readonly dataHeard?: number;
  readonly stuck?: true;
  readonly loss?: number;
  /** Null for −∞. */
  readonly logLikelihood?: number | null;
  readonly penalty?: number;
  readonly wrongWinners?: readonly string[];
  readonly iterations?: number;
  readonly converged?: boolean;
  readonly sampleSyllables?: number | null;
  readonly states?: number;
  readonly witness?: string | null;
  readonly overgeneralised?: readonly string[];
  readonly undergeneralised?: readonly string[];
  /** Null if `infinitelyManyWrong`. */
  readonly wrongCount?: number | null;
  readonly infinitelyManyWrong?: boolean;
  readonly listedShapeCount?: number;
}

/** The order of the fields is the order of the columns in the results CSV. */
export function serializeOutcome(outcome: Outcome, constraints: readonly string[]): OutcomeRecord {
  const keyByConstraint = <T>(values: readonly T[]): ValuesByName<T> =>
    Object.fromEntries(values.map((value, constraintIndex) => [constraints[constraintIndex], value]));
  switch (outcome.kind) {
    case 'acceptor':
      return {
        sampleSyllables: outcome.sampleSyllables,
        states: outcome.acceptor.size,
        witness: outcome.witness && formatAcceptorWord(outcome.witness),
        overgeneralised: outcome.overgeneralised.map(formatAcceptorWord),
        undergeneralised: outcome.undergeneralised.map(formatAcceptorWord),
        criterion: outcome.judgedOn,
        wrongCount: outcome.wrongWordCount === 'infinite' ? null : outcome.wrongWordCount,
        infinitelyManyWrong: outcome.wrongWordCount === undefined ? undefined : outcome.wrongWordCount === 'infinite',
        listedShapeCount: outcome.listedShapeCount,
        ...serializeAutomaton(outcome),
      };
    case 'conflict':
      return { model: outcome.model, conflict: outcome.wrong, wrong: outcome.wrong };
    case 'none':
      return { reason: outcome.reason, wrong: outcome.wrong };
    case 'weights':
      return {
        model: outcome.model,
        weights: keyByConstraint(outcome.weights),
        wrong: outcome.wrong,
        loss: outcome.fit?.loss,
        logLikelihood: outcome.fit?.logLikelihood,
        penalty: outcome.fit?.penalty,
        wrongWinners: outcome.fit?.wrongWinners,
        iterations: outcome.fit?.iterations,
        converged: outcome.fit?.converged,
        dataHeard: outcome.dataHeard,
        start: outcome.start && keyByConstraint(outcome.start),
        dataToCriterion: outcome.dataToCriterion,
        stuck: outcome.stuck,
        criterion: getCriterion(outcome),
        ...serializeFit(outcome),
      };
    case 'ranking':
    case 'ranking-probabilities':
      return {
        model: 'ot',
        ranking: outcome.strata.map((stratum) => stratum.map((constraintIndex) => constraints[constraintIndex])),
        weights: outcome.kind === 'ranking' ? outcome.values && keyByConstraint(outcome.values) : undefined,
        probabilities:
          outcome.kind === 'ranking' ? undefined : keyByConstraint(outcome.probabilities.map(keyByConstraint)),
        wrong: outcome.wrong,
        dataHeard: outcome.dataHeard,
        start: outcome.start && keyByConstraint(outcome.start),
        dataToCriterion: outcome.dataToCriterion,
        stuck: outcome.stuck,
        criterion: getCriterion(outcome),
        ...serializeFit(outcome),
      };
  }
}

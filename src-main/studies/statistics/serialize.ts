/** The public JSON records of `ictus statistics`, `ictus predict`, and the model comparison of `ictus compare`. */
import type { Run } from '../../archive/runs.ts';
import type { RunStatistics } from './format.ts';
import type { Bootstrap } from './model/bootstrap.ts';
import type { CrossValidation } from './model/cross-validation.ts';
import type { DropTests } from './model/drop-tests.ts';
import type { NonIdentifiability } from './model/identifiability.ts';
import type { ModelComparison } from './model/model-comparison.ts';
import type { PredictionReport } from './model/prediction.ts';

interface CriteriaRecord {
  readonly aic: number;
  readonly aicc: number | null;
  readonly bic: number;
}

type NonIdentifiabilityRecord =
  | { readonly kind: 'idle' }
  | { readonly kind: 'confounded'; readonly partners: readonly string[] }
  | { readonly kind: 'unbounded'; readonly direction: 1 | -1 };

interface DropTestRecord extends CriteriaRecord {
  readonly constraint: string;
  readonly logLikelihood: number;
  readonly chiSquared: number;
  readonly p: number;
  readonly boundaryP: number | null;
}

interface DropTestsRecord {
  readonly full: CriteriaRecord & { readonly weights: readonly number[]; readonly logLikelihood: number };
  readonly isBetter: boolean;
  readonly tests: readonly DropTestRecord[];
  readonly cautions: readonly string[];
}

interface CrossValidationRecord {
  readonly folds: number;
  readonly holdOut: 'tokens' | 'inputs';
  readonly seed: number;
  readonly scores: readonly {
    readonly sigma: number;
    readonly byFold: readonly number[];
    readonly mean: number;
    readonly standardError: number;
    readonly heldOutPerDatum: number;
    readonly trainingPerDatum: number;
  }[];
  readonly best: number;
}

interface BootstrapRecord {
  readonly replicates: number;
  readonly resample: 'tokens' | 'inputs';
  readonly seed: number;
  readonly estimates: readonly {
    readonly constraint: string;
    readonly weight: number;
    /** Null if the data do not fix the weight. A limit is null if it is infinite. */
    readonly interval: {
      readonly low: number | null;
      readonly high: number | null;
      readonly zeroProportion: number;
      readonly unfixedProportion: number;
    } | null;
  }[];
  readonly cautions: readonly string[];
}

export interface RunStatisticsRecord extends CriteriaRecord {
  readonly id: string;
  readonly language: string;
  readonly learner: string;
  readonly logLikelihood: number;
  readonly penalty: number;
  readonly objective: number;
  readonly hasPrior: boolean;
  readonly k: number;
  readonly n: number;
  readonly rSquared: number | null;
  readonly estimates: readonly {
    readonly constraint: string;
    readonly weight: number;
    readonly standardError: number | null;
    readonly loose: NonIdentifiabilityRecord | null;
  }[];
  readonly predictions: readonly {
    readonly input: string;
    readonly form: string | null;
    readonly frequency: number;
    readonly observed: number;
    readonly predicted: number;
  }[];
  readonly cautions: readonly string[];
  readonly dropping?: DropTestsRecord;
  readonly crossValidation?: CrossValidationRecord;
  readonly bootstrap?: BootstrapRecord;
}

const serializeCriteria = ({ aic, aicc, bic }: CriteriaRecord): CriteriaRecord => ({ aic, aicc, bic });

function serializeNonIdentifiability(nonIdentifiability: NonIdentifiability): NonIdentifiabilityRecord {
  switch (nonIdentifiability.kind) {
    case 'idle':
      return { kind: 'idle' };
    case 'confounded':
      return { kind: 'confounded', partners: nonIdentifiability.partners };
    case 'unbounded':
      return { kind: 'unbounded', direction: nonIdentifiability.direction };
  }
}

const serializeDropTests = ({ fullFit, hasBetterFit, tests, warnings }: DropTests): DropTestsRecord => ({
  full: {
    weights: fullFit.weights,
    logLikelihood: fullFit.logLikelihood,
    ...serializeCriteria(fullFit),
  },
  isBetter: hasBetterFit,
  tests: tests.map((test) => ({
    constraint: test.constraint,
    logLikelihood: test.logLikelihood,
    chiSquared: test.chiSquared,
    p: test.p,
    boundaryP: test.boundaryP,
    ...serializeCriteria(test),
  })),
  cautions: warnings,
});

const serializeCrossValidation = (validation: CrossValidation): CrossValidationRecord => ({
  folds: validation.foldCount,
  holdOut: validation.holdOut,
  seed: validation.seed,
  scores: validation.scores.map((score) => ({
    sigma: score.sigma,
    byFold: score.foldLogLikelihoods,
    mean: score.mean,
    standardError: score.standardError,
    heldOutPerDatum: score.heldOutPerDatum,
    trainingPerDatum: score.trainingPerDatum,
  })),
  best: validation.bestSigma,
});

const serializeBootstrap = ({ replicateCount, unit, seed, intervals, warnings }: Bootstrap): BootstrapRecord => ({
  replicates: replicateCount,
  resample: unit,
  seed,
  estimates: intervals.map(({ constraint, weight, interval }) => ({
    constraint,
    weight,
    interval: interval && {
      low: interval.low,
      high: interval.high,
      zeroProportion: interval.zeroProportion,
      unfixedProportion: interval.unfixedProportion,
    },
  })),
  cautions: warnings,
});

export const serializeRunStatistics = (
  { id, condition }: Run,
  { fit, dropTests, validation, bootstrap }: RunStatistics,
): RunStatisticsRecord => ({
  id,
  language: condition.language,
  learner: condition.learner,
  logLikelihood: fit.logLikelihood,
  penalty: fit.penalty,
  objective: fit.objective,
  hasPrior: fit.hasPrior,
  k: fit.parameterCount,
  n: fit.sampleSize,
  ...serializeCriteria(fit),
  rSquared: fit.rSquared,
  estimates: fit.estimates.map(({ constraint, weight, standardError, nonIdentifiability }) => ({
    constraint,
    weight,
    standardError,
    loose: nonIdentifiability && serializeNonIdentifiability(nonIdentifiability),
  })),
  predictions: fit.predictions.map(({ input, form, frequency, observed, predicted }) => ({
    input,
    form,
    frequency,
    observed,
    predicted,
  })),
  cautions: fit.warnings,
  dropping: dropTests && serializeDropTests(dropTests),
  crossValidation: validation && serializeCrossValidation(validation),
  bootstrap: bootstrap && serializeBootstrap(bootstrap),
});

export interface PredictedFormRecord {
  readonly input: string;
  /** Null for the pooled forms of a long word. */
  readonly form: string | null;
  readonly probability: number;
  /** These three are absent if the input has no data. */
  readonly observed?: number;
  readonly frequency?: number;
  /** Null for −∞. */
  readonly logLikelihood?: number | null;
  readonly isTrainingInput: boolean;
  readonly sampleCount: number | null;
}

export const serializePredictions = ({ forms, sampleCount }: PredictionReport): PredictedFormRecord[] =>
  forms.map(({ input, form, predicted, hasData, observed, frequency, logLikelihood, isTrainingInput }) => ({
    input,
    form,
    probability: predicted,
    observed: hasData ? observed : undefined,
    frequency: hasData ? frequency : undefined,
    logLikelihood: hasData ? logLikelihood : undefined,
    isTrainingInput,
    sampleCount,
  }));

export interface ModelComparisonRecord {
  readonly n: number;
  readonly models: readonly {
    readonly k: number;
    readonly logLikelihood: number;
    readonly refittedLogLikelihood: number;
    readonly aic: number;
    readonly aicc: number | null;
    readonly bic: number;
  }[];
  readonly likelihoodRatioTest: {
    /** The index in `models` of the model that has the added constraints. */
    readonly fullIndex: number;
    readonly addedConstraints: readonly string[];
    readonly chiSquared: number;
    readonly degreesOfFreedom: number;
    readonly p: number;
    readonly boundaryP: number | null;
  } | null;
  readonly cautions: readonly string[];
}

export const serializeModelComparison = ({
  sampleSize,
  scores,
  test,
  warnings,
}: ModelComparison): ModelComparisonRecord => ({
  n: sampleSize,
  models: scores.map((score) => ({
    k: score.parameterCount,
    logLikelihood: score.logLikelihood,
    refittedLogLikelihood: score.refittedLogLikelihood,
    aic: score.aic,
    aicc: score.aicc,
    bic: score.bic,
  })),
  likelihoodRatioTest: test && {
    fullIndex: scores.findIndex(({ label }) => label === test.fullLabel),
    addedConstraints: test.addedConstraints,
    chiSquared: test.chiSquared,
    degreesOfFreedom: test.degreesOfFreedom,
    p: test.p,
    boundaryP: test.boundaryP,
  },
  cautions: warnings,
});

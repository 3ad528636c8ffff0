/** The public JSON records of `ictus optima`. */
import type { Interval } from '../../numerics/interval.ts';
import type { ProportionChange } from './model/proportion-changes.ts';
import type { TerminationPoint } from './model/termination.ts';
import type { OptimaMap } from './operations.ts';

interface IntervalRecord {
  readonly low: number;
  readonly high: number;
}

interface TerminationRecord {
  readonly steepness: number;
  readonly curvatures: readonly number[];
  readonly drop: number;
  readonly kind: 'minimum' | 'saddle' | 'growing' | 'slope';
  readonly moving: readonly string[];
}

export interface AnalysisRecord {
  readonly language: string;
  readonly analysis: string;
  readonly runs: number;
  readonly share: number;
  readonly interval: IntervalRecord;
  readonly success: boolean;
  readonly loss: number;
  readonly lossRange: IntervalRecord;
  readonly wrong: readonly string[];
  readonly summary: string;
  readonly typical: string;
  readonly stop?: TerminationRecord;
  /** The winning parse, by input. */
  readonly parses: Readonly<Record<string, string>>;
  readonly experiment: string;
  /** Present only in a comparison with the unmodified problem. */
  readonly originalShare?: number;
}

const serializeInterval = ({ low, high }: Interval): IntervalRecord => ({ low, high });

const serializeTermination = (termination: TerminationPoint, constraints: readonly string[]): TerminationRecord => ({
  steepness: termination.gradientNorm,
  curvatures: termination.eigenvalues,
  drop: termination.lossDecrease,
  kind: termination.kind,
  moving: termination.dominantIndices.map((constraintIndex) => constraints[constraintIndex]),
});

/** `changes` compares the map with the runs on the unmodified problem. */
export const serializeAnalyses = (
  { condition, inputs, analyses }: OptimaMap,
  changes?: readonly ProportionChange[],
): AnalysisRecord[] =>
  analyses.map((analysis) => ({
    language: condition.language,
    analysis: analysis.label,
    runs: analysis.runIds.length,
    share: analysis.proportion,
    interval: serializeInterval(analysis.interval),
    success: analysis.success,
    loss: analysis.loss,
    lossRange: serializeInterval(analysis.lossRange),
    wrong: analysis.incorrectInputs,
    summary: analysis.summary,
    typical: analysis.typicalRunId,
    stop: analysis.termination && serializeTermination(analysis.termination, condition.constraints),
    parses: Object.fromEntries(inputs.map((input, inputIndex) => [input, analysis.parses[inputIndex]])),
    experiment: condition.experiment,
    originalShare: changes && (changes.find(({ changed }) => changed === analysis)?.original?.proportion ?? 0),
  }));

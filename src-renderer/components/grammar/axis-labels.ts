import type { GrammarOutcome } from '../../../src-main/learners/outcome.ts';

/** The axis labels for the time, loss and constraint values of a run's trajectory. */
export interface TrajectoryAxisLabels {
  readonly time: string;
  readonly loss: string;
  readonly value: string;
}

export function getAxisLabels(outcome: GrammarOutcome): TrajectoryAxisLabels {
  const value = { weights: 'Weight', ranking: 'Ranking value', 'ranking-probabilities': 'Constraints dominated' }[
    outcome.kind
  ];
  if (outcome.kind !== 'weights' || !outcome.fit) return { time: 'Data heard', loss: 'Error rate', value };
  return { time: 'Iteration', loss: outcome.fit.penalty === 0 ? 'Loss' : 'Loss with prior', value };
}

import type { Acceptor } from '../../automata/acceptor.ts';
import { matchesSlot, addBeat, removeBeat } from './intermediate-syllable.ts';
import { orientTemplate, createFootingTransducer } from './footing.ts';
import { unionAcceptors, applyFromMainStress, applyTransducer } from './transducer.ts';
import {
  createPositionTransducer,
  createClashRemovalTransducer,
  createHeavyStressTransducer,
  createConditionalTransducer,
  createRhythmTransducer,
  type EdgeWeightCondition,
} from './secondary-transducers.ts';
import type { StressAddition, SecondaryClause, WeightTest } from './syntax.ts';

export function applyClause(inputAcceptor: Acceptor, clause: SecondaryClause): Acceptor {
  switch (clause.kind) {
    case 'add':
      return addBeats(inputAcceptor, clause);
    case 'remove':
      return applyTransducer(inputAcceptor, createPositionTransducer(clause.position, removeBeat));
    case 'clash':
      return applyTransducer(
        inputAcceptor,
        createClashRemovalTransducer(clause.winner, clause.loser, clause.winnerSide),
      );
    case 'optional':
      return unionAcceptors([inputAcceptor, applyClause(inputAcceptor, clause.clause)]);
  }
}

/** Whether `clause` adds beats that may not surface. */
export const hasProvisionalBeats = (clause: SecondaryClause): boolean =>
  clause.kind === 'optional'
    ? hasProvisionalBeats(clause.clause)
    : clause.kind === 'add' && clause.surfaceScope !== 'everywhere';

function addBeats(inputAcceptor: Acceptor, { target, surfaceScope, heavyThreshold }: StressAddition): Acceptor {
  switch (target.kind) {
    case 'edge-positions': {
      const transducers = target.choices.map((position) =>
        createPositionTransducer(position, (mark) => addBeat(mark, surfaceScope)),
      );
      return unionAcceptors(transducers.map((transducer) => applyTransducer(inputAcceptor, transducer)));
    }
    case 'heavies':
      return applyTransducer(inputAcceptor, createHeavyStressTransducer(heavyThreshold, surfaceScope));
    case 'rhythm': {
      const { origin, period } = target;
      return 'toward' in origin
        ? applyFromMainStress(inputAcceptor, origin.toward, (startEdge) =>
            createRhythmTransducer(startEdge, period, period, surfaceScope),
          )
        : applyTransducer(inputAcceptor, createRhythmTransducer(origin.edge, origin.count, period, surfaceScope));
    }
    case 'feet': {
      const { origin, feet } = target;
      return 'toward' in origin
        ? applyFromMainStress(inputAcceptor, origin.toward, (startEdge) =>
            createFootingTransducer(startEdge, feet, heavyThreshold, surfaceScope),
          )
        : applyTransducer(inputAcceptor, createFootingTransducer(origin.edge, feet, heavyThreshold, surfaceScope));
    }
    case 'flanks':
      return target.flanks.reduce(
        (acceptor, { side, template }) =>
          applyFromMainStress(acceptor, [side], (edge) => {
            const { slots, head } = orientTemplate(edge, template);
            // A flank template may extend past the end of the word: `m'LL` also stresses a final light syllable.
            const isWeightAllowed: EdgeWeightCondition['isWeightAllowed'] = (count, weight) =>
              matchesSlot(slots[count - 1], weight, heavyThreshold);
            return createConditionalTransducer(
              { syllableCount: slots.length, minLength: 0, isWeightAllowed },
              { edge, count: head + 1 },
              surfaceScope,
            );
          }),
        inputAcceptor,
      );
    case 'conditional':
      return applyTransducer(
        inputAcceptor,
        createConditionalTransducer(buildWeightCondition(target.tests), target.position, surfaceScope),
      );
  }
}

function buildWeightCondition(tests: readonly WeightTest[]): EdgeWeightCondition {
  const syllableCount = Math.max(...tests.map(({ count }) => count));
  return {
    syllableCount,
    minLength: syllableCount,
    isWeightAllowed: (count, weight) =>
      tests.every((test) => test.count !== count || (weight >= test.minWeight && weight <= test.maxWeight)),
  };
}

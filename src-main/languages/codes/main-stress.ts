import type { Acceptor } from '../../automata/acceptor.ts';
import { HEAVY, LIGHT } from '../../prosody/syllable.ts';
import type { IntermediateSyllable, StressMark } from './intermediate-syllable.ts';
import { applyTransducer, type Transducer } from './transducer.ts';
import { createRhythmTransducer } from './secondary-transducers.ts';
import {
  FAR_EDGE_POSITION,
  type MainRule,
  type SignedPosition,
  type PositionalRule,
  type PositionSpan,
  type MainStressTerm,
} from './syntax.ts';

export function applyMainRule(inputAcceptor: Acceptor, rule: MainRule): Acceptor {
  switch (rule.kind) {
    case 'positions':
      return applyTransducer(inputAcceptor, createFirstMatchTransducer(rule));
    case 'lexical':
      return applyTransducer(inputAcceptor, ASSIGN_LEXICAL_STRESS);
    case 'even-by-heavy':
      return applyTransducer(
        applyTransducer(inputAcceptor, createRhythmTransducer('left', 2, 2, 'nowhere')),
        PROMOTE_LAST_BEAT_BY_HEAVY,
      );
  }
}

/** One span of a term, with that term's weight and stress requirements. */
type SpanCondition = PositionSpan & Omit<MainStressTerm, 'spans'>;

/**
 * Lists a rule's conditions in priority order. In a word too short for `defaultPosition`, stress falls on the nearest
 * existing syllable.
 */
function listSpanConditions({ terms, defaultPosition }: PositionalRule): SpanCondition[] {
  const defaultPositions =
    defaultPosition === null ? [] : [defaultPosition, defaultPosition > 0 ? FAR_EDGE_POSITION : 1];
  return [
    ...terms.flatMap(({ spans, ...requirements }) => spans.map((span) => ({ ...span, ...requirements }))),
    ...defaultPositions.map((position) => ({ first: position, last: position, minWeight: LIGHT, needsStress: false })),
  ];
}

/**
 * Whether a syllable satisfies `condition`, given its 1-based positions from the rule's edge (`nearPosition`) and from
 * the opposite edge (`farPosition`).
 */
function matchesCondition(
  condition: SpanCondition,
  { weight, mark }: IntermediateSyllable,
  nearPosition: number,
  farPosition: number,
): boolean {
  const { first, last, minWeight, needsStress } = condition;
  const computeOffset = (position: SignedPosition): number =>
    position > 0 ? nearPosition - position : farPosition + position;
  const isInSpan = first === last ? computeOffset(first) === 0 : computeOffset(first) >= 0 && computeOffset(last) >= 0;
  return isInSpan && weight >= minWeight && (!needsStress || mark !== 'unstressed');
}

interface MainStressState {
  /**
   * The predicted index of the first condition that matches anywhere in the word, or the number of conditions if none
   * matches.
   */
  readonly selectedIndex: number;
  readonly isAssigned: boolean;
  /**
   * The next syllable's position from each edge, capped just beyond the rule's range. `farPosition` is predicted
   * nondeterministically, and is 0 at the end of the word.
   */
  readonly nearPosition: number;
  readonly farPosition: number;
}

/** Creates a transducer that stresses the syllable selected by the first matching condition of `rule`. */
function createFirstMatchTransducer(rule: PositionalRule): Transducer<MainStressState> {
  const conditions = listSpanConditions(rule);
  const positions = conditions.flatMap(({ first, last }) => [first, last]);
  const [maxNearPosition, maxFarPosition] = [Math.max(0, ...positions) + 1, 1 - Math.min(0, ...positions)];
  const conditionIndices = Array.from(
    { length: conditions.length + (rule.defaultPosition === null ? 1 : 0) },
    (_, index) => index,
  );
  return {
    startEdge: rule.edge,
    starts: conditionIndices.flatMap((selectedIndex) =>
      Array.from({ length: maxFarPosition }, (_, index) => ({
        selectedIndex,
        isAssigned: false,
        nearPosition: 1,
        farPosition: index + 1,
      })),
    ),
    getTransitions({ selectedIndex, isAssigned, nearPosition, farPosition }, syllable) {
      const matchIndex = conditions.findIndex((condition) =>
        matchesCondition(condition, syllable, nearPosition, farPosition),
      );
      if (farPosition === 0 || (matchIndex >= 0 && matchIndex < selectedIndex)) return [];
      const buildTransitions = (mark: StressMark): [StressMark, MainStressState][] =>
        (farPosition === maxFarPosition ? [farPosition, farPosition - 1] : [farPosition - 1]).map((nextFarPosition) => [
          mark,
          {
            selectedIndex,
            isAssigned: isAssigned || mark === 'primary',
            nearPosition: Math.min(nearPosition + 1, maxNearPosition),
            farPosition: nextFarPosition,
          },
        ]);
      if (matchIndex !== selectedIndex) return buildTransitions(syllable.mark);
      // A span that starts at the far edge selects the last matching syllable in this transducer's reading order.
      if (conditions[matchIndex].first < 0)
        return isAssigned ? [] : [...buildTransitions('primary'), ...buildTransitions(syllable.mark)];
      return buildTransitions(isAssigned ? syllable.mark : 'primary');
    },
    isFinal: ({ selectedIndex, isAssigned, farPosition }) =>
      farPosition === 0 && (isAssigned || selectedIndex === conditions.length),
  };
}

/** Assigns main stress to any one syllable. The state is whether it has been assigned. */
const ASSIGN_LEXICAL_STRESS: Transducer<boolean> = {
  startEdge: 'left',
  starts: [false],
  getTransitions: (isAssigned, { mark }) => (isAssigned ? [[mark, true]] : [[mark, false] as const, ['primary', true]]),
  isFinal: (isAssigned) => isAssigned,
};

/** Promotes the last non-final beat that is heavy or precedes a non-final heavy, and clears the other beats. */
const PROMOTE_LAST_BEAT_BY_HEAVY: Transducer<'final' | 'before heavy' | 'elsewhere' | 'assigned'> = {
  startEdge: 'right',
  starts: ['final'],
  getTransitions(state, { weight, mark }) {
    if (state === 'final') return [['unstressed', 'elsewhere']];
    if (state === 'assigned') return [['unstressed', 'assigned']];
    if (mark !== 'unstressed' && (weight >= HEAVY || state === 'before heavy')) return [['primary', 'assigned']];
    return [['unstressed', weight >= HEAVY ? 'before heavy' : 'elsewhere']];
  },
};

import { HEAVY, type Weight } from '../../prosody/syllable.ts';
import { formatList } from '../../text/format-text.ts';
import { describeEdgePosition, describeWeight, formatOrdinalWord } from './describe-terms.ts';
import { orientTemplate } from './footing.ts';
import {
  getOppositeEdge,
  type StressAddition,
  type SecondaryClause,
  type WordEdge,
  type MainStressOrigin,
  type TemplateSlot,
  type SyllableTemplate,
} from './syntax.ts';

const SLOT_NAMES: Readonly<Record<TemplateSlot, string>> = { L: 'light syllable', H: 'heavy syllable', X: 'syllable' };
const SIDE_PREPOSITIONS: Readonly<Record<WordEdge, string>> = { left: 'before', right: 'after' };

/** The names of foot types, keyed by their feet in alphabetical order. */
const FOOT_TYPES: Readonly<Partial<Record<string, string>>> = {
  'ˈH ˈLL': 'moraic trochees',
  'LˈX ˈH': 'iambs',
  ˈXX: 'syllabic trochees',
  XˈX: 'syllabic iambs',
};

const formatAlternatives = (items: readonly string[]): string => formatList(items, Infinity, 'or');

/**
 * Returns one sentence for each clause, without initial capitals or final periods. `stressName` is what the clauses
 * assign: "secondary stress", or "a beat" if main stress is later selected from the assigned stresses.
 */
export function describeClauses(
  clauses: readonly SecondaryClause[],
  stressName: string,
  weightLevelCount: number,
): string[] {
  return clauses.map((declaredClause, index) => {
    const clause = declaredClause.kind === 'optional' ? declaredClause.clause : declaredClause;
    const conjugateVerb = (infinitive: string): string =>
      declaredClause === clause ? `${infinitive}s` : `may ${infinitive}`;
    switch (clause.kind) {
      case 'add': {
        const simplified = simplifyToOneDirection(clause);
        const additionSuffix = clauses.slice(0, index).some(({ kind }) => kind === 'add') ? ' as well' : '';
        return `${stressName} ${conjugateVerb('fall')}${additionSuffix} on ${describeTarget(simplified, weightLevelCount)}${describeQualifications(simplified, weightLevelCount)}`;
      }
      case 'remove':
        return `${describeEdgePosition(clause.position)} ${conjugateVerb('lose')} any ${stressName.replace(/^a /, '')}`;
      case 'clash':
        return (
          `a ${SLOT_NAMES[clause.loser]} ${conjugateVerb('lose')} any ${stressName.replace(/^a /, '')} ` +
          `just ${SIDE_PREPOSITIONS[getOppositeEdge(clause.winnerSide)]} a stressed ${SLOT_NAMES[clause.winner]}`
        );
    }
  });
}

/**
 * Rewrites a bidirectional count from the main stress that surfaces on one side only as the equivalent unidirectional
 * count.
 */
function simplifyToOneDirection(addition: StressAddition): StressAddition {
  const { target, surfaceScope } = addition;
  if (surfaceScope !== 'before' && surfaceScope !== 'after') return addition;
  const side = surfaceScope === 'before' ? 'left' : 'right';
  if (!('origin' in target && 'toward' in target.origin && target.origin.toward.includes(side))) return addition;
  return { ...addition, target: { ...target, origin: { toward: [side] } }, surfaceScope: 'everywhere' };
}

function describeTarget({ target }: StressAddition, weightLevelCount: number): string {
  switch (target.kind) {
    case 'edge-positions':
      return (
        (target.choices.length > 1 ? 'either ' : '') + formatAlternatives(target.choices.map(describeEdgePosition))
      );
    case 'heavies':
      return 'every heavy syllable';
    case 'rhythm': {
      const { origin, period } = target;
      const periodPhrase = period === 1 ? 'every syllable' : `every ${formatOrdinalWord(period)} syllable`;
      if ('toward' in origin) return `${periodPhrase}, counting ${describeOutwardDirection(origin)}`;
      return `${periodPhrase}, counting ${getOppositeEdge(origin.edge)}ward from ${describeEdgePosition(origin)}`;
    }
    case 'feet': {
      const { origin, feet } = target;
      const directionPhrase =
        'toward' in origin
          ? describeOutwardDirection(origin)
          : `from ${origin.edge} to ${getOppositeEdge(origin.edge)}`;
      return `the heads of ${describeFeet(feet)}, built ${directionPhrase}`;
    }
    case 'flanks':
      return target.flanks.map(({ side, template }) => describeFlank(side, template)).join(', and on ');
    case 'conditional': {
      const { edge } = target.position;
      const conditionPhrases = target.tests.map(
        ({ count, minWeight }) =>
          `${describeEdgePosition({ edge, count })} is ${describeWeight(minWeight, weightLevelCount)}`,
      );
      return `${describeEdgePosition(target.position)} if ${formatList(conditionPhrases)}`;
    }
  }
}

const describeOutwardDirection = ({ toward }: MainStressOrigin): string =>
  `${toward.length > 1 ? 'both ways' : `${toward[0]}ward`} from the main stress`;

function describeFeet(feet: readonly SyllableTemplate[]): string {
  const footNotations = feet.map(({ slots, head }) =>
    slots.map((slot, slotIndex) => (slotIndex === head ? `ˈ${slot}` : slot)).join(''),
  );
  const shapes = formatAlternatives(footNotations.map((foot) => `(${foot.replaceAll('X', 'σ')})`));
  const name = FOOT_TYPES[footNotations.toSorted().join(' ')];
  return name ? `${name}, ${shapes}` : `feet shaped ${shapes}`;
}

function describeFlank(side: WordEdge, template: SyllableTemplate): string {
  const { slots, head } = orientTemplate(getOppositeEdge(side), template);
  const distance = head === 0 ? 'just' : `${head + 1} syllables`;
  const exceptions = slots.flatMap((slot, slotIndex) =>
    slotIndex === head || slot === 'X'
      ? []
      : [`the ${formatOrdinalWord(slotIndex + 1)} on that side is ${slot === 'L' ? 'heavy' : 'light'}`],
  );
  const exceptionPhrase = exceptions.length > 0 ? `, unless ${formatAlternatives(exceptions)}` : '';
  return `a ${SLOT_NAMES[slots[head]]} ${distance} ${SIDE_PREPOSITIONS[side]} the main stress${exceptionPhrase}`;
}

function describeQualifications({ surfaceScope, heavyThreshold }: StressAddition, weightLevelCount: number): string {
  const describeThreshold = (weight: Weight): string =>
    weight === HEAVY
      ? ''
      : ` (a syllable counts as heavy here only if it is ${describeWeight(weight, weightLevelCount)})`;
  const scopePhrase =
    surfaceScope === 'nowhere' ? 'not heard as secondary stress' : `heard only ${surfaceScope} the main stress`;
  return describeThreshold(heavyThreshold) + (surfaceScope === 'everywhere' ? '' : `, but is ${scopePhrase}`);
}

import { LIGHT } from '../../prosody/syllable.ts';
import { formatList } from '../../text/format-text.ts';
import { describeEdgePosition, describeWeight } from './describe-terms.ts';
import {
  getOppositeEdge,
  type WordEdge,
  type MainRule,
  type EdgePosition,
  type SignedPosition,
  type PositionSpan,
  type MainStressTerm,
} from './syntax.ts';

const convertToEdgePosition = (position: SignedPosition, edge: WordEdge): EdgePosition =>
  position > 0 ? { edge, count: position } : { edge: getOppositeEdge(edge), count: -position };

/** Describes `rule` as a sentence without an initial capital or a final period. */
export function describeMainRule(rule: MainRule, weightLevelCount: number): string {
  if (rule.kind === 'lexical') return 'main stress falls on any one syllable, which differs from word to word';
  if (rule.kind === 'even-by-heavy') {
    return (
      'main stress falls on the last even-numbered, non-final syllable that is heavy or comes just before a ' +
      'non-final heavy; otherwise there is none'
    );
  }
  const { terms, edge, defaultPosition } = rule;
  const alternatives = terms.flatMap((term) =>
    describeTerm(term, edge, weightLevelCount).map((alternative) => `on ${alternative}`),
  );
  if (alternatives.length === 0 && defaultPosition === null) return 'there is no main stress';
  const defaultPhrase =
    defaultPosition === null ? 'nowhere' : `on ${describeEdgePosition(convertToEdgePosition(defaultPosition, edge))}`;
  return `main stress falls ${[...alternatives, defaultPhrase].join(alternatives.length > 1 ? '; otherwise ' : ', and otherwise ')}`;
}

function describeTerm(
  { spans, minWeight, needsStress }: MainStressTerm,
  edge: WordEdge,
  weightLevelCount: number,
): string[] {
  const weightConditions = minWeight > LIGHT ? [`is ${describeWeight(minWeight, weightLevelCount)}`] : [];
  const conditionText = [...weightConditions, ...(needsStress ? ['has a beat'] : [])].join(' and ');
  if (conditionText && spans.length > 2 && spans.every(({ first, last }) => first === last)) {
    const positionNames = spans.map(({ first }) => describeEdgePosition(convertToEdgePosition(first, edge)));
    return [`whichever of ${formatList(positionNames)} (tried in that order) ${conditionText}`];
  }
  return spans.map((span) => describeSpan(span, conditionText, edge));
}

function describeSpan({ first, last }: PositionSpan, conditionText: string, edge: WordEdge): string {
  const start = convertToEdgePosition(first, edge);
  if (first === last) return describeEdgePosition(start) + (conditionText && ` if it ${conditionText}`);

  const adjective = /^is (\w+)$/.exec(conditionText)?.[1];
  const syllable = adjective ? `${adjective} syllable` : `syllable${conditionText && ` that ${conditionText}`}`;
  const excludedPhrases = [start, convertToEdgePosition(last, edge)].flatMap(({ edge: boundaryEdge, count }) =>
    count === 1
      ? []
      : [`the ${boundaryEdge === 'left' ? 'first' : 'last'} ${count === 2 ? 'syllable' : `${count - 1} syllables`}`],
  );
  return `the ${start.edge}most ${syllable}${excludedPhrases.length > 0 ? ` (not counting ${excludedPhrases.join(' or ')})` : ''}`;
}

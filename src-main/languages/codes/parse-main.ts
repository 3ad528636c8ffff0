import { HEAVY, LIGHT, WEIGHT_LETTERS, type Weight } from '../../prosody/syllable.ts';
import type { Scanner } from '../../text/scanner.ts';
import { MAX_EDGE_POSITION, parseWordEdge, tryParseLengthRange } from './parse-tokens.ts';
import {
  ANY_LENGTH,
  type MainBranch,
  type MainRule,
  type SignedPosition,
  type PositionSpan,
  type MainStressTerm,
} from './syntax.ts';

const MAX_WEIGHT_LEVEL_COUNT = WEIGHT_LETTERS.length;

/** A term as parsed. Without `@w`, its index in the list determines its minimum weight. */
interface ParsedTerm {
  readonly spans: readonly PositionSpan[];
  readonly minWeight?: Weight;
  readonly needsStress: boolean;
}

/** Parses main stress branches, such as `23/3R (3+), 1L (2-)`. */
export function parseMainBranches(scanner: Scanner): MainBranch[] {
  const branches: MainBranch[] = [];
  do branches.push({ rule: parseMainRule(scanner), lengths: tryParseLengthRange(scanner) ?? ANY_LENGTH });
  while (scanner.consumeToken(','));
  return branches;
}

function parseMainRule(scanner: Scanner): MainRule {
  if (scanner.consumePattern(/lexical/iy)) return { kind: 'lexical' };
  if (scanner.consumePattern(/even[\s-]*by[\s-]*heavy/iy)) return { kind: 'even-by-heavy' };
  const parsedTerms: ParsedTerm[] = [];
  do {
    if (parsedTerms.length === MAX_WEIGHT_LEVEL_COUNT)
      scanner.throwError(`Expected at most ${MAX_WEIGHT_LEVEL_COUNT} terms, one for each weight,`);
    parsedTerms.push(scanner.consumeToken('0') ? { spans: [], needsStress: false } : parseTerm(scanner));
  } while (parsedTerms[parsedTerms.length - 1].spans.length > 0 && scanner.consumeToken('/'));

  const terms = parsedTerms.map(({ spans, minWeight, needsStress }, index): MainStressTerm => {
    const distanceFromLast = parsedTerms.length - 1 - index;
    // Without a weight condition, the first of several default positions would always match, so `23R` means `2/3R`.
    const hasMultiplePositions = spans.length > 1 || spans.some(({ first, last }) => first !== last);
    const implicitWeight =
      distanceFromLast === 0 && hasMultiplePositions && !needsStress ? HEAVY : LIGHT + distanceFromLast;
    return { spans, needsStress, minWeight: minWeight ?? implicitWeight };
  });
  const defaultPosition = terms[terms.length - 1].spans.at(-1)?.last ?? null;
  return {
    kind: 'positions',
    edge: parseWordEdge(scanner),
    terms: removeRedundantDefault(terms, defaultPosition),
    defaultPosition,
    weightLevelCount: Math.max(terms.length, ...terms.map(({ minWeight }) => minWeight + 1)),
  };
}

/** Removes trailing spans equal to `defaultPosition`, which is stressed whether or not it satisfies the term. */
function removeRedundantDefault(
  terms: readonly MainStressTerm[],
  defaultPosition: SignedPosition | null,
): readonly MainStressTerm[] {
  const term = terms.at(-1);
  if (!term) return terms;
  const span = term.spans.at(-1);
  if (!span) return removeRedundantDefault(terms.slice(0, -1), defaultPosition);
  if (span.first !== defaultPosition || span.last !== defaultPosition) return terms;
  return removeRedundantDefault(terms.with(-1, { ...term, spans: term.spans.slice(0, -1) }), defaultPosition);
}

/** Parses a term, such as `324@s@w2`. */
function parseTerm(scanner: Scanner): ParsedTerm {
  let term: ParsedTerm = { spans: parseSpans(scanner), needsStress: false };
  while (scanner.consumeToken('@')) {
    if (scanner.consumePattern(/s/iy)) term = { ...term, needsStress: true };
    else if (scanner.consumePattern(/w/iy)) {
      const level =
        scanner.consumePattern(/[1-5](?!\d)/y) ??
        scanner.throwError(`Expected a weight level from 1 to ${MAX_WEIGHT_LEVEL_COUNT}`);
      term = { ...term, minWeight: Number(level[0]) - 1 };
    } else scanner.throwError('Expected s or w after "@"');
  }
  return term;
}

/** Parses `213` or `23..891`, where the range 23..89 becomes one span. */
function parseSpans(scanner: Scanner): PositionSpan[] {
  const leadingPositions = parsePositions(scanner);
  const offset = scanner.offset;
  const createSinglePositionSpan = (position: SignedPosition): PositionSpan => ({ first: position, last: position });
  if (!scanner.consumePattern(/\.{2,3}|…/y)) return leadingPositions.map(createSinglePositionSpan);
  const trailingPositions = parsePositions(scanner);
  const step = Math.sign(leadingPositions[leadingPositions.length - 1]);
  if (step === Math.sign(trailingPositions[0])) {
    scanner.throwError('Expected ".." to join the two ends of the word, as in 12..89,', offset);
  }
  const startIndex = leadingPositions.findLastIndex(
    (position, index) => index === 0 || leadingPositions[index - 1] + step !== position,
  );
  const endIndex = trailingPositions.findIndex(
    (position, index) => trailingPositions.at(index + 1) !== position + step,
  );
  return [
    ...leadingPositions.slice(0, startIndex).map(createSinglePositionSpan),
    { first: leadingPositions[startIndex], last: trailingPositions[endIndex] },
    ...trailingPositions.slice(endIndex + 1).map(createSinglePositionSpan),
  ];
}

function parsePositions(scanner: Scanner): SignedPosition[] {
  const positions: SignedPosition[] = [];
  for (let digit = scanner.consumePattern(/[1-9]/y); digit; digit = scanner.consumePattern(/[1-9]/y)) {
    const count = Number(digit[0]);
    positions.push(count <= MAX_EDGE_POSITION ? count : count - 10);
  }
  if (positions.length === 0) scanner.throwError('Expected a position for main stress, as in 1L or 12/2R,');
  return positions;
}

import type { Scanner } from '../../text/scanner.ts';
import type { WordEdge, LengthRange, EdgePosition, TemplateSlot, SyllableTemplate } from './syntax.ts';

/** Digits greater than this count from the opposite edge. */
export const MAX_EDGE_POSITION = 6;
const MAX_CONDITION_LENGTH = 20;
const MAX_TEMPLATE_LENGTH = 4;

/** Matches the apostrophe variants of keyboards, word processors and the IPA. */
const STRESS_MARK = /['‘’ʼ′ˈ´`]/y;

export const consumeStressMark = (scanner: Scanner): boolean => scanner.consumePattern(STRESS_MARK) !== null;

export const tryParseSlot = (scanner: Scanner): TemplateSlot | undefined =>
  scanner.consumePattern(/[LHX]/iy)?.[0].toUpperCase() as TemplateSlot | undefined;

export function tryParseEdge(scanner: Scanner): WordEdge | undefined {
  if (scanner.consumePattern(/L/iy)) return 'left';
  return scanner.consumePattern(/R/iy) ? 'right' : undefined;
}

export const parseWordEdge = (scanner: Scanner): WordEdge =>
  tryParseEdge(scanner) ?? scanner.throwError('Expected L or R, the edge to count from,');

/** Parses a position such as `2R`. */
export function parseEdgePosition(scanner: Scanner): EdgePosition {
  const offset = scanner.offset;
  const count = Number(
    scanner.consumePattern(/\d+/y)?.[0] ?? scanner.throwError('Expected a position such as 1L or 2R'),
  );
  if (count < 1 || count > MAX_EDGE_POSITION)
    scanner.throwError(`Expected a position from 1 to ${MAX_EDGE_POSITION}`, offset);
  return { count, edge: parseWordEdge(scanner) };
}

/**
 * Parses `'LL` or `LX'`. Returns undefined if no template is next. The stress mark precedes its syllable, or follows it
 * at the end of the template.
 */
export function tryParseTemplate(scanner: Scanner): SyllableTemplate | undefined {
  const offset = scanner.offset;
  const slots: TemplateSlot[] = [];
  const markIndices: number[] = [];
  while (true) {
    if (consumeStressMark(scanner)) markIndices.push(slots.length);
    const slot = tryParseSlot(scanner);
    if (!slot) break;
    slots.push(slot);
  }
  if (scanner.offset === offset) return undefined;
  if (slots.length === 0) scanner.throwError('Expected L, H or X');
  if (slots.length > MAX_TEMPLATE_LENGTH)
    scanner.throwError(`Expected at most ${MAX_TEMPLATE_LENGTH} syllables`, offset);
  const headIndices = new Set(markIndices.map((markIndex) => Math.min(markIndex, slots.length - 1)));
  if (headIndices.size !== 1)
    scanner.throwError(`Expected exactly one syllable marked with ', as in 'LL or LL',`, offset);
  return { slots, head: [...headIndices][0] };
}

/** Parses `(3+)`, `(2-)`, `(4)` or `(3-5)`. Returns undefined if none is next. */
export function tryParseLengthRange(scanner: Scanner): LengthRange | undefined {
  const offset = scanner.offset;
  if (!scanner.consumeToken('(')) return undefined;
  const tryParseLength = (): number | undefined => {
    const digitsOffset = scanner.offset;
    const digits = scanner.consumePattern(/\d+/y);
    if (!digits) return undefined;
    const count = Number(digits[0]);
    if (count < 1 || count > MAX_CONDITION_LENGTH)
      scanner.throwError(`Expected a length from 1 to ${MAX_CONDITION_LENGTH}`, digitsOffset);
    return count;
  };
  const count = tryParseLength() ?? scanner.throwError('Expected a word length such as (3+), (2-) or (4)');
  let lengths: LengthRange = { minLength: count, maxLength: count };
  if (scanner.consumeToken('+')) lengths = { minLength: count, maxLength: Infinity };
  else if (scanner.consumePattern(/[-–—−]/y)) {
    const maxLength = tryParseLength();
    lengths = maxLength === undefined ? { minLength: 1, maxLength: count } : { minLength: count, maxLength };
  }
  scanner.expectToken(')');
  if (lengths.minLength > lengths.maxLength) scanner.throwError('Expected the shorter length first', offset);
  return lengths;
}

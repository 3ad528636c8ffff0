/**
 * Generates random constraints, each with its definition and a reference counter that tries every alignment of its
 * patterns with a formatted parse.
 */
import * as fc from 'fast-check';
import { sumValues } from '../../../src-main/numerics/vectors.ts';

const rareBooleanArbitrary = fc.constantFrom(false, false, false, true);

const syllableArbitrary = fc.record({
  not: rareBooleanArbitrary,
  letter: fc.constantFrom('X', 'X', 'X', 'L', 'H', 'S'),
  mark: fc.constantFrom('', '', '0', '1', '2', "'"),
});

/** The bracketings of one or two syllables, with `_` as the placeholder for a syllable. */
const BRACKET_TEMPLATES = ['_', '_', '_', '_', '<_>', '_)', '(_)', '(_ _)', '(_', '(_ _'];
const hasUnclosedFoot = (template) => template.startsWith('(') && !template.endsWith(')');

const segmentArbitrary = fc.record({
  frame: fc.constantFrom(...BRACKET_TEMPLATES),
  syllables: fc.tuple(syllableArbitrary, syllableArbitrary),
  gap: rareBooleanArbitrary,
});

const patternArbitrary = fc.record({
  startsWord: rareBooleanArbitrary,
  endsWord: rareBooleanArbitrary,
  pieces: fc
    .array(segmentArbitrary, { minLength: 1, maxLength: 3 })
    .map((segments) => segments.map((segment) => ({ ...segment, gap: segment.gap || hasUnclosedFoot(segment.frame) }))),
});

function formatPattern({ startsWord, endsWord, pieces: segments }) {
  const body = segments.map(({ frame: template, syllables, gap }, index) => {
    const texts = syllables.map(({ not: isNegated, letter, mark }) => `${isNegated ? '!' : ''}${letter}${mark}`);
    return template.replaceAll('_', () => texts.shift()) + (gap && index < segments.length - 1 ? ' ...' : '');
  });
  return `${startsWord ? '# ' : ''}${body.join(' ')}${endsWord ? ' #' : ''}`;
}

/** Parses text such as `[(L H1) L]` into syllables annotated with their foot boundaries. */
function parseSyllables(parse) {
  let isInsideFoot = false;
  return parse
    .slice(1, -1)
    .split(' ')
    .map((text) => {
      const [, openingBracket, letter, stress, closingBracket] = /^(\(?)([LHS])(\d?)(\)?)$/.exec(text);
      const footed = isInsideFoot || openingBracket !== '';
      isInsideFoot = footed && closingBracket === '';
      return { letter, stress: stress || '0', opens: openingBracket !== '', closes: closingBracket !== '', footed };
    });
}

function matchesWeightAndStress({ not: isNegated, letter, mark }, syllable) {
  const weights = { X: 'LHS', L: 'L', H: 'HS', S: 'S' }[letter];
  const stresses = { '': '012', "'": '12' }[mark] ?? mark;
  return (weights.includes(syllable.letter) && stresses.includes(syllable.stress)) !== isNegated;
}

function matchesSegment({ frame: template, syllables }, span) {
  const [first, last] = [span[0], span.at(-1)];
  return (
    span.every((syllable, index) => matchesWeightAndStress(syllables[index], syllable)) &&
    !(template.startsWith('<') && first.footed) &&
    !(template.startsWith('(') && !first.opens) &&
    !(template.endsWith(')') && !last.closes) &&
    !(span.length === 2 && first.closes)
  );
}

/** Returns the end index of each match of the segments in `word` that begins at `startIndex`. */
function findMatchEnds([segment, ...remainingSegments], word, startIndex) {
  const end = startIndex + segment.frame.split(' ').length;
  if (end > word.length || !matchesSegment(segment, word.slice(startIndex, end))) return [];
  if (remainingSegments.length === 0) return [end];
  return [...word.keys()]
    .filter((nextIndex) => (segment.gap ? nextIndex >= end : nextIndex === end))
    .flatMap((nextIndex) => findMatchEnds(remainingSegments, word, nextIndex));
}

function countViolations({ edge, patterns }, parse) {
  const word = parseSyllables(parse);
  const matches = patterns.flatMap(({ startsWord, endsWord, pieces: segments }) =>
    [...word.keys()]
      .flatMap((start) =>
        findMatchEnds(segments, word, start).map((end) => ({ before: start, after: word.length - end })),
      )
      .filter(({ before, after }) => !(startsWord && before > 0) && !(endsWord && after > 0)),
  );
  return sumValues(matches.map(({ before, after }) => ({ '': 1, 'from-left ': before, 'from-right ': after })[edge]));
}

export const constraintArbitrary = fc
  .record({
    edge: fc.constantFrom('', '', 'from-left ', 'from-right '),
    patterns: fc.array(patternArbitrary, { minLength: 1, maxLength: 3 }),
  })
  .map((constraint) => ({
    definition: constraint.edge + constraint.patterns.map(formatPattern).join(' | '),
    count: (parse) => countViolations(constraint, parse),
  }));

/** Lists all stress assignments to `shape` with exactly one primary stress. */
export const listReferenceGridCandidates = (shape) =>
  shape
    .reduce(
      (words, weight) => words.flatMap((word) => ['', '1', '2'].map((mark) => [...word, 'LHS'[weight] + mark])),
      [[]],
    )
    .map((word) => `[${word.join(' ')}]`)
    .filter((form) => form.split('1').length === 2);

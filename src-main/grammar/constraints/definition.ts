import { LIGHT, STRESSES, WEIGHT_LETTERS, type Stress, type Weight } from '../../prosody/syllable.ts';
import { Scanner } from '../../text/scanner.ts';

/** The conditions that a pattern imposes on one syllable. An absent field imposes no condition. */
export interface SyllableTest {
  readonly minWeight: Weight;
  readonly maxWeight: Weight;
  readonly stresses: readonly Stress[];
  /** Whether the syllable must instead fail the test of weight and stress. */
  readonly isNegated: boolean;
  readonly footed?: boolean;
  readonly opensFoot?: boolean;
  readonly closesFoot?: boolean;
  /** Whether any number of syllables may come between this one and the next. */
  readonly hasGapAfter?: boolean;
}

export interface SyllablePattern {
  readonly startsWord: boolean;
  readonly syllables: readonly SyllableTest[];
  readonly endsWord: boolean;
}

/**
 * Each match of each pattern counts as one violation or, if `edge` is set, as one per syllable between the match and
 * that edge.
 */
export interface ConstraintDefinition {
  readonly edge?: 'left' | 'right';
  readonly patterns: readonly SyllablePattern[];
}

/**
 * Lattice states encode the partial matches of a pattern, so their number can double with each syllable of the pattern.
 */
const MAX_PATTERN_LENGTH = 10;

/** Each gap adds a match count to the lattice state, and the numbers of possible counts multiply. */
const MAX_GAP_COUNT = 2;

const MAX_PATTERN_COUNT = 12;

const STRESSES_BY_MARK: Readonly<Record<string, readonly Stress[]>> = {
  '': STRESSES,
  '0': ['unstressed'],
  '1': ['primary'],
  '2': ['secondary'],
};

/** Also accepts the typographic apostrophes (and, in GAP_REGEX, the ellipsis) that word processors substitute. */
const SYLLABLE_REGEX = new RegExp(`(!?)([X${WEIGHT_LETTERS}])([012'’′]?)`, 'y');
const GAP_REGEX = /\.\.\.|…/y;

/**
 * Parses a definition such as `H0`, `(L)`, `# !X1`, `X1 ... X2` or `from-left (X1 | (X X1)`. See docs/constraints.md.
 */
export function parseDefinition(text: string): ConstraintDefinition {
  const scanner = new Scanner(text);
  const edge = (['left', 'right'] as const).find((side) => scanner.consumeToken(`from-${side}`));
  const patterns: SyllablePattern[] = [];
  do {
    if (patterns.length === MAX_PATTERN_COUNT)
      scanner.throwError(`A definition has at most ${MAX_PATTERN_COUNT} patterns`);
    patterns.push(parsePattern(scanner));
  } while (scanner.consumeToken('|'));
  if (!scanner.isAtEnd) scanner.throwError('Expected "|" or the end of the definition');
  return { edge, patterns };
}

export const refersToFeet = ({ patterns }: ConstraintDefinition): boolean =>
  patterns.some(({ syllables }) => syllables.some(({ footed }) => footed !== undefined));

function parsePattern(scanner: Scanner): SyllablePattern {
  const startsWord = scanner.consumeToken('#');
  const syllables: SyllableTest[] = [];
  let gapCount = 0;
  for (;;) {
    if (syllables.length === MAX_PATTERN_LENGTH)
      scanner.throwError(`A pattern has at most ${MAX_PATTERN_LENGTH} syllables`);
    const syllable = parseBracketedSyllable(scanner, syllables.at(-1));
    const offset = scanner.offset;
    const hasGapAfter = scanner.consumePattern(GAP_REGEX) !== null;
    if (hasGapAfter && ++gapCount > MAX_GAP_COUNT)
      scanner.throwError(`A pattern has at most ${MAX_GAP_COUNT} gaps`, offset);
    syllables.push({ ...syllable, hasGapAfter });
    if (!hasGapAfter && (scanner.isAtEnd || '#|'.includes(scanner.source[scanner.offset]))) break;
  }
  return { startsWord, syllables, endsWord: scanner.consumeToken('#') };
}

/**
 * Parses a syllable test with its brackets. If `previousTest` leaves a foot open, this syllable is in the same foot.
 */
function parseBracketedSyllable(scanner: Scanner, previousTest?: SyllableTest): SyllableTest {
  const isInsideFoot = previousTest?.footed && !previousTest.closesFoot && !previousTest.hasGapAfter;
  if (isInsideFoot && !previousTest.opensFoot)
    scanner.throwError('Expected ")", since a foot has at most two syllables');
  if (!isInsideFoot && scanner.consumeToken('<')) {
    const syllable = parseSyllableTest(scanner);
    scanner.expectToken('>');
    return { ...syllable, footed: false };
  }
  const opensFoot = !isInsideFoot && scanner.consumeToken('(');
  const syllable = parseSyllableTest(scanner);
  return {
    ...syllable,
    ...((opensFoot || isInsideFoot) && { footed: true, opensFoot }),
    ...(scanner.consumeToken(')') && { footed: true, closesFoot: true }),
  };
}

function parseSyllableTest(scanner: Scanner): SyllableTest {
  const [, negation, letter, stressMark] =
    scanner.consumePattern(SYLLABLE_REGEX) ?? scanner.throwError("Expected a syllable such as X, H0, L1 or X'");
  return {
    minWeight: letter === 'X' ? LIGHT : WEIGHT_LETTERS.indexOf(letter),
    maxWeight: letter === 'L' ? LIGHT : Infinity,
    stresses: STRESSES_BY_MARK[stressMark] ?? ['primary', 'secondary'],
    isNegated: negation !== '',
  };
}

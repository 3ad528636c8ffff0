import { HEAVY, LIGHT, WEIGHT_LETTERS } from '../../prosody/syllable.ts';
import type { Scanner } from '../../text/scanner.ts';
import {
  parseEdgePosition,
  tryParseEdge,
  tryParseLengthRange,
  tryParseSlot,
  consumeStressMark,
  tryParseTemplate,
} from './parse-tokens.ts';
import {
  ANY_LENGTH,
  type StressAddition,
  type SecondaryClause,
  type MainStressOrigin,
  type SurfaceScope,
  type StressOperation,
  type SecondaryBranch,
  type TemplateSlot,
  type StressTarget,
  type SyllableTemplate,
} from './syntax.ts';

const EXPECTED_CLAUSE_MESSAGE = "Expected secondary stress such as 2R, H, i2@1L, i('H,'LL)R, no 1R or None";

/**
 * Parses secondary branches, such as `i2@2R, 1L (4+), None (3-)`. A length condition applies to all clauses since the
 * previous condition.
 */
export function parseSecondaryBranches(
  scanner: Scanner,
  onClause: (clause: SecondaryClause, offset: number) => void,
): SecondaryBranch[] {
  const branches: SecondaryBranch[] = [];
  let clauses: SecondaryClause[] = [];
  while (true) {
    const offset = scanner.offset;
    if (!scanner.consumePattern(/none/iy)) {
      const clause = parseClause(scanner);
      onClause(clause, offset);
      clauses.push(clause);
    }
    const lengths = tryParseLengthRange(scanner);
    const endOffset = scanner.offset;
    const hasNextClause = scanner.consumeToken(',');
    if (!lengths && !hasNextClause && branches.length > 0) {
      scanner.throwError('Expected a word length such as (3+), since the earlier clauses have one,', endOffset);
    }
    if (lengths || !hasNextClause) {
      branches.push({ lengths: lengths ?? ANY_LENGTH, clauses });
      clauses = [];
    }
    if (!hasNextClause) return branches;
  }
}

function parseClause(scanner: Scanner): SecondaryClause {
  const optionalMatch = scanner.consumePattern(/optional(ly)?/iy);
  const clause = scanner.consumePattern(/no(?![nt])/iy) ? parseRemoval(scanner) : parseAddition(scanner);
  return optionalMatch ? { kind: 'optional', clause } : clause;
}

/** Parses `1R` or `'H'L`, after `no`. */
function parseRemoval(scanner: Scanner): StressOperation {
  if (!consumeStressMark(scanner)) return { kind: 'remove', position: parseEdgePosition(scanner) };
  const throwClashError = (): never => scanner.throwError("Expected a clash of two stressed syllables, as in no 'H'L,");
  const firstSlot: TemplateSlot = tryParseSlot(scanner) ?? throwClashError();
  const secondSlot: TemplateSlot =
    (consumeStressMark(scanner) ? tryParseSlot(scanner) : undefined) ?? throwClashError();
  // The lighter syllable is destressed or, if the weights are equal, the second one.
  const slotsByWeight = 'LXH';
  return slotsByWeight.indexOf(firstSlot) < slotsByWeight.indexOf(secondSlot)
    ? { kind: 'clash', winner: secondSlot, loser: firstSlot, winnerSide: 'right' }
    : { kind: 'clash', winner: firstSlot, loser: secondSlot, winnerSide: 'left' };
}

function parseAddition(scanner: Scanner): StressAddition {
  let surfaceScope: SurfaceScope = scanner.consumePattern(/m\s*</iy) ? 'after' : 'everywhere';
  let heavyThreshold = HEAVY;
  const target = parseTarget(scanner);
  while (true) {
    const offset = scanner.offset;
    if (scanner.consumeToken('<')) {
      if (!scanner.consumePattern(/m/iy)) scanner.throwError('Expected m, the main stress,');
      if (surfaceScope === 'after')
        scanner.throwError('A stress cannot be both after and before the main stress', offset);
      if (surfaceScope !== 'nowhere') surfaceScope = 'before';
    } else if (scanner.consumePattern(/\(\s*(invisible|invis|invs)\.?\s*\)/iy)) surfaceScope = 'nowhere';
    else if (scanner.consumePattern(/\(\s*w/iy)) {
      const weightMatch =
        scanner.consumePattern(/([1-4])\s*=\s*H\s*\)/iy) ?? scanner.throwError('Expected (w1=H) to (w4=H)', offset);
      heavyThreshold = Number(weightMatch[1]);
    } else return { kind: 'add', target, surfaceScope, heavyThreshold };
  }
}

function parseTarget(scanner: Scanner): StressTarget {
  if (scanner.consumePattern(/if/iy)) return parseConditional(scanner);
  if (scanner.consumePattern(/i\s*\(/iy)) return parseFeet(scanner);
  if (scanner.consumePattern(/i(?=\s*\d)/iy)) return parseRhythm(scanner);
  if (scanner.consumePattern(/H(?=\s*($|[,;(<]))/iy)) return { kind: 'heavies' };
  if (scanner.consumePattern(/(?=\d)/y)) {
    const choices = [parseEdgePosition(scanner)];
    while (scanner.consumePattern(/or/iy)) choices.push(parseEdgePosition(scanner));
    return { kind: 'edge-positions', choices };
  }
  return scanner.consumePattern(/(?=([LHX]|[^\w,;])*m(?![a-gi-km-wyz]))/iy)
    ? parseFlanks(scanner)
    : scanner.throwError(EXPECTED_CLAUSE_MESSAGE);
}

/** Parses `@m`, `@mL` or `@mR`. Returns undefined if none is next. */
function tryParseMainOrigin(scanner: Scanner): MainStressOrigin | undefined {
  if (!scanner.consumePattern(/@\s*m/iy)) return undefined;
  const edge = tryParseEdge(scanner);
  return { toward: edge ? [edge] : ['left', 'right'] };
}

/** Parses `2@1L` or `3@m`, after `i`. */
function parseRhythm(scanner: Scanner): StressTarget {
  const period = Number(
    scanner.consumePattern(/[1-9](?!\d)/y)?.[0] ?? scanner.throwError('Expected an interval from 1 to 9'),
  );
  const mainOrigin = tryParseMainOrigin(scanner);
  if (!mainOrigin && !scanner.consumeToken('@')) scanner.throwError('Expected a starting point such as @1L or @m');
  return { kind: 'rhythm', period, origin: mainOrigin ?? parseEdgePosition(scanner) };
}

/** Parses `'H,'LL)R`, after `i(`. */
function parseFeet(scanner: Scanner): StressTarget {
  const feet: SyllableTemplate[] = [];
  do feet.push(tryParseTemplate(scanner) ?? scanner.throwError("Expected a foot such as 'H, 'LL or LX'"));
  while (scanner.consumeToken(','));
  scanner.expectToken(')');
  const origin = tryParseMainOrigin(scanner) ?? {
    edge: tryParseEdge(scanner) ?? scanner.throwError('Expected L, R or @m, where the feet start,'),
  };
  return { kind: 'feet', feet, origin };
}

/** Parses the templates adjacent to the main stress, such as `'Hm'H` or `m'LL`. */
function parseFlanks(scanner: Scanner): StressTarget {
  const offset = scanner.offset;
  const leftTemplate = tryParseTemplate(scanner);
  if (!scanner.consumePattern(/m/iy)) scanner.throwError(EXPECTED_CLAUSE_MESSAGE, offset);
  const rightTemplate = tryParseTemplate(scanner);
  const flanks = [
    ...(leftTemplate ? [{ side: 'left' as const, template: leftTemplate }] : []),
    ...(rightTemplate ? [{ side: 'right' as const, template: rightTemplate }] : []),
  ];
  return flanks.length > 0 ? { kind: 'flanks', flanks } : scanner.throwError(EXPECTED_CLAUSE_MESSAGE, offset);
}

/** Parses `3R=SH, 2R=H then 2R`, after `if`. */
function parseConditional(scanner: Scanner): StressTarget {
  const parsedTests = [];
  do {
    const offset = scanner.offset;
    const position = parseEdgePosition(scanner);
    scanner.expectToken('=');
    const letters =
      scanner.consumePattern(/SH|[LHSU]|T(?!hen)/iy) ?? scanner.throwError('Expected a weight such as L, H or SH');
    parsedTests.push({ ...position, offset, minWeight: WEIGHT_LETTERS.indexOf(letters[0][0].toUpperCase()) });
  } while (scanner.consumePattern(/,|and/iy));
  if (!scanner.consumePattern(/then/iy)) scanner.throwError('Expected "then"');
  const position = parseEdgePosition(scanner);
  const tests = parsedTests.map(({ edge, count, offset, minWeight }) => {
    if (edge !== position.edge)
      scanner.throwError('Expected all the positions of an "if" to count from one edge', offset);
    return { count, minWeight, maxWeight: minWeight === LIGHT ? LIGHT : WEIGHT_LETTERS.length - 1 };
  });
  return { kind: 'conditional', tests, position };
}

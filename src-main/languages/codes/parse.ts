import { InputError } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import { Scanner } from '../../text/scanner.ts';
import { pairBranches, findUncoveredLengths } from './branches.ts';
import { describeLengthRange } from './describe-terms.ts';
import { parseMainBranches } from './parse-main.ts';
import { parseSecondaryBranches } from './parse-secondary.ts';
import { promotesSecondaryStress, type SecondaryClause, type ShapeRestriction, type StressCode } from './syntax.ts';
import { countRequiredWeightLevels } from './weight-levels.ts';

const MAX_CODE_LENGTH = 400;
/** Each rule or clause requires one composition for each branch that it is paired with. */
const MAX_COMPOSITION_COUNT = 40;

/** Each pattern also matches the longer wording of Heinz's database. */
const RESTRICTION_PATTERNS: readonly (readonly [ShapeRestriction, RegExp])[] = [
  ['no monosyllables', /no\s*monosyllables?/iy],
  ['no light monosyllables', /no\s*light\s*monosyllables?/iy],
  ['at most one heavy', /at\s*most\s*(one|1)\s*heavy(\s*syllable)?(\s*per\s*word)?/iy],
  ['at least one heavy', /at\s*least\s*(one|1)\s*heavy(\s*syllable)?(\s*per\s*word)?/iy],
  ['heavies only initially', /(heavies|heavy\s*syllables)\s*only\s*(word[\s-]*)?initially/iy],
  [
    'lights only after heavies',
    /(lights|light\s*syllables)\s*(occur\s*)?only\s*(after|immediately\s*following)\s*(heavies|heavy\s*syllables)/iy,
  ],
];

/** Parses `MAIN[;SECONDARY[;RESTRICTIONS]]`, such as `12/2R` or `1L;i2@1L, no 1R;no monosyllables`. */
export function parseCode(text: string): StressCode {
  if (text.length > MAX_CODE_LENGTH) throw new InputError(`A stress code has at most ${MAX_CODE_LENGTH} characters.`);
  const scanner: Scanner = new Scanner(text);
  const clauseOffsets = new Map<SecondaryClause, number>();

  const main = parseMainBranches(scanner);
  const mainEndOffset = scanner.offset;
  const hasSecondary = advanceToNextPart(scanner);
  const omitsSecondary = hasSecondary && scanner.consumePattern(/not\s*included/iy) !== null;
  const secondary =
    hasSecondary && !omitsSecondary
      ? parseSecondaryBranches(scanner, (clause, offset) => clauseOffsets.set(clause, offset))
      : [];
  const { restrictions, declaredLevels } = advanceToNextPart(scanner)
    ? parseRestrictions(scanner)
    : { restrictions: [] };
  if (!scanner.isAtEnd) scanner.throwError('Expected "," or the end of the code');

  const code = { main, secondary, omitsSecondary, restrictions };
  const requiredLevelCount = countRequiredWeightLevels(code);
  if (declaredLevels && declaredLevels.weightLevelCount < requiredLevelCount)
    scanner.throwError(`This code needs at least ${requiredLevelCount} weights`, declaredLevels.offset);
  const weightLevelCount = declaredLevels?.weightLevelCount ?? requiredLevelCount;

  const hasMonosyllables = !restrictions.some(
    (restriction) =>
      restriction === 'no monosyllables' || (restriction === 'no light monosyllables' && weightLevelCount === 1),
  );
  const uncoveredRange = findUncoveredLengths(main).find(({ maxLength }) => maxLength > 1 || hasMonosyllables);
  if (uncoveredRange)
    scanner.throwError(`Expected main stress for ${describeLengthRange(uncoveredRange)} too`, mainEndOffset);

  const derivations = pairBranches(main, secondary);
  if (
    derivations.reduce((compositionCount, { clauses }) => compositionCount + 1 + clauses.length, 0) >
    MAX_COMPOSITION_COUNT
  ) {
    throw new InputError(
      `A stress code has at most ${MAX_COMPOSITION_COUNT} rules and clauses, over all word lengths.`,
    );
  }
  for (const { rule, clauses } of derivations) {
    const circularClause = promotesSecondaryStress(rule) ? clauses.find(dependsOnMainStress) : undefined;
    if (circularClause) {
      scanner.throwError(
        'With @s, main stress depends on this clause, so it cannot start from m,',
        clauseOffsets.get(circularClause),
      );
    }
  }
  return { ...code, weightLevelCount };
}

/** Consumes the ";" before the next part of the code, and returns whether that part is non-empty. */
function advanceToNextPart(scanner: Scanner): boolean {
  if (scanner.isAtEnd) return false;
  if (!scanner.consumeToken(';')) scanner.throwError('Expected ",", ";" or the end of the code');
  return scanner.consumePattern(/(?=;|$)/y) === null;
}

interface RestrictionsPart {
  readonly restrictions: ShapeRestriction[];
  readonly declaredLevels?: { readonly weightLevelCount: number; readonly offset: number };
}

function parseRestrictions(scanner: Scanner): RestrictionsPart {
  const restrictions = new Set<ShapeRestriction>();
  let declaredLevels: RestrictionsPart['declaredLevels'];
  do {
    const offset = scanner.offset;
    const levelMatch = scanner.consumePattern(/([1-5])\s*weights?/iy);
    const restriction = levelMatch
      ? undefined
      : RESTRICTION_PATTERNS.find(([, pattern]) => scanner.consumePattern(pattern));
    if (restriction) restrictions.add(restriction[0]);
    else if (!levelMatch) {
      const choices = [...RESTRICTION_PATTERNS.map(([name]) => `"${name}"`), '"2 weights" (up to 5)'];
      scanner.throwError(`Expected ${formatList(choices, Infinity, 'or')}`);
    } else if (declaredLevels) scanner.throwError('The number of weights is given a second time', offset);
    else declaredLevels = { weightLevelCount: Number(levelMatch[1]), offset };
  } while (scanner.consumeToken(','));
  return { restrictions: [...restrictions], declaredLevels };
}

function dependsOnMainStress(clause: SecondaryClause): boolean {
  if (clause.kind === 'optional') return dependsOnMainStress(clause.clause);
  if (clause.kind !== 'add') return false;
  return clause.target.kind === 'flanks' || ('origin' in clause.target && 'toward' in clause.target.origin);
}

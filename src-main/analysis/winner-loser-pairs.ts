/**
 * Winner–loser comparisons (Prince 2002), as in Pater & Prickett's (1), with each constraint's weighted contribution.
 */
import type { Grammar } from '../grammar/grammar.ts';
import { areCostsTied } from '../grammar/lattice/optimal-paths.ts';
import type { Candidate } from '../grammar/problem.ts';
import { sumValues } from '../numerics/vectors.ts';
import { formatSigned } from '../text/format-numbers.ts';
import { formatList } from '../text/format-text.ts';
import { computePreferences, type ConstraintPreference } from './comparison.ts';
import { getConstraintOrder, type InputTableau } from './tableau.ts';

export interface WinnerLoserPair {
  /** The grammar's best candidate. */
  readonly winner: Candidate;
  readonly loser: Candidate;
  /**
   * Why `loser` was selected: it is another grammar's winner, the best parse of an observed form, or the best candidate
   * with a different form from the winner.
   */
  readonly role: 'other-winner' | 'observed' | 'rival';
  /** Sorted by descending rank or weight. */
  readonly preferences: readonly ConstraintPreference[];
  /** For a weighted grammar, the winner's harmony minus the loser's. */
  readonly harmonyDifference?: number;
  /** In a gang effect, a loser-preferring constraint whose weight exceeds that of each winner-preferring constraint. */
  readonly outweighedPreference?: ConstraintPreference;
}

function buildWinnerLoserPair(
  grammar: Grammar,
  winner: Candidate,
  loser: Candidate,
  role: WinnerLoserPair['role'],
): WinnerLoserPair {
  const order = getConstraintOrder(grammar);
  const sortedPreferences = computePreferences(grammar, winner, loser).sort(
    (a, b) => order.indexOf(a.constraint) - order.indexOf(b.constraint),
  );
  if (grammar.model === 'ot') return { winner, loser, role, preferences: sortedPreferences };
  const harmonyDifference = sumValues(sortedPreferences.map(({ weightedMargin = 0 }) => weightedMargin));
  const getAbsoluteWeight = ({ constraint }: ConstraintPreference): number => Math.abs(grammar.weights[constraint]);
  const winnerPreferring = sortedPreferences.filter(({ weightedMargin = 0 }) => weightedMargin > 0);
  const outweighedPreference = sortedPreferences.find(
    (preference) =>
      (preference.weightedMargin ?? 0) < 0 &&
      winnerPreferring.every((other) => getAbsoluteWeight(other) < getAbsoluteWeight(preference)),
  );
  return {
    winner,
    loser,
    role,
    preferences: sortedPreferences,
    harmonyDifference,
    outweighedPreference: areCostsTied(harmonyDifference, 0) ? undefined : outweighedPreference,
  };
}

/** Pairs the tableau's winner with one loser for each role, omitting duplicate candidates. */
export function buildWinnerLoserPairs(
  grammar: Grammar,
  { rows }: InputTableau,
  otherWinner?: Candidate,
): WinnerLoserPair[] {
  const [winner] = rows;
  const otherFormRows = rows.filter(({ form }) => form !== winner.form);
  const losers: [WinnerLoserPair['role'], Candidate | undefined][] = [
    ['other-winner', otherWinner],
    ['observed', otherFormRows.find(({ observedProportion }) => observedProportion > 0)],
    ['rival', otherFormRows.at(0)],
  ];
  const getCandidateKey = ({ parse, form }: Candidate): string => `${parse} ${form}`;
  const seenKeys = new Set([getCandidateKey(winner)]);
  return losers.flatMap(([role, loser]) => {
    if (!loser || seenKeys.has(getCandidateKey(loser))) return [];
    seenKeys.add(getCandidateKey(loser));
    return [buildWinnerLoserPair(grammar, winner, loser, role)];
  });
}

const MARGIN_DIGIT_COUNT = 2;

/** The displayed numbers of a winner–loser row. Under a ranking, `margins` is empty and `total` is ''. */
export interface FormattedMargins {
  /** The weighted margins, by constraint index. */
  readonly margins: ReadonlyMap<number, string>;
  readonly total: string;
}

/** Rounds the weighted margins by the largest remainder method, so that they sum to the rounded harmony difference. */
export function formatPairMargins({ preferences, harmonyDifference }: WinnerLoserPair): FormattedMargins {
  if (harmonyDifference === undefined) return { margins: new Map(), total: '' };
  const scale = 10 ** MARGIN_DIGIT_COUNT;
  const formatUnits = (unitCount: number): string => formatSigned(unitCount / scale, MARGIN_DIGIT_COUNT);
  const cells = preferences.map(({ constraint, weightedMargin = 0 }) => {
    const unitCount = Math.floor(weightedMargin * scale);
    return { constraint, unitCount, remainder: weightedMargin * scale - unitCount };
  });
  const totalUnitCount = Math.round(harmonyDifference * scale);
  const missingUnitCount = totalUnitCount - sumValues(cells.map(({ unitCount }) => unitCount));
  const entries = cells
    .sort((a, b) => b.remainder - a.remainder)
    .map(({ constraint, unitCount }, index): [number, string] => [
      constraint,
      formatUnits(index < missingUnitCount ? unitCount + 1 : unitCount),
    ]);
  return { margins: new Map(entries), total: formatUnits(totalUnitCount) };
}

/**
 * Reorders the violations of `candidate` from `sourceConstraints` to `targetConstraints`. Returns undefined if a target
 * constraint is not in `sourceConstraints`.
 */
export function remapViolations(
  candidate: Candidate,
  sourceConstraints: readonly string[],
  targetConstraints: readonly string[],
): Candidate | undefined {
  const sourceIndices = targetConstraints.map((name) => sourceConstraints.indexOf(name));
  return sourceIndices.includes(-1)
    ? undefined
    : { ...candidate, violations: sourceIndices.map((constraintIndex) => candidate.violations[constraintIndex]) };
}

/** Returns a sentence that names the constraints that decide a winner–loser pair. */
export function explainWinnerLoserPair(
  { winner, loser, preferences: sortedPreferences, harmonyDifference, outweighedPreference }: WinnerLoserPair,
  constraints: readonly string[],
): string {
  const getConstraintName = ({ constraint }: ConstraintPreference): string => constraints[constraint];
  const pairText = `${winner.parse} to ${loser.parse}`;
  if (sortedPreferences.length === 0 || (harmonyDifference !== undefined && areCostsTied(harmonyDifference, 0)))
    return `${winner.parse} and ${loser.parse} tie.`;
  if (harmonyDifference === undefined)
    return `${getConstraintName(sortedPreferences[0])}, the highest constraint that tells them apart, prefers ${pairText}.`;
  const winnerPreferring = sortedPreferences
    .filter(({ weightedMargin = 0 }) => weightedMargin > 0)
    .sort((a, b) => (b.weightedMargin ?? 0) - (a.weightedMargin ?? 0));
  const winnerPreferringText = formatList(winnerPreferring.map(getConstraintName), 5);
  const loserPreferringNames = sortedPreferences
    .filter(({ weightedMargin = 0 }) => weightedMargin < 0)
    .map(getConstraintName);
  const loserPreferringText = loserPreferringNames.length > 0 ? `, against ${formatList(loserPreferringNames, 5)}` : '';
  if (!outweighedPreference)
    return `${winnerPreferringText} ${winnerPreferring.length > 1 ? 'prefer' : 'prefers'} ${pairText}${loserPreferringText}.`;
  const gangEffectText =
    winnerPreferring.length > 1
      ? `the lighter ${winnerPreferringText} together overcome`
      : `repeated violations of the lighter ${winnerPreferringText} overcome`;
  return `${getConstraintName(outweighedPreference)} prefers ${loser.parse}, but ${gangEffectText} it.`;
}

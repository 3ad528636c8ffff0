/** Short summaries of a grammar: its foot type, the position of its main foot, and how well it accounts for the data. */
import type { Candidate } from '../grammar/problem.ts';
import { SUCCESS_MARGIN } from '../grammar/maxent/fit.ts';
import { memoizeByIdentity } from '../numerics/memoize.ts';
import { formatCount, formatInteger, formatList } from '../text/format-text.ts';
import { describeFit } from './fit-summary.ts';
import type { InputEvaluation } from './tableau.ts';

/** A foot in a parse string: its syllables, and the number of syllables that precede and follow it. */
interface ParsedFoot {
  readonly syllables: readonly string[];
  readonly precedingSyllableCount: number;
  readonly followingSyllableCount: number;
}

/** Extracts the feet of a parse such as `[(L H1) L]`, or `/(L H1) L/` in other tools' files. */
function parseFeet(parse: string): ParsedFoot[] {
  const extractSyllables = (text: string): string[] => text.match(/\b[LHSTU][012]?\b/g) ?? [];
  return Array.from(parse.matchAll(/\(([^()]*)\)/g), ({ 0: footText, 1: footContent, index }) => ({
    syllables: extractSyllables(footContent),
    precedingSyllableCount: extractSyllables(parse.slice(0, index)).length,
    followingSyllableCount: extractSyllables(parse.slice(index + footText.length)).length,
  })).filter(({ syllables }) => syllables.length > 0);
}

const computeProportion = <T>(items: readonly T[], predicate: (item: T) => boolean): number =>
  items.filter(predicate).length / items.length;

const MIN_MAJORITY_PROPORTION = 0.75;

function describeFootType(feet: readonly ParsedFoot[]): string {
  const binaryFeet = feet.filter(({ syllables }) => syllables.length === 2);
  if (binaryFeet.length === 0) return 'One-syllable feet';
  const trochaicProportion = computeProportion(binaryFeet, ({ syllables }) => /[12]/.test(syllables[0]));
  if (trochaicProportion === 1 || trochaicProportion === 0) return trochaicProportion === 1 ? 'Trochees' : 'Iambs';
  return trochaicProportion >= MIN_MAJORITY_PROPORTION
    ? 'Mostly trochees'
    : trochaicProportion <= 1 - MIN_MAJORITY_PROPORTION
      ? 'Mostly iambs'
      : 'Trochees and iambs';
}

const MAIN_FOOT_POSITIONS: readonly (readonly [
  string,
  (mainFoot: ParsedFoot, feet: readonly ParsedFoot[]) => boolean,
])[] = [
  ['at the left edge', ({ precedingSyllableCount }) => precedingSyllableCount === 0],
  ['at the right edge', ({ followingSyllableCount }) => followingSyllableCount === 0],
  ['one syllable from the right edge', ({ followingSyllableCount }) => followingSyllableCount === 1],
  ['one syllable from the left edge', ({ precedingSyllableCount }) => precedingSyllableCount === 1],
  ['leftmost', (mainFoot, feet) => feet.length > 1 && mainFoot === feet[0]],
  ['rightmost', (mainFoot, feet) => feet.length > 1 && mainFoot === feet.at(-1)],
];

/** Uses only words of at least 4 syllables if there are any, since in shorter words a foot can be at both edges. */
function describeMainFootPosition(feetByWord: readonly (readonly ParsedFoot[])[]): string {
  const mainFeet = feetByWord.flatMap((feet) =>
    feet
      .filter(({ syllables }) => syllables.some((text) => text.endsWith('1')))
      .map((mainFoot) => ({ mainFoot, feet })),
  );
  const longWordMainFeet = mainFeet.filter(
    ({ mainFoot }) =>
      mainFoot.precedingSyllableCount + mainFoot.syllables.length + mainFoot.followingSyllableCount >= 4,
  );
  const proportions = MAIN_FOOT_POSITIONS.map(([, predicate]) =>
    computeProportion(longWordMainFeet.length > 0 ? longWordMainFeet : mainFeet, ({ mainFoot, feet }) =>
      predicate(mainFoot, feet),
    ),
  );
  const maxProportion = Math.max(...proportions);
  if (!(maxProportion >= MIN_MAJORITY_PROPORTION)) return 'in no fixed place';
  return `${maxProportion < 1 ? 'mostly ' : ''}${MAIN_FOOT_POSITIONS[proportions.indexOf(maxProportion)][0]}`;
}

function describeFeet(feetByWord: readonly (readonly ParsedFoot[])[]): string {
  if (feetByWord.every(({ length }) => length === 0)) return '';
  const footCountText = feetByWord.every(({ length }) => length <= 1) ? 'one a word' : 'several in long words';
  return `${describeFootType(feetByWord.flat())}, ${footCountText}, with the main foot ${describeMainFootPosition(feetByWord)}.`;
}

/** "Trochees, one a word, with the main foot at the left edge." Empty if the parses have no feet. */
export const describeFooting = (parses: readonly string[]): string => describeFeet(parses.map(parseFeet));

const getCandidateFeet = memoizeByIdentity(({ parse }: Candidate) => parseFeet(parse));

export const describeErrors = (incorrectInputs: readonly string[], inputCount: number): string =>
  incorrectInputs.length === 0
    ? `Right on ${inputCount === 1 ? 'its' : 'all'} ${formatCount(inputCount, 'input')}.`
    : `Wrong on ${formatInteger(incorrectInputs.length)} of ${formatCount(inputCount, 'input')}: ${formatList(incorrectInputs, 4)}.`;

export const hasVariableData = (evaluations: readonly InputEvaluation[]): boolean =>
  evaluations.some(({ observed }) => observed.length > 1);

const listWrongWinners = (evaluations: readonly InputEvaluation[]): string[] =>
  evaluations.filter(({ hasCorrectWinner }) => !hasCorrectWinner).map(({ input }) => input);

/** States the result under each of Pater & Prickett's criteria for categorical data. */
export function describeCriterionFailures(
  wrongWinners: readonly string[],
  improbableCount: number,
  inputCount: number,
): string {
  const winnerText =
    wrongWinners.length === 0
      ? 'Every winner is right'
      : `The winner is wrong or tied for ${formatInteger(wrongWinners.length)} of ${formatCount(inputCount, 'input')} (${formatList(wrongWinners, 4)})`;
  const probabilityText =
    improbableCount === 0 ? 'every word is above' : `${formatCount(improbableCount, 'word is', 'words are')} under`;
  return `${winnerText}; ${probabilityText} P = ${1 - SUCCESS_MARGIN}.`;
}

const describeBothCriteria = (evaluations: readonly InputEvaluation[]): string =>
  describeCriterionFailures(
    listWrongWinners(evaluations),
    evaluations.filter(({ matchesDistribution }) => matchesDistribution === false).length,
    evaluations.length,
  );

const doCriteriaAgree = (evaluations: readonly InputEvaluation[]): boolean =>
  evaluations.every(
    ({ hasCorrectWinner, matchesDistribution = hasCorrectWinner }) => matchesDistribution === hasCorrectWinner,
  );

/**
 * Names both criteria where `summarizeEvaluations` does not, because the same inputs fail them. Returns '' otherwise,
 * and for variable data or a grammar without probabilities.
 */
export function describeCriteria(evaluations: readonly InputEvaluation[]): string {
  const hasProbabilities = evaluations.at(0)?.matchesDistribution !== undefined;
  return hasProbabilities && !hasVariableData(evaluations) && doCriteriaAgree(evaluations)
    ? describeBothCriteria(evaluations)
    : '';
}

/** Names one tie among the incorrect inputs, preferring one that no grammar can break, and counts the others. */
function describeTies(evaluations: readonly InputEvaluation[]): string {
  const ties = evaluations.flatMap(({ input, isCorrect, tie }) => (tie && !isCorrect ? [{ ...tie, input }] : []));
  const namedTie = ties.find(({ hasEqualViolations }) => hasEqualViolations) ?? ties.at(0);
  if (!namedTie) return '';
  const { input, observed, rival, hasEqualViolations } = namedTie;
  const causeText = hasEqualViolations ? ', which has the same violations, so no grammar can separate them' : '';
  const otherTiesText =
    ties.length > 1 ? ` ${formatCount(ties.length - 1, 'more input has', 'more inputs have')} a tie.` : '';
  return `For ${input}, the observed ${observed.parse} ties with ${rival.parse}${causeText}.${otherTiesText}`;
}

/** Leads with the fit for variable data, and with the footing for categorical data. */
export function summarizeEvaluations(evaluations: readonly InputEvaluation[]): string {
  const footing = describeFeet(evaluations.map(({ winner }) => getCandidateFeet(winner)));
  const sentences = hasVariableData(evaluations)
    ? [describeFit(evaluations), footing]
    : [
        footing,
        doCriteriaAgree(evaluations)
          ? describeErrors(listWrongWinners(evaluations), evaluations.length)
          : describeBothCriteria(evaluations),
      ];
  return [...sentences, describeTies(evaluations)].filter(Boolean).join(' ');
}

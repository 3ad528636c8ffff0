import { WEIGHT_LETTERS } from '../../prosody/syllable.ts';
import { formatList } from '../../text/format-text.ts';
import { pairBranches } from './branches.ts';
import { describeMainRule } from './describe-main.ts';
import { describeClauses } from './describe-secondary.ts';
import { describeLengthRange } from './describe-terms.ts';
import {
  isAnyLength,
  promotesSecondaryStress,
  type LengthRange,
  type ShapeRestriction,
  type SecondaryBranch,
  type StressCode,
} from './syntax.ts';

const RESTRICTION_DESCRIPTIONS: Readonly<Record<ShapeRestriction, string>> = {
  'no monosyllables': 'there are no monosyllables',
  'no light monosyllables': 'there are no light monosyllables',
  'at most one heavy': 'a word has at most one heavy syllable',
  'at least one heavy': 'every word has a heavy syllable',
  'heavies only initially': 'only the first syllable may be heavy',
  'lights only after heavies': 'a light syllable occurs only just after a heavy one',
};

/** Describes `code` in English, as one paragraph. */
export function describeCode(code: StressCode): string {
  const { main, secondary, restrictions, weightLevelCount } = code;
  const sentences = [
    ...main.flatMap(({ lengths, rule }) => prefixLengthCondition(lengths, [describeMainRule(rule, weightLevelCount)])),
    ...describeSecondaryStress(code),
    ...(hasOverlappingBranches(main) || hasOverlappingBranches(secondary)
      ? ['where two rules cover a word, it may follow either']
      : []),
    ...restrictions.map(
      (name) =>
        RESTRICTION_DESCRIPTIONS[
          name === 'no light monosyllables' && weightLevelCount === 1 ? 'no monosyllables' : name
        ],
    ),
    ...(weightLevelCount > 2
      ? [`the weights, lightest first, are ${formatList(Array.from(WEIGHT_LETTERS.slice(0, weightLevelCount)))}`]
      : []),
  ];
  return sentences.map((sentence) => `${sentence[0].toUpperCase()}${sentence.slice(1)}.`).join(' ');
}

function describeSecondaryStress({ main, secondary, omitsSecondary, weightLevelCount }: StressCode): string[] {
  if (omitsSecondary) return ['any secondary stress is left out of this description'];
  const nonEmptyBranches = secondary.filter(({ clauses }) => clauses.length > 0);
  if (nonEmptyBranches.length === 0) return ['there is no secondary stress'];
  const determinesMainStress = (branch: SecondaryBranch): boolean =>
    pairBranches(main, secondary).some(
      ({ rule, clauses }) => clauses === branch.clauses && promotesSecondaryStress(rule),
    );
  const hasSurfaceStress = ({ clauses }: SecondaryBranch): boolean =>
    clauses.some(
      (clause) => clause.kind === 'optional' || (clause.kind === 'add' && clause.surfaceScope !== 'nowhere'),
    );
  return secondary.flatMap((branch) => {
    const stressName = determinesMainStress(branch) ? 'a beat' : 'secondary stress';
    return prefixLengthCondition(branch.lengths, [
      ...(branch.clauses.length > 0
        ? describeClauses(branch.clauses, stressName, weightLevelCount)
        : ['there is no secondary stress']),
      ...(determinesMainStress(branch) && hasSurfaceStress(branch)
        ? ['a beat that is heard and is not the main stress is a secondary stress']
        : []),
    ]);
  });
}

/** Prefixes each of `sentences` with the length condition `lengths`, unless that covers every length. */
function prefixLengthCondition(lengths: LengthRange, sentences: readonly string[]): string[] {
  if (isAnyLength(lengths)) return [...sentences];
  return sentences.map(
    (sentence, index) => `in ${index === 0 ? describeLengthRange(lengths) : 'those words'}, ${sentence}`,
  );
}

const hasOverlappingBranches = (branches: readonly { readonly lengths: LengthRange }[]): boolean =>
  branches.some(({ lengths }, index) =>
    branches
      .slice(0, index)
      .some(
        (earlierBranch) =>
          earlierBranch.lengths.minLength <= lengths.maxLength && lengths.minLength <= earlierBranch.lengths.maxLength,
      ),
  );

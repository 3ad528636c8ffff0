/** Explains to a linguist why a language is or is not in a subregular class. */
import { CLASS_NAMES, type ClassKey } from '../analysis/subregular/classes.ts';
import type { ClassVerdicts } from '../analysis/subregular/classify.ts';
import type { TierSubstitution, Verdict } from '../analysis/subregular/verdict.ts';
import { expandFamily, type Witness, type WordFamily } from '../analysis/subregular/witness.ts';
import { formatAcceptorWord } from '../languages/sample.ts';
import { formatCount } from '../text/format-text.ts';
import { buildTable, type Block, type ColumnDefinition } from './blocks.ts';
import { buildForbiddenFactorBlocks, buildForbiddenSubsequenceBlocks, formatTier } from './format-forbidden.ts';

/** What membership in each class means. */
const CLASS_DEFINITIONS: Readonly<Record<ClassKey, string>> = {
  strictlyLocal: 'A strictly local pattern only forbids strings of up to k adjacent symbols.',
  strictlyPiecewise: 'A strictly piecewise pattern only forbids sequences of up to k symbols, at any distance.',
  tierStrictlyLocal: 'A tier-based pattern is strictly local once the symbols that are off its tier are ignored.',
  locallyTestable:
    'A locally testable pattern may require or forbid strings of adjacent symbols, in any combination, but ignores their order and number.',
  piecewiseTestable:
    'A piecewise testable pattern may require or forbid sequences of symbols at any distance, in any combination.',
  starFree: 'A star-free pattern may refer to order and adjacency, but never counts modulo a number.',
};

/** Formats `family` as `[L1 {L L2}ⁿ L]`. Parentheses would be read as feet. */
export const formatWordFamily = (family: WordFamily): string =>
  formatAcceptorWord(
    family.map(({ symbols, isRepeated }) => (isRepeated ? `{${symbols.join(' ')}}ⁿ` : symbols.join(' '))),
  );

const MIN_EXAMPLE_REPEAT_COUNT = 2;

function buildWitnessTable({ accepted, rejected, minRepeatCount }: Witness): Block {
  const rows = [...accepted.map((family) => ({ family, mark: '' })), { family: rejected, mark: '*' }];
  const repeatCount = Math.max(MIN_EXAMPLE_REPEAT_COUNT, minRepeatCount);
  const isFamily = rejected.some(({ isRepeated }) => isRepeated);
  const columns: ColumnDefinition<(typeof rows)[number]>[] = [
    { title: 'The pattern', getValue: ({ mark }) => (mark ? 'rejects' : 'accepts') },
    {
      title: isFamily ? `For every n ≥ ${minRepeatCount}` : 'Word',
      getValue: ({ family, mark }) => mark + formatWordFamily(family),
      kind: 'form',
    },
    {
      title: `With n = ${repeatCount}`,
      getValue: ({ family, mark }) => mark + formatAcceptorWord(expandFamily(family, repeatCount)),
      kind: 'form',
    },
  ];
  return buildTable('', isFamily ? columns : columns.slice(0, -1), rows);
}

const SUBSTITUTION_EXPLANATION =
  'The third word begins like the first and ends like the second. Once n is at least k, each of its factors of k symbols occurs in one of them, so forbidding factors cannot exclude it.';

function explainTierSubstitution({ witness, tierSymbols }: TierSubstitution): [string, ...Block[]] {
  const tier = formatTier(tierSymbols.map(({ symbol }) => symbol));
  return [
    `No tier works. It would have to include ${tier}, since one occurrence of any of these can make the difference:`,
    buildTable(
      '',
      [
        { title: 'Symbol', getValue: ({ symbol }) => symbol, kind: 'form' },
        { title: 'Accepted', getValue: (row) => formatWordFamily(row.witness.accepted[0]), kind: 'form' },
        { title: 'Rejected', getValue: (row) => `*${formatWordFamily(row.witness.rejected)}`, kind: 'form' },
      ],
      tierSymbols,
    ),
    `The words below are then wholly on the tier. ${SUBSTITUTION_EXPLANATION}`,
    buildWitnessTable(witness),
  ];
}

function explainVerdict(classKey: ClassKey, verdict: Verdict): [string, ...Block[]] {
  const { name } = CLASS_NAMES[classKey];
  switch (verdict.kind) {
    case 'forbiddenFactors':
      return verdict.forbidden
        ? buildForbiddenFactorBlocks(verdict.forbidden, verdict.tier)
        : [`Factors of up to ${verdict.k} symbols suffice, but the forbidden ones are too many to list.`];
    case 'forbiddenSubsequences':
      return buildForbiddenSubsequenceBlocks(verdict.forbidden);
    case 'subclass':
      return [`This one is ${CLASS_NAMES[verdict.relatedClass].name}, and every such pattern is ${name}.`];
    case 'superclass':
      return [`This one is not ${CLASS_NAMES[verdict.relatedClass].name}, and every ${name} pattern is.`];
    case 'locallyCommutative':
      return [
        `Here, repeating or swapping stretches that lie between copies of a long enough string never changes whether a word is accepted. This was checked on all ${formatCount(verdict.elementCount, 'class', 'classes')} of interchangeable strings.`,
      ];
    case 'aperiodic':
      return [
        `Here, once any string has been repeated often enough, one more copy never changes whether a word is accepted. This was checked on all ${formatCount(verdict.elementCount, 'class', 'classes')} of interchangeable strings.`,
      ];
    case 'confluent':
      return [
        `Here, two words that have the same subsequences of up to ${formatCount(verdict.sufficientK, 'symbol')} are both accepted or both rejected. Shorter subsequences may suffice.`,
      ];
    case 'suffixSubstitution':
      return [`No k works. ${SUBSTITUTION_EXPLANATION}`, buildWitnessTable(verdict.witness)];
    case 'tierSubstitution':
      return explainTierSubstitution(verdict);
    case 'deletion':
      return [
        'No k works. The second word is the first with something deleted, so it has no subsequence that the first lacks, and forbidding subsequences cannot exclude it.',
        buildWitnessTable(verdict.witness),
      ];
    case 'equalFactors':
      return [
        'No k works. Once n is at least k, these two words have the same factors of k symbols, edges included, but only one is accepted.',
        buildWitnessTable(verdict.witness),
      ];
    case 'equalSubsequences':
      return [
        'No k works. Once n is at least k, these two words have the same subsequences of up to k symbols, but only one is accepted.',
        buildWitnessTable(verdict.witness),
      ];
    case 'counting':
      return [
        `This one counts copies of “${verdict.countedString.join(' ')}” modulo ${verdict.modulus}: however many there are, one more can change whether the word is accepted.`,
        buildWitnessTable(verdict.witness),
      ];
    case 'stepLimit':
      return ['The search reached its limit before it found a proof or a counterexample.'];
    case 'leastKLimit':
      return ['Some k works, since no deletion spoils a word, but the search for the least k reached its limit.'];
    case 'noAcceptor':
      return ['There is no acceptor on which to decide it.'];
  }
}

/** The first block is a paragraph, which starts with the definition of the class. */
export function buildEvidenceBlocks(classKey: ClassKey, verdicts: ClassVerdicts): [string, ...Block[]] {
  // A symbol that is off the tier can separate any factor, so only a strictly local pattern with k = 1 has one.
  const { strictlyLocal } = verdicts;
  if (classKey === 'tierStrictlyLocal' && strictlyLocal.kind === 'forbiddenFactors' && strictlyLocal.k > 1)
    return [`${CLASS_DEFINITIONS[classKey]} This one is strictly local, with every symbol on the tier.`];
  const [explanation, ...details] = explainVerdict(classKey, verdicts[classKey]);
  return [`${CLASS_DEFINITIONS[classKey]} ${explanation}`, ...details];
}

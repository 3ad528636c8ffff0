/** The wording of minimal forbidden factors and subsequences, for a pattern's classes and for a learned grammar. */
import type { Factor, ForbiddenList } from '../analysis/subregular/forbidden.ts';
import type { Word } from '../automata/acceptor.ts';
import { formatCount, formatInteger } from '../text/format-text.ts';
import { buildTable, type Block } from './blocks.ts';

/** Formats `factor` as `L1 L1`, `[L2` or `L L]`. A bracket is an edge of the word, as in a form. */
export const formatFactor = ({ symbols, isInitial, isFinal }: Factor): string =>
  `${isInitial ? '[' : ''}${symbols.join(' ')}${isFinal ? ']' : ''}`;

/** Formats `subsequence` as `L1 … L1`. */
export const formatSubsequence = (subsequence: Word): string => subsequence.join(' … ');

/** Formats `tier` as `{H1, L1}`. */
export const formatTier = (tier: readonly string[]): string => `{${tier.join(', ')}}`;

const MAX_LINE_LENGTH = 64;
const ITEM_SEPARATOR = ',  ';

/** Returns a table of the starred `items`, grouped by length, with as many to a row as fit on a line. */
function buildItemTable(caption: string, items: readonly { length: number; text: string }[]): Block {
  const rows: { length: number; text: string }[] = [];
  for (const { length, text } of items) {
    const lastRow = rows.at(-1);
    if (lastRow?.length === length && lastRow.text.length + text.length < MAX_LINE_LENGTH)
      lastRow.text += `${ITEM_SEPARATOR}*${text}`;
    else rows.push({ length, text: `*${text}` });
  }
  return buildTable(
    '',
    [
      { title: 'Length', getValue: ({ length }) => length, kind: 'number' },
      { title: caption, getValue: ({ text }) => text, kind: 'form' },
    ],
    rows,
  );
}

function formatListScope({ items, count }: ForbiddenList<unknown>): string {
  return items.length < count ? ` The shortest ${formatInteger(items.length)} are listed.` : '';
}

const formatTotal = (count: number, noun: string): string =>
  `${count === Number.MAX_SAFE_INTEGER ? 'at least ' : ''}${formatCount(count, noun)}`;

/** `list.items` must be sorted by length, edges included. With `tier`, they are factors of the word's projection on it. */
export function buildForbiddenFactorBlocks(
  list: ForbiddenList<Factor>,
  tier?: readonly string[],
): [string, ...Block[]] {
  const subject = tier ? `On the tier ${formatTier(tier)} it` : 'It';
  if (list.count === 0) return [`${subject} forbids no factor.`];
  const items = list.items.map((factor) => ({
    length: factor.symbols.length + Number(factor.isInitial) + Number(factor.isFinal),
    text: formatFactor(factor),
  }));
  return [
    `${subject} forbids ${formatTotal(list.count, 'minimal factor')}: strings of symbols that are adjacent${tier ? ' once the other symbols are removed' : ''}. A bracket is an edge of the word, and counts as a symbol.${formatListScope(list)}`,
    buildItemTable('Forbidden factors', items),
  ];
}

/** `list.items` must be sorted by length. */
export function buildForbiddenSubsequenceBlocks(list: ForbiddenList<Word>): [string, ...Block[]] {
  if (list.count === 0) return ['It forbids no subsequence.'];
  const items = list.items.map((subsequence) => ({ length: subsequence.length, text: formatSubsequence(subsequence) }));
  return [
    `It forbids ${formatTotal(list.count, 'minimal subsequence')}: symbols in this order, at any distance.${formatListScope(list)}`,
    buildItemTable('Forbidden subsequences', items),
  ];
}

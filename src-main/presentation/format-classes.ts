/** A language's subregular classes as sentences and table columns. format-class-evidence.ts explains each answer. */
import {
  ANSWERS,
  CLASS_KEYS,
  CLASS_NAMES,
  getAnswer,
  getLeastK,
  listLeastClasses,
  type Answer,
  type ClassKey,
  type ClassSummary,
} from '../analysis/subregular/classes.ts';
import type { LanguageClassification, PatternClassification } from '../analysis/subregular/classify-language.ts';
import { formatCount, formatInteger, formatList } from '../text/format-text.ts';
import { buildTable, type Block, type CellValue, type ColumnDefinition } from './blocks.ts';
import { buildEvidenceBlocks } from './format-class-evidence.ts';
import { formatTier } from './format-forbidden.ts';

export const ANSWER_LABELS: Readonly<Record<Answer, string>> = { yes: 'Yes', no: 'No', undecided: 'Undecided' };

export const formatClassTitle = (classKey: ClassKey): string =>
  CLASS_NAMES[classKey].name.replace(/^./, (letter) => letter.toUpperCase());

/** Returns "k = 3", "Yes", "No" or "Undecided". */
export function formatClassAnswer(summary: ClassSummary, classKey: ClassKey): string {
  const leastK = getLeastK(summary, classKey);
  return leastK === undefined ? ANSWER_LABELS[getAnswer(summary, classKey)] : `k = ${leastK}`;
}

export const createClassColumn = <Row>(
  classKey: ClassKey,
  getSummary: (row: Row) => ClassSummary | null | undefined,
): ColumnDefinition<Row> => ({
  title: CLASS_NAMES[classKey].abbreviation,
  getValue: (row) => getClassCellValue(getSummary(row), classKey),
  formatText(row) {
    const summary = getSummary(row);
    return summary ? formatClassAnswer(summary, classKey) : '–';
  },
});

function formatLeastKCounts(summaries: readonly ClassSummary[], classKey: ClassKey): string {
  const leastKs = summaries.flatMap((summary) => getLeastK(summary, classKey) ?? []).sort((a, b) => a - b);
  const groups = Map.groupBy(leastKs, (leastK) => leastK);
  return Array.from(groups, ([leastK, { length }]) => `${formatInteger(length)} with k = ${leastK}`).join(', ');
}

/** Counts each answer for each class. */
export const buildClassCountTable = (summaries: readonly ClassSummary[]): Block =>
  buildTable<ClassKey>(
    '',
    [
      { title: 'Class', getValue: formatClassTitle },
      ...ANSWERS.map((answer): ColumnDefinition<ClassKey> => ({
        title: ANSWER_LABELS[answer],
        getValue: (classKey) => summaries.filter((summary) => getAnswer(summary, classKey) === answer).length,
        kind: 'number',
      })),
      { title: 'Least k', getValue: (classKey) => formatLeastKCounts(summaries, classKey) },
    ],
    CLASS_KEYS,
  );

/** The value in a CSV file: the least k, "yes", "no" or "undecided". It is empty for a language that has no class. */
export const getClassCellValue = (summary: ClassSummary | null | undefined, classKey: ClassKey): CellValue =>
  summary ? (getLeastK(summary, classKey) ?? getAnswer(summary, classKey)) : null;

export const formatSummaryTier = ({ tierStrictlyLocal }: ClassSummary): string | null =>
  tierStrictlyLocal && tierStrictlyLocal !== 'undecided' ? formatTier(tierStrictlyLocal.tier) : null;

/** Like `formatClassAnswer`, with the tier. */
export function formatFullClassAnswer(summary: ClassSummary, classKey: ClassKey): string {
  const tier = classKey === 'tierStrictlyLocal' ? formatSummaryTier(summary) : null;
  return formatClassAnswer(summary, classKey) + (tier === null ? '' : ` on the tier ${tier}`);
}

export const formatDistinctAnswer = (isDistinct: PatternClassification['isDistinct']): string =>
  ANSWER_LABELS[isDistinct === 'undecided' ? isDistinct : isDistinct ? 'yes' : 'no'];

export const CLASS_LEGEND = `${CLASS_KEYS.map((classKey) => `${CLASS_NAMES[classKey].abbreviation}: ${CLASS_NAMES[classKey].name}`).join('; ')}. k is the least that suffices. Undecided means that there is no answer, and is not No.`;

export const NO_CLASS_REASONS = {
  list: 'It is only a finite list of words, so it has no class: both simple and complex patterns agree with it. Classify a grammar or an automaton that was learned from it.',
  empty: 'It accepts no word, so there is no pattern to classify.',
} as const;

/** Abbreviates the least classes, as in "SL-3, PT". */
export function abbreviateClasses(summary: ClassSummary): string {
  const labels = listLeastClasses(summary).map((classKey) => {
    const leastK = getLeastK(summary, classKey);
    return CLASS_NAMES[classKey].abbreviation + (leastK === undefined ? '' : `-${leastK}`);
  });
  return labels.join(', ') || (summary.starFree === false ? 'Not SF' : ANSWER_LABELS.undecided);
}

export function summarizeClasses(summary: ClassSummary): string {
  const memberships = listLeastClasses(summary).map((classKey) => {
    const detail = getLeastK(summary, classKey) === undefined ? '' : ` (${formatFullClassAnswer(summary, classKey)})`;
    return CLASS_NAMES[classKey].name + detail;
  });
  const undecidedNames = CLASS_KEYS.filter((classKey) => getAnswer(summary, classKey) === 'undecided').map(
    (classKey) => CLASS_NAMES[classKey].name,
  );
  if (undecidedNames.length === CLASS_KEYS.length) return 'Its classes are undecided.';
  return [
    ...(memberships.length > 0 ? [`It is ${formatList(memberships)}.`] : []),
    ...(summary.starFree === false ? ['It is regular, but not star-free.'] : []),
    ...(undecidedNames.length > 0 ? [`Whether it is ${formatList(undecidedNames, Infinity, 'or')} is undecided.`] : []),
  ].join(' ');
}

function formatAcceptorScope({ acceptor, inference }: PatternClassification): string {
  switch (acceptor.kind) {
    case 'tooLarge':
      return acceptor.message;
    case 'notInferred':
      return `No acceptor could be inferred from the grammar's words of up to ${inference?.verifiedLength ?? 0} syllables, so it may not be regular.`;
    case 'refuted':
      return `An acceptor fits the grammar's words of up to ${inference?.verifiedLength ?? 0} syllables, but not a word of ${inference?.departure?.syllables ?? 0}.`;
    case 'minimal':
      return [
        `Decided on its minimal acceptor of ${formatCount(acceptor.stateCount, 'state')}, over the symbols that it uses: ${formatList(acceptor.alphabet, 20) || 'none'}.`,
        ...(inference
          ? [
              `That acceptor was checked against the grammar only on words of up to ${inference.verifiedLength} syllables.`,
            ]
          : []),
        ...(acceptor.isFinite
          ? ['It accepts finitely many words, so its classes say nothing about a pattern in longer ones.']
          : []),
      ].join(' ');
  }
}

export const RANKING_FOOTNOTE =
  '†: the language is only a list of words, so the result depends on the ranking that extends it.';

const RANKING_SCOPE =
  'The language is only a list of words, which has no class. These answers are for one grammar that generates it, and another may differ.';

/** States what the answers are about, or why there are none. */
export function formatClassificationScope(classification: LanguageClassification): string {
  if (classification.status !== 'classified') return NO_CLASS_REASONS[classification.status];
  return [...(classification.dependsOnRanking ? [RANKING_SCOPE] : []), formatAcceptorScope(classification)].join(' ');
}

/** Returns the summary, the scope and the explanation of each answer. */
export function buildClassificationBlocks(title: string, classification: LanguageClassification): Block[] {
  const scope = formatClassificationScope(classification);
  if (classification.status !== 'classified') return [`${title}\n${scope}`];
  const { summary, verdicts, isDistinct, acceptor } = classification;
  const heading = `${title}\n${summarizeClasses(summary)}\n${scope}`;
  if (acceptor.kind !== 'minimal') return [heading];
  return [
    heading,
    ...CLASS_KEYS.flatMap((classKey) => {
      const [explanation, ...details] = buildEvidenceBlocks(classKey, verdicts);
      return [`${formatClassTitle(classKey)}: ${formatFullClassAnswer(summary, classKey)}\n${explanation}`, ...details];
    }),
    `Neighborhood-distinct: ${formatDistinctAnswer(isDistinct)}`,
  ];
}

/** The tables of `ictus classify`. */
import { CLASS_KEYS } from '../../analysis/subregular/classes.ts';
import type { LanguageClassification, PatternClassification } from '../../analysis/subregular/classify-language.ts';
import { buildTable, type Block, type ColumnDefinition } from '../../presentation/blocks.ts';
import {
  buildClassCountTable,
  buildClassificationBlocks,
  CLASS_LEGEND,
  createClassColumn,
  formatDistinctAnswer,
  formatSummaryTier,
  NO_CLASS_REASONS,
  RANKING_FOOTNOTE,
} from '../../presentation/format-classes.ts';
import { formatList } from '../../text/format-text.ts';

export interface ClassifiedLanguage {
  readonly name: string;
  readonly title: string;
  readonly classification: LanguageClassification;
}

const getPattern = ({ classification }: ClassifiedLanguage): PatternClassification | undefined =>
  classification.status === 'classified' ? classification : undefined;

export const CLASSIFICATION_COLUMNS: readonly ColumnDefinition<ClassifiedLanguage>[] = [
  {
    title: 'Language',
    getValue: ({ name }) => name,
    formatText: (language) => language.name + (getPattern(language)?.dependsOnRanking ? '†' : ''),
  },
  ...CLASS_KEYS.map((classKey) => createClassColumn<ClassifiedLanguage>(classKey, (row) => getPattern(row)?.summary)),
  {
    title: 'Distinct',
    getValue(language) {
      const pattern = getPattern(language);
      return pattern && formatDistinctAnswer(pattern.isDistinct);
    },
  },
  {
    title: 'Tier',
    getValue(language) {
      const pattern = getPattern(language);
      return pattern && formatSummaryTier(pattern.summary);
    },
  },
];

function listNotes(languages: readonly ClassifiedLanguage[]): string[] {
  const patterns = languages.flatMap((language) => getPattern(language) ?? []);
  const verifiedLengths = patterns.flatMap(({ inference, acceptor }) =>
    inference && acceptor.kind === 'minimal' ? [inference.verifiedLength] : [],
  );
  const minVerifiedLength = verifiedLengths.reduce((minLength, length) => Math.min(minLength, length), Infinity);
  const noClassNotes = (['list', 'empty'] as const).flatMap((status) => {
    const names = languages.filter(({ classification }) => classification.status === status).map(({ name }) => name);
    return names.length > 0 ? [`${formatList(names, 5)}: ${NO_CLASS_REASONS[status]}`] : [];
  });
  return [
    CLASS_LEGEND,
    ...(verifiedLengths.length > 0
      ? [
          `A grammar's classes are those of an acceptor that fits its words of up to ${minVerifiedLength} syllables or more.`,
        ]
      : []),
    ...(patterns.some(({ dependsOnRanking }) => dependsOnRanking) ? [RANKING_FOOTNOTE] : []),
    ...noClassNotes,
  ];
}

export const buildClassificationTableBlocks = (languages: readonly ClassifiedLanguage[]): Block[] => [
  buildTable('', CLASSIFICATION_COLUMNS, languages),
  buildClassCountTable(languages.flatMap((language) => getPattern(language)?.summary ?? [])),
  listNotes(languages).join('\n'),
];

export const buildExplanationBlocks = (languages: readonly ClassifiedLanguage[]): Block[] =>
  languages.flatMap(({ name, title, classification }) =>
    buildClassificationBlocks(name.endsWith(title) ? name : `${name}: ${title}`, classification),
  );

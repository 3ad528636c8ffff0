/** Per-language tables: the paper's list of hard languages, its table (12), and StressTyp2. */
import { formatList, formatPercent } from '../../../../text/format-text.ts';
import {
  PENDING_CELL,
  createNumberHeadings,
  createPaperTable,
  createTextCell,
  createTextHeadings,
  groupHeadings,
  type PaperCell,
  type PaperTable,
} from '../paper.ts';
import { LATIN_LANGUAGE_NAME, PART_NAMES, type Design } from './design.ts';
import {
  OVERALL_SUCCESS_RATES,
  POOLED_IAMBIC_RATES,
  UNIT_WEIGHT_FAILURES,
  HARD_LANGUAGE_COUNT,
  IAMBIC_NONFINALITY_RATES,
  LANGUAGE_COUNT,
  RANDOM_RUN_COUNT,
  STRESSTYP2_SUCCESS_RATE,
} from './published.ts';
import {
  buildPublishedCell,
  buildRateCells,
  countSuccesses,
  createRateHeadings,
  formatSuccess,
  buildSuccessCell,
  type RunSelector,
  type PaperRunSelection,
} from './success-cells.ts';

const LANGUAGE_NUMBERS = Array.from({ length: LANGUAGE_COUNT }, (_, index) => index + 1);
const formatLanguageName = (languageNumber: number): string => `ts:${languageNumber}`;

const buildCountCell = (selection: PaperRunSelection): PaperCell =>
  selection.runs.length === 0
    ? PENDING_CELL
    : {
        text: `${countSuccesses(selection)} of ${selection.runs.length}`,
        runs: selection.filter,
        missingRunCount: selection.missingRunCount,
      };

export function buildHardLanguageTable(selectRuns: RunSelector): PaperTable {
  const findUnlearnedLanguages = (part: string, runCount: number): number[] => {
    const failuresByLanguage = Map.groupBy(
      selectRuns({ part }).runs.filter(({ success }) => !success),
      ({ condition }) => condition.language,
    );
    return LANGUAGE_NUMBERS.filter(
      (languageNumber) => failuresByLanguage.get(formatLanguageName(languageNumber))?.length === runCount,
    );
  };
  const [unitWeightFailures, randomStartFailures] = [
    findUnlearnedLanguages(PART_NAMES.unitWeights, 1),
    findUnlearnedLanguages(PART_NAMES.randomStarts, RANDOM_RUN_COUNT),
  ];
  const hardLanguages = LANGUAGE_NUMBERS.filter(
    (languageNumber) => unitWeightFailures.includes(languageNumber) || randomStartFailures.includes(languageNumber),
  );
  const rows = LANGUAGE_NUMBERS.filter(
    (languageNumber) => hardLanguages.includes(languageNumber) || UNIT_WEIGHT_FAILURES.includes(languageNumber),
  ).map((languageNumber) => {
    const [language, isPublishedSuccess] = [
      formatLanguageName(languageNumber),
      !UNIT_WEIGHT_FAILURES.includes(languageNumber),
    ];
    return [
      createTextCell(language),
      createTextCell(formatSuccess(isPublishedSuccess)),
      buildSuccessCell(selectRuns({ part: PART_NAMES.unitWeights, language }), isPublishedSuccess),
      buildCountCell(selectRuns({ part: PART_NAMES.randomStarts, language })),
    ];
  });
  const countQualifier =
    selectRuns({ learner: 'maxent', language: LANGUAGE_NUMBERS.map(formatLanguageName) }).missingRunCount > 0
      ? 'at least '
      : '';
  const measuredNote =
    hardLanguages.length > 0
      ? ` Ictus finds ${countQualifier}${hardLanguages.length}: ${formatList(hardLanguages.map(String))}.`
      : '';
  return createPaperTable({
    title: 'The hard languages',
    subtitle: 'under batch MaxEnt',
    headings: [
      ...createTextHeadings('Language'),
      ...groupHeadings('From 1', createTextHeadings('paper', 'Ictus')),
      ...createNumberHeadings('Random starts'),
    ],
    body: rows,
    notes: [
      `A language is hard if it fails from weights of 1, or from all ten random starts. The paper finds ${HARD_LANGUAGE_COUNT}: the nine that fail from 1, and two that it does not name.${measuredNote} Which languages fail in all ten runs varies with the seed.`,
    ],
  });
}

export function buildIambicTable(selectRuns: RunSelector, design: Design, isQuick: boolean): PaperTable {
  const buildRow = (
    label: string,
    languageNumbers: readonly number[],
    publishedRates: typeof POOLED_IAMBIC_RATES,
  ): PaperCell[] => {
    const language =
      languageNumbers.length === 1 ? formatLanguageName(languageNumbers[0]) : languageNumbers.map(formatLanguageName);
    return [
      createTextCell(label),
      ...buildRateCells(selectRuns({ learner: 'maxent', language }), publishedRates.batch, true),
      ...buildRateCells(selectRuns({ part: PART_NAMES.online, language }), publishedRates.online, !isQuick),
    ];
  };
  return createPaperTable({
    title: 'Table (12)',
    subtitle: 'success on the languages with iambic nonfinality',
    headings: [...createTextHeadings('Language'), ...createRateHeadings('Batch'), ...createRateHeadings('On-line')],
    body: [
      ...Array.from(IAMBIC_NONFINALITY_RATES, ([languageNumber, publishedRates]) =>
        buildRow(formatLanguageName(languageNumber), [languageNumber], publishedRates),
      ),
      buildRow('All 7', [...IAMBIC_NONFINALITY_RATES.keys()], POOLED_IAMBIC_RATES),
      buildRow(`All ${LANGUAGE_COUNT}`, LANGUAGE_NUMBERS, OVERALL_SUCCESS_RATES),
    ],
    notes: [`Batch pools the run from weights of 1 with the ten random starts. ${design.notes.pooledLearners}`],
  });
}

export function buildStressTyp2Table(selectRuns: RunSelector, design: Design): PaperTable {
  const buildRateRow = (label: string, part: string, publishedRate?: number): PaperCell[] => {
    const selection = selectRuns({ part });
    const rateText = formatPercent(countSuccesses(selection) / selection.runs.length);
    const countCell = buildCountCell(selection);
    const differs = publishedRate !== undefined && rateText !== formatPercent(publishedRate);
    return [
      createTextCell(label),
      buildPublishedCell(publishedRate),
      countCell.runs ? { ...countCell, text: `${rateText} (${countCell.text})`, differs } : countCell,
    ];
  };
  const buildLatinRow = (label: string, part: string, isPublishedSuccess: boolean): PaperCell[] => [
    createTextCell(label),
    createTextCell(formatSuccess(isPublishedSuccess)),
    buildSuccessCell(selectRuns({ part, language: LATIN_LANGUAGE_NAME }), isPublishedSuccess),
  ];
  return createPaperTable({
    title: 'StressTyp2',
    subtitle: 'batch MaxEnt from weights of 1',
    headings: createTextHeadings('Patterns', 'Paper', 'Ictus'),
    body: [
      buildRateRow('Learned', PART_NAMES.stressTyp2, STRESSTYP2_SUCCESS_RATE),
      buildRateRow('Have any grammar, by exact search', PART_NAMES.grammars),
      buildLatinRow('Latin', PART_NAMES.stressTyp2, false),
      ...design.latinVariants.map(({ label, part }) => buildLatinRow(label, part, true)),
    ],
    notes: [`The paper does not list its patterns; these are the ones in its authors' files. ${design.notes.latin}`],
  });
}

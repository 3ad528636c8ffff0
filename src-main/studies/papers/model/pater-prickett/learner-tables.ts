/** Table (6), and the equivalent table for the additional learners. */
import type { Run } from '../../../../archive/runs.ts';
import { sumValues } from '../../../../numerics/vectors.ts';
import { formatDecimal } from '../../../../text/format-numbers.ts';
import { formatInteger, formatPercent } from '../../../../text/format-text.ts';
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
import { listAdditionalLearners, type Design, type LearnerConfiguration } from './design.ts';
import {
  DIFFERENCE_CRITERION_NOTE,
  areIntervalsDisjoint,
  buildPublishedCell,
  buildRateCells,
  createRateHeadings,
  type RunSelector,
} from './success-cells.ts';

const WORD_COUNT = 62;

const HEADINGS = [
  ...createTextHeadings('Learner'),
  ...createRateHeadings('Mean'),
  ...groupHeadings('At least once', createNumberHeadings('paper', 'Ictus')),
  ...createNumberHeadings('Data a run', 'Time (ms)'),
];

function countTrainingExamples({ outcome }: Run): number {
  if (outcome.kind === 'weights' && outcome.fit) return WORD_COUNT * outcome.fit.iterations;
  return ('dataHeard' in outcome ? outcome.dataHeard : undefined) ?? 0;
}

function buildLearnerRow(configuration: LearnerConfiguration, selectRuns: RunSelector, isQuick: boolean): PaperCell[] {
  const { label, part, learner, published } = configuration;
  const selection = selectRuns({ part, learner });
  const { runs, filter, missingRunCount } = selection;
  const isComparable = !(isQuick && configuration.quickMode);
  const rateCells = buildRateCells(selection, published?.mean, isComparable);
  const leadingCells = [createTextCell(label), ...rateCells, buildPublishedCell(published?.atLeastOnce)];
  if (runs.length === 0) return [...leadingCells, PENDING_CELL, PENDING_CELL, PENDING_CELL];

  const countLanguages = (runSubset: readonly Run[]): number =>
    new Set(runSubset.map(({ condition }) => condition.language)).size;
  const [learnedCount, languageCount] = [countLanguages(runs.filter(({ success }) => success)), countLanguages(runs)];
  const differs =
    isComparable &&
    published?.atLeastOnce !== undefined &&
    areIntervalsDisjoint(learnedCount, languageCount, published.atLeastOnce);
  const computeMean = (getValue: (run: Run) => number): number => sumValues(runs.map(getValue)) / runs.length;
  const meanMilliseconds = computeMean((run) => run.milliseconds);
  return [
    ...leadingCells,
    { text: formatPercent(learnedCount / languageCount), runs: { ...filter, success: true }, differs, missingRunCount },
    { text: formatInteger(Math.round(computeMean(countTrainingExamples))), runs: filter },
    {
      text: meanMilliseconds < 10 ? formatDecimal(meanMilliseconds, 1) : formatInteger(Math.round(meanMilliseconds)),
      runs: filter,
    },
  ];
}

const QUICK_NOTE =
  'In the quick mode the on-line learners have one short run a language, so their rates are low and are not compared.';

export const buildPublishedLearnerTable = (selectRuns: RunSelector, design: Design, isQuick: boolean): PaperTable =>
  createPaperTable({
    title: 'Table (6)',
    subtitle: 'success on the 124 languages of Tesar & Smolensky',
    headings: HEADINGS,
    body: design.publishedLearners.map((configuration) => buildLearnerRow(configuration, selectRuns, isQuick)),
    notes: [
      isQuick ? QUICK_NOTE : DIFFERENCE_CRITERION_NOTE,
      `The paper gives no settings for its on-line learners. ${design.notes.onlineSettings}`,
    ],
  });

export const buildAdditionalLearnerTable = (selectRuns: RunSelector, design: Design, isQuick: boolean): PaperTable =>
  createPaperTable({
    title: 'Further learners',
    subtitle: 'on the same languages',
    headings: HEADINGS,
    body: listAdditionalLearners(design, isQuick).map((configuration) =>
      buildLearnerRow(configuration, selectRuns, isQuick),
    ),
    notes: [
      `${design.notes.additionalLearners} Data and elapsed time are means over all runs, and a batch learner receives ${WORD_COUNT} data at each iteration.`,
    ],
  });

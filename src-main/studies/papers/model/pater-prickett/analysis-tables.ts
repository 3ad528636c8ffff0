/** Tables for analyses (7) to (11) of the paper. */
import type { Run } from '../../../../archive/runs.ts';
import { getConstraintSet } from '../../../../grammar/constraints/constraint-set.ts';
import { computeHgOptimalPaths } from '../../../../grammar/lattice/optimal-paths.ts';
import { buildProblemFromShapes } from '../../../../grammar/problem.ts';
import { enumerateWinners } from '../../../../grammar/winners.ts';
import type { WeightsOutcome } from '../../../../learners/outcome.ts';
import { parseForm, getShape } from '../../../../prosody/word.ts';
import { formatDecimal } from '../../../../text/format-numbers.ts';
import { formatList } from '../../../../text/format-text.ts';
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
import { PART_NAMES } from './design.ts';
import { PUBLISHED_ANALYSES, type PublishedAnalysis } from './published.ts';
import type { RunSelector } from './success-cells.ts';

/** The paper rounds weights to one decimal. */
const WEIGHT_TOLERANCE = 0.1;

/** Pairs of a correct and a failed analysis of the same language. */
const CONTRASTS = [
  ['(8)', '(9)'],
  ['(10)', '(11)'],
];

const isReproducible = ({ source }: PublishedAnalysis): boolean => source === 'weights of 1';

const findAnalysisRun = (analysis: PublishedAnalysis, selectRuns: RunSelector): Run | undefined =>
  selectRuns({
    part: isReproducible(analysis) ? PART_NAMES.unitWeights : analysis.label,
    language: analysis.language,
  }).runs.at(0);

/** Builds a cell that links to `run`, or returns `PENDING_CELL` if the run has not finished. */
const buildRunCell = (run: Run | undefined, buildCell: (outcome: WeightsOutcome) => PaperCell): PaperCell =>
  run?.outcome.kind === 'weights' ? { ...buildCell(run.outcome), runs: { ids: [run.id] } } : PENDING_CELL;

/** Returns the parses that are optimal under `weights`, for the word shape of `parse`. */
function findOptimalParses(parse: string, weights: readonly number[]): string[] {
  const problem = buildProblemFromShapes(getConstraintSet('ts'), [getShape(parseForm(parse.replace(/[()]/g, '')))]);
  return enumerateWinners(problem, computeHgOptimalPaths(problem.lattice, weights), problem.inputs[0])
    .map((winner) => winner.parse)
    .toArray();
}

/** Builds the published row and the measured row for `analysis`. */
function buildAnalysisRows(analysis: PublishedAnalysis, run?: Run): PaperCell[][] {
  const { label, language, source, errorCount, parses } = analysis;
  const errorCountCell = buildRunCell(run, (outcome) => {
    const { length } = outcome.fit?.wrongWinners ?? outcome.wrong;
    return { text: String(length), differs: length !== errorCount };
  });
  const parseCell = buildRunCell(run, ({ weights }) => {
    const optimalParses = parses.map((parse) => findOptimalParses(parse, weights));
    const differs = parses.some((parse, wordIndex) => !optimalParses[wordIndex].includes(parse));
    return {
      text: optimalParses.map((tiedParses) => formatList(tiedParses, 2, 'or')).join(', '),
      kind: 'form',
      differs,
    };
  });
  const labelCells = [label, language].map(createTextCell);
  return [
    [
      ...labelCells,
      createTextCell('Paper'),
      createTextCell(source),
      createTextCell(errorCount),
      { text: parses.join(', '), kind: 'form' },
    ],
    [
      ...labelCells,
      createTextCell('Ictus'),
      createTextCell(isReproducible(analysis) ? source : "the paper's weights"),
      errorCountCell,
      parseCell,
    ],
  ];
}

export const buildAnalysisTable = (selectRuns: RunSelector): PaperTable =>
  createPaperTable({
    title: 'Analyses (7) to (11)',
    subtitle: 'iambic successes and trochaic failures',
    headings: [
      ...createTextHeadings('Analysis', 'Language', 'Source', 'Grammar from'),
      ...createNumberHeadings('Wrong, of 62'),
      ...createTextHeadings('Best candidates'),
    ],
    body: PUBLISHED_ANALYSES.flatMap((analysis) => buildAnalysisRows(analysis, findAnalysisRun(analysis, selectRuns))),
    notes: [
      'A word is right if its best candidate has the observed form. The words shown are those that the paper shows.',
    ],
    comparisons: CONTRASTS.flatMap((labels) => {
      const [firstRun, secondRun] = PUBLISHED_ANALYSES.filter(({ label }) => labels.includes(label)).map((analysis) =>
        findAnalysisRun(analysis, selectRuns),
      );
      return firstRun && secondRun
        ? [{ label: `Compare ${labels.join(' with ')}`, runIds: [firstRun.id, secondRun.id] as const }]
        : [];
    }),
  });

export function buildWeightTable(selectRuns: RunSelector): PaperTable {
  const runs = PUBLISHED_ANALYSES.map((analysis) => findAnalysisRun(analysis, selectRuns));
  const rows = getConstraintSet('ts').constraints.map(({ name }, constraintIndex): PaperCell[] => [
    { text: name, kind: 'constraint' },
    ...PUBLISHED_ANALYSES.flatMap((analysis, analysisIndex) => {
      const publishedWeight = Object.hasOwn(analysis.weights, name) ? analysis.weights[name] : 0;
      const measuredCell = buildRunCell(runs[analysisIndex], ({ weights }) => ({
        text: formatDecimal(weights[constraintIndex], 1),
        differs: Math.abs(weights[constraintIndex] - publishedWeight) > WEIGHT_TOLERANCE,
      }));
      return [createTextCell(formatDecimal(publishedWeight, 1)), ...(isReproducible(analysis) ? [measuredCell] : [])];
    }),
  ]);
  return createPaperTable({
    title: 'The weights of the analyses',
    headings: [
      ...createTextHeadings('Constraint'),
      ...PUBLISHED_ANALYSES.flatMap((analysis) =>
        groupHeadings(analysis.label, createNumberHeadings('paper', ...(isReproducible(analysis) ? ['Ictus'] : []))),
      ),
    ],
    body: rows,
    notes: [
      "The loss of (11) is flat in some directions, along which the authors' finite-difference gradient drifts and an exact one does not.",
    ],
  });
}

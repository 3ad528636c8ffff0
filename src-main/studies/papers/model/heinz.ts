/** Reproduces the results in Heinz's slides, on acceptors compiled from the stress codes. */
import type { Run } from '../../../archive/runs.ts';
import type { Acceptor } from '../../../automata/acceptor.ts';
import { minimizeAcceptor } from '../../../automata/minimize.ts';
import { computeDistinctness } from '../../../automata/neighborhood.ts';
import { getConstraintSet, DEFAULT_CONSTRAINT_SET } from '../../../grammar/constraints/constraint-set.ts';
import { removeMonosyllables } from '../../../languages/alphabet.ts';
import { resolveBuiltInLanguages } from '../../../languages/catalogue.ts';
import type { Language } from '../../../languages/language.ts';
import { HEINZ_PATTERNS, type HeinzPattern } from '../../../languages/suites/heinz.ts';
import { formatVariantName, type VariantLabel } from '../../../languages/variants.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { formatList } from '../../../text/format-text.ts';
import type { ExperimentPart } from '../../../execution/plan.ts';
import {
  PENDING_CELL,
  createNumberHeadings,
  createPaperTable,
  createTextCell,
  createTextHeadings,
  groupHeadings,
  type Paper,
  type PaperCell,
  type PaperTable,
} from './paper.ts';

const LEARNER_BY_COLUMN = { forward: 'forward', backward: 'backward', forwardBackward: 'forward-backward' } as const;
type HeinzColumn = keyof typeof LEARNER_BY_COLUMN;
const COLUMNS = Object.keys(LEARNER_BY_COLUMN) as HeinzColumn[];
const FORWARD_BACKWARD = LEARNER_BY_COLUMN.forwardBackward;

const QUANTITY_INSENSITIVE_PATTERNS = HEINZ_PATTERNS.filter(({ type }) => type === 'quantity-insensitive');
const NON_DISTINCT_PATTERN_NUMBERS = [10, 65];
const PUBLISHED_LEARNED_LANGUAGES = '414 of 423';

/** The published results for each counter-example: whether it is learned, and whether it is neighborhood-distinct. */
const COUNTER_EXAMPLES: Readonly<Record<string, readonly [learned: boolean, distinct: boolean]>> = {
  quaternary: [false, false],
  quinary: [false, false],
  middle: [false, false],
  primes: [false, false],
  'primes-minus-one': [false, false],
  'leftmost-light': [true, true],
  'all-primary': [true, true],
  'lapses-and-clashes': [true, true],
  'klamath-without-secondary': [false, false],
  'seneca-without-secondary': [false, false],
  'hopi-insensitive': [true, true],
  'hopi-disyllabic-minimum': [false, false],
};

const formatPatternName = ({ number }: HeinzPattern): string => `heinz:${number}`;
const loadBuiltInLanguage = (name: string): Language => resolveBuiltInLanguages(name)[0];

const MONOSYLLABLE_TRANSFORMS = {
  'with monosyllables': ({ size, starts, finals, transitions }: Acceptor): Acceptor => ({
    size: size + 2,
    starts: [...starts, size],
    finals: [...finals, size + 1],
    transitions: [...transitions, { from: size, symbol: 'L1', to: size + 1 }],
  }),
  'without monosyllables': removeMonosyllables,
};

function buildParts(): ExperimentPart[] {
  const createPart = (name: string, languages: Language[], learners: string[], settings = {}): ExperimentPart => ({
    name,
    languages,
    learners: learners.map((learner) => ({ name: learner, settings })),
    constraints: getConstraintSet(DEFAULT_CONSTRAINT_SET),
    runs: 1,
  });
  const variants = Object.entries(MONOSYLLABLE_TRANSFORMS).map(([name, transformAcceptor]) => {
    const languages = QUANTITY_INSENSITIVE_PATTERNS.map(formatPatternName)
      .map(loadBuiltInLanguage)
      .map((language) => ({
        ...language,
        name: formatVariantName(language.name, name as VariantLabel),
        acceptor: minimizeAcceptor(transformAcceptor(language.acceptor as Acceptor)),
      }));
    return createPart(name, languages, [FORWARD_BACKWARD]);
  });
  return [
    // Heinz limited samples to words of nine syllables.
    createPart('patterns', resolveBuiltInLanguages('heinz:all'), Object.values(LEARNER_BY_COLUMN), {
      longestSample: 9,
    }),
    ...variants,
    createPart('counter-examples', resolveBuiltInLanguages('unattested:all'), [FORWARD_BACKWARD]),
  ];
}

type RunLookup = (language: string, learner: string) => Run | undefined;

const formatYesNo = (value: boolean): string => (value ? 'yes' : 'no');
const formatSampleResult = (syllableCount: number | null): string =>
  syllableCount === null ? '✗' : `✓(${syllableCount})`;
const formatRunResult = (run?: Run): string =>
  run ? formatSampleResult(run.outcome.kind === 'acceptor' ? run.outcome.sampleSyllables : null) : PENDING_CELL.text;

const isLanguageDistinct = (name: string): boolean | undefined => {
  const { acceptor } = loadBuiltInLanguage(name);
  return acceptor && computeDistinctness(acceptor).distinct;
};

function buildPatternTable(type: string, patterns: readonly HeinzPattern[], findRun: RunLookup): PaperTable {
  const notes: string[] = [];
  const rows = patterns.map((pattern) => {
    const cells = COLUMNS.flatMap((column): PaperCell[] => {
      const run = findRun(formatPatternName(pattern), LEARNER_BY_COLUMN[column]);
      const [published, measured] = [formatSampleResult(pattern.published[column]), formatRunResult(run)];
      return [
        createTextCell(published),
        { text: measured, runs: run && { ids: [run.id] }, differs: run && measured !== published },
      ];
    });
    if (pattern.acceptorDiffers && cells.some(({ differs }) => differs)) {
      notes.push(`${pattern.number}, ${pattern.name}: we follow the code. His acceptor ${pattern.acceptorDiffers}.`);
    }
    return [createTextCell(pattern.number), createTextCell(pattern.name), ...cells];
  });
  const headings = [
    ...createTextHeadings('Pattern', 'Language'),
    ...['Forward', 'Backward', 'Both'].flatMap((name) => groupHeadings(name, createTextHeadings('Heinz', 'Ictus'))),
  ];
  return createPaperTable({
    title: `The ${type} patterns`,
    subtitle: `the longest word, in syllables, of the least sufficient sample`,
    headings,
    body: rows,
    notes,
  });
}

function buildTotalsTable(patternsByType: Map<string, HeinzPattern[]>, findRun: RunLookup): PaperTable {
  const buildRow = (label: string, published: string, measuredCell: PaperCell): PaperCell[] => [
    createTextCell(label),
    createTextCell(published),
    measuredCell === PENDING_CELL ? measuredCell : { ...measuredCell, differs: measuredCell.text !== published },
  ];
  /** Counts only the `patterns` whose run has a result. */
  const buildTotalCell = (
    patterns: readonly HeinzPattern[],
    learner: string,
    countItems: (patterns: readonly HeinzPattern[]) => number,
  ): PaperCell => {
    const measuredPatterns = patterns.filter((pattern) => findRun(formatPatternName(pattern), learner));
    if (measuredPatterns.length === 0) return PENDING_CELL;
    const learnedPatterns = patterns.filter((pattern) => findRun(formatPatternName(pattern), learner)?.success);
    const language = patterns === HEINZ_PATTERNS ? undefined : patterns.map(formatPatternName);
    return {
      text: `${countItems(learnedPatterns)} of ${countItems(measuredPatterns)}`,
      runs: { part: 'patterns', learner, language },
      missingRunCount: patterns.length - measuredPatterns.length,
    };
  };
  const buildPatternRow = (label: string, patterns: readonly HeinzPattern[], column: HeinzColumn): PaperCell[] => {
    const publishedSuccesses = patterns.filter((pattern) => pattern.published[column] !== null);
    const measuredCell = buildTotalCell(patterns, LEARNER_BY_COLUMN[column], ({ length }) => length);
    return buildRow(label, `${publishedSuccesses.length} of ${patterns.length}`, measuredCell);
  };
  const countLanguages = (patterns: readonly HeinzPattern[]): number =>
    sumValues(patterns.map(({ languages }) => languages.length));
  const nonDistinctNumbers = HEINZ_PATTERNS.filter((pattern) => !isLanguageDistinct(formatPatternName(pattern))).map(
    ({ number }) => number,
  );
  const formatComplementCount = ({ length }: readonly number[]): string =>
    `${HEINZ_PATTERNS.length - length} of ${HEINZ_PATTERNS.length}`;
  return createPaperTable({
    title: 'How many are learned',
    headings: [...createTextHeadings(''), ...createNumberHeadings('Heinz', 'Ictus')],
    body: [
      ...COLUMNS.map((column) => buildPatternRow(`Patterns, ${LEARNER_BY_COLUMN[column]}`, HEINZ_PATTERNS, column)),
      ...Array.from(patternsByType, ([type, patterns]) => buildPatternRow(`… ${type}`, patterns, 'forwardBackward')),
      buildRow(
        `Languages, ${FORWARD_BACKWARD}`,
        PUBLISHED_LEARNED_LANGUAGES,
        buildTotalCell(HEINZ_PATTERNS, FORWARD_BACKWARD, countLanguages),
      ),
      buildRow(
        'Neighborhood-distinct patterns',
        formatComplementCount(NON_DISTINCT_PATTERN_NUMBERS),
        createTextCell(formatComplementCount(nonDistinctNumbers)),
      ),
    ],
    notes: [
      "Ictus compiles each pattern from its stress code. Where Heinz's acceptor departs from the code and the result differs, a note under the pattern's table says how.",
      `The slides count one language more than the ${countLanguages(HEINZ_PATTERNS)} that his database lists.`,
      `Not distinct: ${formatList(nonDistinctNumbers.map(String))} here, and ${formatList(NON_DISTINCT_PATTERN_NUMBERS.map(String))} in the slides.`,
    ],
  });
}

function buildMonosyllableTable(findRun: RunLookup): PaperTable {
  const partNames = Object.keys(MONOSYLLABLE_TRANSFORMS) as VariantLabel[];
  const findPatternRuns = (pattern: HeinzPattern): (Run | undefined)[] =>
    partNames.map((part) => findRun(formatVariantName(formatPatternName(pattern), part), FORWARD_BACKWARD));
  const affectedPatterns = QUANTITY_INSENSITIVE_PATTERNS.filter(
    (pattern) => new Set(findPatternRuns(pattern).flatMap((run) => run?.success ?? [])).size > 1,
  );
  const totalCells = partNames.map((part, index): PaperCell => {
    const runs = QUANTITY_INSENSITIVE_PATTERNS.flatMap((pattern) => findPatternRuns(pattern)[index] ?? []);
    if (runs.length === 0) return PENDING_CELL;
    return {
      text: String(runs.filter(({ success }) => success).length),
      runs: { part },
      missingRunCount: QUANTITY_INSENSITIVE_PATTERNS.length - runs.length,
    };
  });
  return createPaperTable({
    title: 'The quantity-insensitive patterns, with and without monosyllables',
    headings: [...createTextHeadings(''), ...createNumberHeadings('With', 'Without')],
    body: [
      [createTextCell(`Learned, of ${QUANTITY_INSENSITIVE_PATTERNS.length}`), ...totalCells],
      ...affectedPatterns.map((pattern) => [
        createTextCell(`${pattern.number}, ${pattern.name}`),
        ...findPatternRuns(pattern).map((run) => ({
          text: formatRunResult(run),
          runs: run && { ids: [run.id] },
          differs: !run?.success,
        })),
      ]),
    ],
    notes: [
      'The slides find that monosyllables matter only to a quantity-insensitive Hopi, which is among the counter-examples. Any pattern to which they matter here has a row.',
    ],
  });
}

const buildCounterExampleTable = (findRun: RunLookup): PaperTable =>
  createPaperTable({
    title: `The counter-examples, under ${FORWARD_BACKWARD}`,
    headings: [
      ...createTextHeadings('Pattern'),
      ...['Learned', 'Distinct'].flatMap((name) => groupHeadings(name, createTextHeadings('Heinz', 'Ictus'))),
    ],
    body: Object.entries(COUNTER_EXAMPLES).map(([id, [isPublishedLearned, isPublishedDistinct]]) => {
      const name = `unattested:${id}`;
      const [run, isMeasuredDistinct] = [findRun(name, FORWARD_BACKWARD), isLanguageDistinct(name)];
      return [
        createTextCell(loadBuiltInLanguage(name).title),
        createTextCell(formatYesNo(isPublishedLearned)),
        {
          text: formatRunResult(run),
          runs: run && { ids: [run.id] },
          differs: run && run.success !== isPublishedLearned,
        },
        createTextCell(formatYesNo(isPublishedDistinct)),
        isMeasuredDistinct === undefined
          ? createTextCell('no acceptor')
          : { text: formatYesNo(isMeasuredDistinct), differs: isMeasuredDistinct !== isPublishedDistinct },
      ];
    }),
    notes: [],
  });

export const HEINZ_PAPER: Paper = {
  name: 'heinz',
  title: 'Learning stress patterns by neighborhoods',
  citation: 'Heinz, J. (2009). On the role of locality in learning stress patterns. Phonology 26.',
  designVersion: 1,
  buildParts,
  buildTables({ runs }) {
    const runByCondition = new Map(runs.map((run) => [`${run.condition.language} ${run.condition.learner}`, run]));
    const findRun: RunLookup = (language, learner) => runByCondition.get(`${language} ${learner}`);
    const patternsByType = Map.groupBy(HEINZ_PATTERNS, ({ type }) => type);
    return [
      buildTotalsTable(patternsByType, findRun),
      ...Array.from(patternsByType, ([type, patterns]) => buildPatternTable(type, patterns, findRun)),
      buildMonosyllableTable(findRun),
      buildCounterExampleTable(findRun),
    ];
  },
};

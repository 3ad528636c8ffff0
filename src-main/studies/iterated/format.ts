/** The wording of iterated learning, and its `--json` records. */
import type { Condition } from '../../archive/conditions.ts';
import type { Run } from '../../archive/runs.ts';
import { formatVariant } from '../../analysis/variant.ts';
import { formatSetting, type SettingValues } from '../../learners/setting-fields.ts';
import { computeWilsonInterval, type Interval } from '../../numerics/interval.ts';
import { sumValues } from '../../numerics/vectors.ts';
import { buildTable, type Block, type CellValue, type ColumnDefinition } from '../../presentation/blocks.ts';
import { abbreviateId, formatCount, formatInteger, formatPercent } from '../../text/format-text.ts';
import type { GenerationRow } from './model/chain-page.ts';
import type { FormProbabilities } from './model/form-probabilities.ts';
import type { PatternAttestation } from './model/patterns.ts';
import type { ChainReport, Destination, LanguageReport, Pattern, WordChange } from './model/report.ts';
import { getGenerationCount, lacksPrior, supportsPrior } from './model/settings.ts';

const formatInterval = ({ low, high }: Interval): string => `${formatPercent(low)} to ${formatPercent(high)}`;

/** Formats a survival time, which is null if it is censored at `generationCount`. */
export const formatSurvivalTime = (time: number | null, generationCount: number): string =>
  time === null || time >= generationCount ? `≥ ${formatInteger(generationCount)}` : formatInteger(time);

export function formatAttestation(attestation: PatternAttestation | null): string {
  if (!attestation) return '';
  if (attestation.title === undefined) return 'unattested';
  return `${attestation.status === 'attested' ? 'attested' : 'main stress attested'}: ${attestation.title}`;
}

const formatForms = (forms: readonly string[]): string =>
  forms.length > 3 ? `${formatInteger(forms.length)} forms` : forms.join(' ~ ') || 'no form';

/** A stressed word shows its own input, so the input is named only for other forms. */
function formatWordChange({ input, from, to }: WordChange): string {
  const isInputShown = from.length <= 3 && from[0]?.replace(/\d/g, '') === input;
  return `${isInputShown ? '' : `${input}: `}${formatForms(from)} → ${formatForms(to)}`;
}

function formatWordChanges(changes: readonly WordChange[], maxCount: number, totalCount = changes.length): string {
  const texts = changes.slice(0, maxCount).map(formatWordChange);
  return [...texts, ...(totalCount > texts.length ? [`${formatInteger(totalCount - texts.length)} more`] : [])].join(
    '; ',
  );
}

/** Returns '' for a learner that cannot have a prior. */
export function describePrior(learner: string, settings: SettingValues): string {
  if (!supportsPrior(learner)) return '';
  if (lacksPrior(learner, settings)) return 'The learner has no prior.';
  if (settings.sigma === undefined) return 'The learner has an L1 penalty, and no Gaussian prior.';
  const sigmaText = typeof settings.sigma === 'number' ? `σ = ${formatSetting(settings.sigma)}` : 'the given σ values';
  return `The learner has a Gaussian prior with ${sigmaText}.`;
}

export const describeDesign = (condition: Condition): string =>
  [
    `Each generation is ${formatVariant({ ...condition, changes: { ...condition.changes, generations: undefined } })}, taught by a sample of the one before.`,
    describePrior(condition.learner, condition.settings),
    'A chain survives until the winner of some training input, heard or not, first differs from the start language.',
  ]
    .filter(Boolean)
    .join(' ');

export const ATTESTATION_SCOPE = "Attested means agreement with one of Heinz's 109 patterns on the training words.";

export function describeNoResults({ languages }: ChainReport): string {
  const count = sumValues(languages.map(({ noResultCount }) => noResultCount));
  return count === 0
    ? ''
    : `${formatCount(count, 'chain')} ended in an error, and ${count === 1 ? 'is' : 'are'} left out.`;
}

const countUnchangedChains = ({ destinations }: LanguageReport): number =>
  destinations.find(({ changedWordCount }) => changedWordCount === 0)?.chains.length ?? 0;

/** Returns null if the patterns are not stress patterns. */
function countAttestedChains({ patterns }: ChainReport, { patternIndex, destinations }: LanguageReport): number | null {
  if (!patterns[patternIndex].attestation) return null;
  const isAttested = (destination: Destination): boolean =>
    (patterns[destination.patternIndex].attestation?.status ?? 'unattested') !== 'unattested';
  return sumValues(destinations.filter(isAttested).map(({ chains }) => chains.length));
}

function createProportionColumn(
  title: string,
  getCount: (language: LanguageReport) => number | null,
): ColumnDefinition<LanguageReport> {
  const getValue = (language: LanguageReport): number | null => {
    const count = getCount(language);
    return count === null || language.chainCount === 0 ? null : count / language.chainCount;
  };
  return {
    title,
    kind: 'number',
    getValue,
    formatText: (language) => {
      const proportion = getValue(language);
      if (proportion === null) return '–';
      const interval = computeWilsonInterval(getCount(language) ?? 0, language.chainCount);
      return `${formatPercent(proportion)} (${formatInterval(interval)})`;
    },
  };
}

export function buildSurvivalColumns(report: ChainReport): ColumnDefinition<LanguageReport>[] {
  const { generationCount, generation } = report;
  const formatTime = (time: number | null): string => formatSurvivalTime(time, generationCount);
  return [
    {
      title: 'Language',
      getValue: ({ label }) => label,
      getLink: ({ reference }) => ({ screen: 'languages', name: reference }),
    },
    {
      title: 'Chains',
      kind: 'number',
      getValue: ({ chainCount }) => chainCount,
      formatText: ({ chainCount }) => formatInteger(chainCount),
      getLink: ({ conditionKey }) => ({ screen: 'runs', condition: conditionKey }),
    },
    {
      title: 'Median survival',
      kind: 'number',
      getValue: ({ survival }) => survival.median,
      formatText: ({ survival: { median, low, high }, chainCount }) => {
        if (chainCount === 0) return '–';
        return low === null ? formatTime(median) : `${formatTime(median)} (${formatTime(low)} to ${formatTime(high)})`;
      },
    },
    createProportionColumn(
      `Survived all ${formatInteger(generationCount)}`,
      ({ curve }) => curve.at(-1)?.survivorCount ?? null,
    ),
    createProportionColumn(`As start at ${formatInteger(generation)}`, countUnchangedChains),
    createProportionColumn(`Attested at ${formatInteger(generation)}`, (language) =>
      countAttestedChains(report, language),
    ),
  ];
}

export const listCurveRows = (languages: readonly LanguageReport[]): CellValue[][] => [
  ['Language', 'Generation', 'Chains', 'Survivors', 'Proportion', 'Low', 'High'],
  ...languages.flatMap(({ label, chainCount, curve }) =>
    curve.map((point) => [
      label,
      point.generation,
      chainCount,
      point.survivorCount,
      point.proportion,
      point.low,
      point.high,
    ]),
  ),
];

export interface DestinationRow {
  readonly language: LanguageReport;
  readonly destination: Destination;
  readonly pattern: Pattern;
}

export const listDestinationRows = (
  { patterns }: ChainReport,
  languages: readonly LanguageReport[],
  maxCountPerLanguage = Infinity,
): DestinationRow[] =>
  languages.flatMap((language) =>
    language.destinations
      .slice(0, maxCountPerLanguage)
      .map((destination) => ({ language, destination, pattern: patterns[destination.patternIndex] })),
  );

export const DESTINATION_COLUMNS: readonly ColumnDefinition<DestinationRow>[] = [
  { title: 'From', getValue: ({ language }) => language.label },
  {
    title: 'To',
    getValue: ({ pattern }) => pattern.name,
    getLink: ({ pattern }) =>
      pattern.reference === undefined ? undefined : { screen: 'languages', name: pattern.reference },
  },
  { title: 'Chains', kind: 'number', getValue: ({ destination }) => destination.chains.length },
  {
    title: 'Share',
    kind: 'number',
    getValue: ({ destination }) => destination.proportion,
    formatText: ({ destination }) => `${formatPercent(destination.proportion)} (${formatInterval(destination)})`,
  },
  { title: 'Attestation', getValue: ({ pattern }) => formatAttestation(pattern.attestation) },
  {
    title: 'Changed words',
    kind: 'form',
    getValue: ({ destination }) => formatWordChanges(destination.changes, Infinity, destination.changedWordCount),
    formatText: ({ destination }) => formatWordChanges(destination.changes, 1, destination.changedWordCount) || 'none',
  },
];

const EXAMPLE_CHAIN_COLUMN: ColumnDefinition<DestinationRow> = {
  title: 'Example',
  getValue: ({ destination }) => abbreviateId(destination.chains[0].id),
};

const PRINTED_DESTINATION_COUNT = 3;

export function buildReportBlocks(report: ChainReport, condition: Condition): Block[] {
  const { languages, patterns, generation } = report;
  return [
    describeDesign(condition),
    buildTable('Survival, with 95% intervals', buildSurvivalColumns(report), languages),
    buildTable(
      `Each language's most frequent patterns at generation ${formatInteger(generation)}`,
      [...DESTINATION_COLUMNS, EXAMPLE_CHAIN_COLUMN],
      listDestinationRows(report, languages, PRINTED_DESTINATION_COUNT),
    ),
    patterns.some(({ attestation }) => attestation) ? ATTESTATION_SCOPE : '',
    describeNoResults(report),
  ].filter((block) => block !== '');
}

export const GENERATION_COLUMNS: readonly ColumnDefinition<GenerationRow>[] = [
  { title: 'Generation', kind: 'number', getValue: ({ generation }) => generation },
  { title: 'Words unlike the start', kind: 'number', getValue: ({ distance }) => distance },
  {
    title: 'Changes from the previous generation',
    kind: 'form',
    getValue: ({ changes }) => formatWordChanges(changes, Infinity),
    formatText: ({ changes }) => formatWordChanges(changes, 2),
  },
];

export const describeChainSurvival = (survived: number, generationCount: number): string =>
  survived === generationCount
    ? `No winner changed in ${formatCount(generationCount, 'generation')}.`
    : `A winner first changed in generation ${formatInteger(survived + 1)} of ${formatInteger(generationCount)}.`;

export interface ChainRecord {
  /** The start language. */
  readonly language: string;
  /** One-based. */
  readonly chain: number;
  /** The number of generations before a winner first changed. Null if the chain ended in an error. */
  readonly survived: number | null;
  /** Whether no winner changed, so that `survived` is only a lower bound. */
  readonly censored: boolean | null;
  readonly generations: number;
  /** The number of generations in which some winner changed. */
  readonly changeCount: number | null;
  /** The last generation's winners that differ from the start language's, by input. */
  readonly changedWinners: Readonly<Record<string, readonly string[]>> | null;
  readonly forms: Readonly<Record<string, Readonly<Record<string, number>>>> | null;
  readonly reason?: string;
  /** The id of the chain's run. */
  readonly id: string;
  readonly experiment: string;
  readonly learner: string;
  readonly seed: number;
}

/** What a worker derives from a chain's outcome. */
export interface ChainResult {
  readonly survived: number;
  readonly changeCount: number;
  readonly changes: readonly WordChange[];
  readonly inputNames: readonly string[];
  readonly probabilities: FormProbabilities;
}

export function serializeChain(run: Run, result: ChainResult | null): ChainRecord {
  const { condition, outcome } = run;
  const generations = getGenerationCount(condition);
  return {
    language: condition.language,
    chain: run.number + 1,
    survived: result && result.survived,
    censored: result && result.survived === generations,
    generations,
    changeCount: result && result.changeCount,
    changedWinners: result && Object.fromEntries(result.changes.map(({ input, to }) => [input, to])),
    forms:
      result &&
      Object.fromEntries(
        result.inputNames.map((name, index) => [name, Object.fromEntries(result.probabilities[index])]),
      ),
    reason: outcome.kind === 'none' ? outcome.reason : undefined,
    id: run.id,
    experiment: condition.experiment,
    learner: condition.learner,
    seed: run.seed,
  };
}

export interface GenerationRecord {
  readonly generation: number;
  readonly distance: number;
  readonly changes: readonly {
    readonly input: string;
    readonly from: readonly string[];
    readonly to: readonly string[];
  }[];
}

export const serializeGeneration = ({ generation, distance, changes }: GenerationRow): GenerationRecord => ({
  generation,
  distance,
  changes: changes.map(({ input, from, to }) => ({ input, from, to })),
});

export interface StepRecord {
  readonly generation: number;
  /** The id of the teacher's run, or null for the start language. */
  readonly teacher: string | null;
  /** The id of the generation's run. */
  readonly learner: string;
}

export const serializeStep = (generation: number, step: { previous: string | null; current: string }): StepRecord => ({
  generation,
  teacher: step.previous,
  learner: step.current,
});

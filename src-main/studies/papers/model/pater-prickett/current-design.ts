/** The design of new experiments for Pater & Prickett's tables. */
import type { ExperimentPart } from '../../../../execution/plan.ts';
import { getConstraintSet } from '../../../../grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../../../languages/catalogue.ts';
import type { SettingValues } from '../../../../learners/setting-fields.ts';
import { formatInteger } from '../../../../text/format-text.ts';
import {
  ANNEALED_LEARNER,
  BATCH_LEARNERS,
  LATIN_LANGUAGE_NAME,
  listAdditionalLearners,
  ONLINE_LEARNERS,
  PART_NAMES,
  type Design,
  type PlannedConfiguration,
} from './design.ts';
import { PUBLISHED_ANALYSES } from './published.ts';

const QUICK_EXAMPLE_COUNT = 10_000;
const LATIN_PART_NAME = 'Latin under ts-revised';

/** Under EIP, an error of a stuck run costs 1,000 productions, so these runs have a data limit and a stopping rule. */
const EIP_SETTINGS = { parse: 'eip', data: 200_000, maxFailedSearches: 400 };

/**
 * Returns a row with inferred `settings`, and a row without them. The second has one run a language, and its rate of
 * success at least once is therefore not comparable with the paper's.
 */
const pairWithDefaults = (
  configuration: PlannedConfiguration,
  description: string,
  settings: SettingValues,
): PlannedConfiguration[] => [
  {
    ...configuration,
    label: `${configuration.label}, ${description} (inferred)`,
    settings: { ...configuration.settings, ...settings },
  },
  {
    ...configuration,
    label: `${configuration.label}, defaults`,
    part: `${configuration.part}, defaults`,
    runCount: 1,
    published: configuration.published && { mean: configuration.published.mean },
  },
];

export const CURRENT_DESIGN: Design<PlannedConfiguration> = {
  publishedLearners: [
    ...BATCH_LEARNERS,
    ...pairWithDefaults(ONLINE_LEARNERS.onlineMaxEnt, 'rate 1', { rate: 1 }),
    ONLINE_LEARNERS.noisyMaxEnt,
    ...pairWithDefaults(ONLINE_LEARNERS.stochasticOt, 'stop at first success', { stopAtFirstSuccess: true }),
    ...pairWithDefaults(ONLINE_LEARNERS.noisyHg, 'negative weights', { negativeWeights: true }),
  ],
  additionalLearners: [
    ANNEALED_LEARNER,
    {
      label: 'Stochastic OT, RRIP',
      part: 'RRIP',
      learner: 'stochastic-ot',
      settings: { parse: 'rrip' },
      runCount: 1,
      quickMode: 'shortens',
    },
    {
      label: 'Stochastic OT, EIP',
      part: 'EIP',
      learner: 'stochastic-ot',
      settings: EIP_SETTINGS,
      runCount: 1,
      quickMode: 'shortens',
      published: { mean: 0.95 },
    },
    ...pairWithDefaults(
      {
        label: 'Noisy HG, EIP',
        part: 'EIP',
        learner: 'noisy-hg',
        settings: EIP_SETTINGS,
        runCount: 1,
        quickMode: 'omits',
        published: { mean: 0.94 },
      },
      'negative weights, rate 0.5',
      { negativeWeights: true, rate: 0.5 },
    ),
    {
      label: 'EDL',
      part: 'EDL',
      learner: 'edl',
      runCount: 1,
      quickMode: 'omits',
      published: { mean: 0.96 },
    },
    {
      label: 'Random search',
      part: 'baseline',
      learner: 'random-search',
      runCount: 1,
      quickMode: 'shortens',
    },
  ],
  latinVariants: [{ label: 'Latin, under ts-revised', part: LATIN_PART_NAME }],
  notes: {
    quickMode: `The on-line learners run once on each language and receive at most ${formatInteger(QUICK_EXAMPLE_COUNT)} data. EDL and Noisy HG with EIP are omitted.`,
    onlineSettings:
      "The defaults are Jarosz's: start 10, rate 0.1 and noise 2. An inferred setting is a hypothesis: an option of Praat or of her code that was chosen because it gives the published figure. The rows of defaults beside them have one run a language.",
    additionalLearners: `The figures for EIP and EDL are Jarosz's. Every EIP run ends after at most ${formatInteger(EIP_SETTINGS.data)} data, a limit that is inferred too, or when its failed searches for a parse outnumber its successful ones by ${EIP_SETTINGS.maxFailedSearches}. Each row has one run a language.`,
    pooledLearners: 'On-line pools the four on-line learners of table (6), three of them with inferred settings.',
    latin:
      'It says that Latin is learned once a standard Trochee constraint is added. None of their Latin files adds only that, and the sentence corresponds to the one with the set ts-revised.',
  },
};

/** Orders the fastest parts first, so that most tables have results early. */
export function buildPaterPrickettParts(isQuick: boolean): ExperimentPart[] {
  const constraints = getConstraintSet('ts');
  const createPart = (
    name: string,
    languages: string,
    learner: string,
    settings?: SettingValues,
    runs = 1,
  ): ExperimentPart => ({
    name,
    constraints,
    runs,
    languages: resolveBuiltInLanguages(languages),
    learners: [{ name: learner, settings }],
  });
  return [
    ...PUBLISHED_ANALYSES.filter(({ source }) => source !== 'weights of 1').map(({ label, language, weights }) =>
      createPart(label, language, 'by-hand', { weights, model: 'hg' }),
    ),
    createPart(PART_NAMES.stressTyp2, 'st2:all', 'maxent'),
    createPart(PART_NAMES.grammars, 'st2:all', 'solver'),
    { ...createPart(LATIN_PART_NAME, LATIN_LANGUAGE_NAME, 'maxent'), constraints: getConstraintSet('ts-revised') },
    ...[...CURRENT_DESIGN.publishedLearners, ...listAdditionalLearners(CURRENT_DESIGN, isQuick)].map(
      ({ part, learner, settings, runCount, quickMode }) =>
        isQuick && quickMode
          ? createPart(part, 'ts:all', learner, { ...settings, data: QUICK_EXAMPLE_COUNT })
          : createPart(part, 'ts:all', learner, settings, runCount),
    ),
  ];
}

/** The structure of an experiment for Pater & Prickett's tables, and the rows that all its versions have. */
import type { SettingValues } from '../../../../learners/setting-fields.ts';
import { RANDOM_RUN_COUNT } from './published.ts';

export const PART_NAMES = {
  unitWeights: 'weights of 1',
  randomStarts: 'random starts',
  /** The four on-line learners that table (12) pools. */
  online: 'on-line',
  stressTyp2: 'StressTyp2',
  grammars: 'StressTyp2 grammars',
};

export const LATIN_LANGUAGE_NAME = 'st2:178';

/** One learner with fixed settings, run on all 124 languages. Its runs are identified by `part` and `learner`. */
export interface LearnerConfiguration {
  readonly label: string;
  readonly part: string;
  readonly learner: string;
  /** How the quick mode changes this configuration. Undefined if it is unchanged. */
  readonly quickMode?: 'shortens' | 'omits';
  readonly published?: { readonly mean: number; readonly atLeastOnce?: number };
}

export interface PlannedConfiguration extends LearnerConfiguration {
  readonly settings?: SettingValues;
  readonly runCount: number;
}

export interface Design<Configuration extends LearnerConfiguration = LearnerConfiguration> {
  /** The rows of table (6). */
  readonly publishedLearners: readonly Configuration[];
  readonly additionalLearners: readonly Configuration[];
  /** The runs on Latin with a changed constraint set. */
  readonly latinVariants: readonly { readonly label: string; readonly part: string }[];
  readonly notes: Readonly<
    Record<'quickMode' | 'onlineSettings' | 'additionalLearners' | 'pooledLearners' | 'latin', string>
  >;
}

export const listAdditionalLearners = <Configuration extends LearnerConfiguration>(
  { additionalLearners }: Design<Configuration>,
  isQuick: boolean,
): Configuration[] => additionalLearners.filter(({ quickMode }) => !isQuick || quickMode !== 'omits');

export const BATCH_LEARNERS: readonly PlannedConfiguration[] = [
  {
    label: 'Batch MaxEnt, weights of 1',
    part: PART_NAMES.unitWeights,
    learner: 'maxent',
    runCount: 1,
    published: { mean: 0.93, atLeastOnce: 0.93 },
  },
  {
    label: 'Batch MaxEnt, random starts',
    part: PART_NAMES.randomStarts,
    learner: 'maxent',
    settings: { init: 'random' },
    runCount: RANDOM_RUN_COUNT,
    published: { mean: 0.91, atLeastOnce: 0.98 },
  },
];

export const ANNEALED_LEARNER: PlannedConfiguration = {
  label: 'Annealed MaxEnt, weights of 1',
  part: 'annealing',
  learner: 'annealed-maxent',
  runCount: 1,
};

const createOnlineConfiguration = (
  label: string,
  learner: string,
  published: LearnerConfiguration['published'],
): PlannedConfiguration => ({
  label,
  part: PART_NAMES.online,
  learner,
  runCount: RANDOM_RUN_COUNT,
  quickMode: 'shortens',
  published,
});

/** The on-line learners of table (6), at their defaults. */
export const ONLINE_LEARNERS = {
  onlineMaxEnt: createOnlineConfiguration('On-line MaxEnt', 'online-maxent', { mean: 0.83, atLeastOnce: 0.92 }),
  noisyMaxEnt: createOnlineConfiguration('Noisy MaxEnt', 'noisy-maxent', { mean: 0.9, atLeastOnce: 0.94 }),
  stochasticOt: createOnlineConfiguration('Stochastic OT', 'stochastic-ot', { mean: 0.6, atLeastOnce: 0.7 }),
  noisyHg: createOnlineConfiguration('Noisy HG', 'noisy-hg', { mean: 0.89, atLeastOnce: 0.9 }),
};

import { formatList, formatSuggestion } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import { AUTOMATON_LEARNERS } from './automata/learners.ts';
import { byHandLearner } from './by-hand.ts';
import { edlLearner } from './edl/edl.ts';
import type { Learner } from './learner.ts';
import { annealedMaxEntLearner } from './maxent/annealed.ts';
import { maxEntLearner } from './maxent/maxent.ts';
import { noisyHgLearner, noisyMaxEntLearner, onlineMaxEntLearner, stochasticOtLearner } from './online/learners.ts';
import { randomSearchLearner } from './random-search.ts';
import { formatSettingArguments, type SettingValues } from './setting-fields.ts';
import { solverLearner } from './solver/learner.ts';

/** Every learner that an experiment can run. The first is the default. */
export const LEARNERS: readonly Learner[] = [
  maxEntLearner,
  annealedMaxEntLearner,
  stochasticOtLearner,
  noisyHgLearner,
  onlineMaxEntLearner,
  noisyMaxEntLearner,
  edlLearner,
  randomSearchLearner,
  ...AUTOMATON_LEARNERS,
  byHandLearner,
  solverLearner,
];

/** The learners that `learn` and the experiment form offer. The solver has its own command. */
export const SELECTABLE_LEARNERS = LEARNERS.filter((learner) => learner !== solverLearner);

export function getLearner(name: string): Learner {
  const matchingLearner = LEARNERS.find((learner) => learner.name === name.toLowerCase());
  if (matchingLearner) return matchingLearner;
  const names = SELECTABLE_LEARNERS.map((learner) => learner.name);
  throw new InputError(
    `There is no learner "${name}".${formatSuggestion(name, names)} The learners are ${formatList(names)}.`,
    { setting: 'learner' },
  );
}

/** Formats `learner` and its `settings` as command-line arguments. */
export const formatLearner = ({ learner, settings }: { learner: string; settings: SettingValues }): string =>
  [learner, ...formatSettingArguments(getLearner(learner).settings, settings)].join(' ');

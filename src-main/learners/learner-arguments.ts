import { join } from 'shlex';
import { getLearner, SELECTABLE_LEARNERS } from './registry.ts';
import { factorLearners, formatGridArguments, type LearnerConfiguration } from './setting-grid.ts';

/**
 * Formats the arguments that select `learners`. A swept setting is a repeated flag. A shared flag applies to every learner
 * that has it, so learners whose values differ get their own, as in `--learner 'maxent --init 2'`. A lone `defaultName`
 * needs no `--learner`.
 */
export function formatLearnerArguments(learners: readonly LearnerConfiguration[], defaultName?: string): string[] {
  const grids = factorLearners(learners);
  const definitions = grids.map(({ name }) => getLearner(name));
  const formatSettings = (index: number, grid = grids[index].grid): string[] =>
    formatGridArguments(definitions[index].settings, grid);
  const keys = new Set(grids.flatMap(({ grid }) => Object.keys(grid)));
  /** For each key, the arguments of each learner that has that setting. They are empty for a default value. */
  const argumentsByKey = Array.from(keys, (key) =>
    grids.flatMap(({ grid }, index) =>
      key in definitions[index].settings.shape ? [key in grid ? formatSettings(index, { [key]: grid[key] }) : []] : [],
    ),
  );
  const canShareFlags =
    definitions.every((definition) => SELECTABLE_LEARNERS.includes(definition)) &&
    argumentsByKey.every((argumentLists) => new Set(argumentLists.map(String)).size <= 1);
  if (!canShareFlags) return grids.flatMap(({ name }, index) => ['--learner', join([name, ...formatSettings(index)])]);
  const isDefault = grids.length === 1 && grids[0].name === defaultName;
  return [
    ...(isDefault ? [] : grids.flatMap(({ name }) => ['--learner', name])),
    ...argumentsByKey.flatMap((argumentLists) => argumentLists.at(0) ?? []),
  ];
}

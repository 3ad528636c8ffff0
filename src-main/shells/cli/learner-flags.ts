/** The `--learner` flag, and the flags for each learner's settings. */
import { Command, Help } from 'commander';
import { split } from 'shlex';
import { getLearner, formatLearner, SELECTABLE_LEARNERS } from '../../learners/registry.ts';
import { formatSettingName, listSettingFields } from '../../learners/setting-fields.ts';
import { createSingleValueGrid, expandLearnerGrids, type LearnerGrid } from '../../learners/setting-grid.ts';
import { InputError, getErrorMessage } from '../../text/input-error.ts';
import { formatList } from '../../text/format-text.ts';
import type { ExperimentRequest } from '../../service/request.ts';
import { addFlags, readSettingGrid, createOption, isFlagSet } from './flags.ts';
import { allowRepeatedFlags, recordFlagValues } from './repeated-flags.ts';

const getLearnerFlagValues = (command: Command): string[] | undefined => command.opts<{ learner?: string[] }>().learner;

/** Formats the options of the learners that `--learner` names or, if it names none, the list of learners. */
function formatLearnerHelp(command: Command): string {
  const help = command.createHelp();
  help.prepareContext({ helpWidth: process.stdout.columns });
  const formatItem = (term: string, description: string): string => help.formatItem(term, 26, description, help);
  const names = getLearnerFlagValues(command)?.map((text) => text.trim().toLowerCase().split(' ')[0]);
  const selectedLearners = SELECTABLE_LEARNERS.filter(({ name }) => names?.includes(name));
  if (selectedLearners.length === 0) {
    const items = SELECTABLE_LEARNERS.map(({ name, description }) => formatItem(name, description));
    const hint = `"--learner NAME --help" lists a learner's own options. Repeat one to run each of its values.`;
    return ['\nLearners:', ...items, `\n${hint}`].join('\n');
  }
  return selectedLearners
    .flatMap(({ name, description, settings }) => [
      `\nOptions of ${name}:`,
      `  ${description}`,
      ...listSettingFields(settings)
        .map(createOption)
        .map((option) => formatItem(option.flags, option.description)),
    ])
    .join('\n');
}

type Learners = ExperimentRequest['learners'];

const DEFAULT_LEARNERS: Learners = [{ name: SELECTABLE_LEARNERS[0].name, settings: {} }];

const listLearnerKeys = (): string[] => SELECTABLE_LEARNERS.flatMap(({ settings }) => Object.keys(settings.shape));

export function addLearnerFlags(command: Command, defaultLearners: Learners = DEFAULT_LEARNERS): Command {
  const appendName = (name: string, previousNames: string[] = []): string[] => [...previousNames, name];
  command.option(
    '--learner <name>',
    `A learner from the list below; may be repeated, and quoted with flags of its own (default: ${formatList(defaultLearners.map(({ name, settings }) => formatLearner({ learner: name, settings })))})`,
    appendName,
  );
  // The help for a learner leaves out the groups of file options, which the general help lists.
  command.configureHelp({
    showGlobalOptions: true,
    visibleOptions(this: Help, helpCommand) {
      const options = Help.prototype.visibleOptions.call(this, helpCommand);
      if (!getLearnerFlagValues(command)) return options;
      return options.filter(({ helpGroupHeading = 'Options:' }) => helpGroupHeading === 'Options:');
    },
  });
  return addFlags(
    allowRepeatedFlags(command, listLearnerKeys()),
    SELECTABLE_LEARNERS.map(({ settings }) => settings),
    null,
  ).addHelpText('after', () => formatLearnerHelp(command));
}

/** Parses one value of `--learner`: a name, optionally followed by flags that apply only to that learner. */
function parseLearnerArgument(text: string): LearnerGrid {
  const throwLearnerError = (reason: string): never => {
    throw new InputError(`"${text}" is not a learner with its flags: ${reason}`, { setting: 'learner' });
  };
  let words: string[];
  try {
    words = split(text);
  } catch (error) {
    return throwLearnerError(getErrorMessage(error));
  }
  const { name, settings: schema } = getLearner(words.at(0) ?? '');
  const command = recordFlagValues(addFlags(new Command(name).helpOption(false), [schema]))
    .configureOutput({ outputError: (message) => throwLearnerError(message.replace(/^error: /, '').trim()) })
    .parse(words.slice(1), { from: 'user' });
  return { name, grid: readSettingGrid(command, schema) };
}

/**
 * Returns the selected learners, once for each combination of their repeated flags. Each flag applies to all of them that
 * accept it and have no value of their own; a flag that none accepts is an `InputError`.
 */
export function parseLearnerFlags(command: Command, defaultLearners: Learners = DEFAULT_LEARNERS): Learners {
  const explicitLearners = getLearnerFlagValues(command)?.map(parseLearnerArgument);
  const selections =
    explicitLearners ?? defaultLearners.map(({ name, settings }) => ({ name, grid: createSingleValueGrid(settings) }));
  const names = selections.map(({ name }) => name);
  for (const key of listLearnerKeys()) {
    if (!isFlagSet(command, key) || names.some((name) => key in getLearner(name).settings.shape)) continue;
    const learnerNames = SELECTABLE_LEARNERS.filter(({ settings }) => key in settings.shape).map(({ name }) => name);
    throw new InputError(
      `"${formatSettingName(key)}" is a setting of ${formatList(learnerNames)}, not of ${formatList(names, Infinity, 'or')}.`,
      { setting: key },
    );
  }
  return expandLearnerGrids(
    selections.map(({ name, grid: ownGrid }) => {
      const sharedGrid = readSettingGrid(command, getLearner(name).settings);
      return { name, grid: explicitLearners ? { ...sharedGrid, ...ownGrid } : { ...ownGrid, ...sharedGrid } };
    }),
  );
}

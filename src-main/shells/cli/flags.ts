/** Derives command-line flags from settings schemas. */
import { Option, type Command } from 'commander';
import type { z } from 'zod';
import {
  validateInput,
  parseSetting,
  listSettingFields,
  formatSetting,
  type SettingField,
} from '../../learners/setting-fields.ts';
import type { SettingGrid } from '../../learners/setting-grid.ts';
import { listFlagValues } from './repeated-flags.ts';

const PLACEHOLDERS = {
  switch: '',
  choice: ' <name>',
  number: ' <n>',
  text: ' <text>',
  list: ' <list>',
  values: ' <value>',
};

/** Creates the option for a setting. A boolean setting that defaults to true gets a `--no-` flag. */
export function createOption({ flag, kind, description, choices, default: defaultValue }: SettingField): Option {
  if (kind === 'switch') {
    return defaultValue === true
      ? new Option(flag.replace('--', '--no-'), `Turn off: ${description}`)
      : new Option(flag, description);
  }
  const helpDetails = [
    choices?.join(', '),
    defaultValue === undefined || defaultValue === '' ? '' : `default: ${formatSetting(defaultValue)}`,
  ].filter(Boolean);
  return new Option(
    flag + PLACEHOLDERS[kind],
    helpDetails.length > 0 ? `${description} (${helpDetails.join('; ')})` : description,
  );
}

/**
 * Adds the flags of `schemas` that `command` does not yet have. Help lists them under `heading`, or hides them if it is
 * null.
 */
export function addFlags(
  command: Command,
  schemas: readonly z.ZodObject[],
  heading: string | null = 'Options:',
): Command {
  for (const option of schemas.flatMap(listSettingFields).map(createOption)) {
    if (command.options.some(({ long }) => long === option.long)) continue;
    command.addOption(heading === null ? option.hideHelp() : option.helpGroup(heading));
  }
  return command;
}

/** Returns the flag of `setting` in `command` or its ancestors. A positional argument has none. */
export function findSettingFlag(command: Command, setting: string | undefined): string | undefined {
  const flag = command.options.find((option) => option.attributeName() === setting)?.long;
  return flag ?? (command.parent ? findSettingFlag(command.parent, setting) : undefined);
}

export const isFlagSet = (command: Command, key: string): boolean => command.getOptionValueSource(key) === 'cli';

/** Returns the settings of `schema` that were set on the command line, without validation. */
export const readExplicitSettings = (command: Command, schema: z.ZodObject): Record<string, unknown> =>
  Object.fromEntries(
    listSettingFields(schema)
      .filter(({ key }) => isFlagSet(command, key))
      .map((field) => {
        const optionValue: unknown = command.getOptionValue(field.key);
        return [field.key, typeof optionValue === 'string' ? parseSetting(field, optionValue) : optionValue];
      }),
  );

/** Like `readExplicitSettings`, but returns every value of a repeated flag. */
export const readSettingGrid = (command: Command, schema: z.ZodObject): SettingGrid =>
  Object.fromEntries(
    listSettingFields(schema)
      .filter(({ key }) => isFlagSet(command, key))
      .map((field) => [
        field.key,
        field.kind === 'switch'
          ? [command.getOptionValue(field.key)]
          : listFlagValues(command, field.key).map((text) => parseSetting(field, text)),
      ]),
  );

export const parseFlags = <Schema extends z.ZodObject>(command: Command, schema: Schema): z.output<Schema> =>
  validateInput(schema, readExplicitSettings(command, schema));

/** Commander retains only the last value of a repeated flag. This module records all of them, so that none is dropped. */
import type { Command } from 'commander';
import { memoizeByIdentity } from '../../numerics/memoize.ts';
import { formatList } from '../../text/format-text.ts';
import { InputError } from '../../text/input-error.ts';

const MAX_LISTED_VALUE_COUNT = 3;

/** The distinct values of each flag that takes a value and has no parser to accumulate them, by key. */
const getRecordedValues = memoizeByIdentity<Command, Map<string, Set<string>>>(() => new Map());
const getSweepableKeys = memoizeByIdentity<Command, Set<string>>(() => new Set());

/** Records the flag values of `command` and its subcommands. Call it after adding their options, and before parsing. */
export function recordFlagValues(command: Command): Command {
  for (const option of command.options.filter(({ required, parseArg }) => required && !parseArg)) {
    const values = getRecordedValues(command).getOrInsert(option.attributeName(), new Set());
    command.on(`option:${option.name()}`, (value: string) => values.add(value));
  }
  command.commands.forEach(recordFlagValues);
  return command;
}

/** Returns the distinct values that the flag `key` was given, in order. */
export const listFlagValues = (command: Command, key: string): string[] => [
  ...(getRecordedValues(command).get(key) ?? []),
];

/** Declares that the action of `command` reads every value of the flags `keys`. */
export function allowRepeatedFlags(command: Command, keys: readonly string[]): Command {
  for (const key of keys) getSweepableKeys(command).add(key);
  return command;
}

/** Throws an InputError if a flag of `command` or its ancestors has several values and accepts only one. */
export function rejectRepeatedFlags(command: Command): void {
  for (const [key, values] of getRecordedValues(command)) {
    if (values.size < 2 || getSweepableKeys(command).has(key)) continue;
    const quotedValues = Array.from(values, (value) => `"${value}"`);
    const isList = command.options.some((option) => option.attributeName() === key && option.flags.endsWith('<list>'));
    throw new InputError(
      `This flag takes one value here, but was given ${formatList(quotedValues, MAX_LISTED_VALUE_COUNT)}.` +
        (isList ? ' Give it once, with commas between the items.' : ''),
      { setting: key },
    );
  }
  if (command.parent) rejectRepeatedFlags(command.parent);
}

/** Selects the messages of a preview that are shown beside the option that resolves them. */
import type { ReadingNote } from '../../src-main/formats/note-collector.ts';
import { readSettings } from '../../src-main/formats/read-settings.ts';
import { wordRules } from '../../src-main/formats/words/word-rules.ts';
import { InputError } from '../../src-main/text/input-error.ts';

export interface OptionMessage {
  readonly setting: string;
  readonly text: string;
  readonly isError: boolean;
}

/** A word list has a note for each unknown symbol, which could push the other options out of view. */
const MAX_NOTES_PER_OPTION = 3;

export const isWordRule = (setting: string): boolean => Object.hasOwn(wordRules.shape, setting);
export const isReadOption = (setting: string): boolean =>
  Object.hasOwn(readSettings.shape, setting) && !isWordRule(setting);

export const getErrorSetting = (error: unknown): string | undefined =>
  error instanceof InputError ? error.data.setting : undefined;

/** `isPasted` is true for pasted text, which has no encoding option. */
export function listOptionMessages(error: unknown, notes: readonly ReadingNote[], isPasted: boolean): OptionMessage[] {
  const hasControl = (setting: string | undefined): setting is string =>
    setting !== undefined &&
    // Messages about roles are shown beside the table of columns.
    setting !== 'roles' &&
    (setting === 'encoding'
      ? !isPasted
      : ['dataFile', 'priorConvention'].includes(setting) || isWordRule(setting) || isReadOption(setting));
  const optionMessages: OptionMessage[] = [];

  if (error instanceof InputError && hasControl(error.data.setting)) {
    optionMessages.push({ setting: error.data.setting, text: error.message, isError: true });
  }
  for (const { setting, text } of notes) {
    const noteCount = optionMessages.filter((message) => message.setting === setting).length;
    if (hasControl(setting) && noteCount < MAX_NOTES_PER_OPTION) optionMessages.push({ setting, text, isError: false });
  }
  return optionMessages;
}

import { formatInteger, formatList } from '../text/format-text.ts';
import type { ImportSetting } from './read-settings.ts';

/** A message about data that a reader omitted, renamed or assumed. `text` never names a flag or a control. */
export interface ReadingNote {
  readonly text: string;
  /** The setting that changes what the note reports. */
  readonly setting?: ImportSetting;
}

const formatLinePrefix = (lineNumbers: readonly number[]): string =>
  lineNumbers.length === 0
    ? ''
    : `Line${lineNumbers.length > 1 ? 's' : ''} ${formatList(lineNumbers.map(formatInteger), 5)}: `;

/** Collects a reader's notes. A text that is added for several lines is reported once. */
export class NoteCollector {
  readonly #entriesByText = new Map<string, { setting?: ImportSetting; lineNumbers: number[] }>();

  addNote(text: string, { line, setting }: { readonly line?: number; readonly setting?: ImportSetting } = {}): void {
    const { lineNumbers } = this.#entriesByText.getOrInsert(text, { setting, lineNumbers: [] });
    if (line !== undefined && line !== lineNumbers.at(-1)) lineNumbers.push(line);
  }

  listNotes(): ReadingNote[] {
    return Array.from(this.#entriesByText, ([text, { setting, lineNumbers }]) => ({
      text: formatLinePrefix(lineNumbers) + text,
      setting,
    }));
  }
}

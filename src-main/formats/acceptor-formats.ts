import type { Acceptor } from '../automata/acceptor.ts';
import { MAX_ACCEPTOR_STATE_COUNT, MAX_ACCEPTOR_TRANSITION_COUNT } from '../automata/explore.ts';
import type { LanguageData } from '../languages/language.ts';
import { countWeightLevels } from '../languages/weight-levels.ts';
import { formatInteger } from '../text/format-text.ts';
import { InputError } from '../text/input-error.ts';
import { looksLikeAtt, readAtt } from './att.ts';
import type { ParsedFile, FileFormat } from './format.ts';
import { looksLikeHeinzAcceptor, readHeinzAcceptor } from './heinz-acceptor.ts';
import { FORMAT_NAMES } from './read-settings.ts';
import type { SourceRow } from './table/table.ts';
import { findHeader } from './tableaux/header.ts';

/**
 * Wraps `acceptor` as language data. Sets `levels`, the number of syllable weights, only if every symbol is a syllable.
 */
function buildAcceptorLanguageData(acceptor: Acceptor): LanguageData {
  const weightLevelCount = countWeightLevels(acceptor);
  return weightLevelCount > 0 ? { acceptor, levels: weightLevelCount } : { acceptor };
}

/**
 * Matches up to 10 leading lines that neither start with a state nor resemble a transition with a mistyped source
 * state.
 */
const TITLE_PATTERN = /^(?:(?![ \t]*[\d!])(?![^\s,]+[ \t,]\d+[ \t,])[^\n]*\n){1,10}/;

function checkAcceptorSize({ size, transitions }: Acceptor): void {
  const limits = [
    [size, MAX_ACCEPTOR_STATE_COUNT, 'states'],
    [transitions.length, MAX_ACCEPTOR_TRANSITION_COUNT, 'transitions'],
  ] as const;
  for (const [count, maxCount, noun] of limits) {
    if (count > maxCount)
      throw new InputError(
        `The acceptor has ${formatInteger(count)} ${noun}. Ictus reads at most ${formatInteger(maxCount)}.`,
      );
  }
}

/** Parses `text` with any title lines blanked, so that the other lines keep their line numbers. */
function parseAcceptorFile(label: string, text: string, parseAcceptor: (text: string) => Acceptor): ParsedFile {
  const title = TITLE_PATTERN.exec(text)?.[0] ?? '';
  const acceptor = parseAcceptor(title.replace(/[^\n]/g, '') + text.slice(title.length));
  checkAcceptorSize(acceptor);
  return {
    label,
    languageData: buildAcceptorLanguageData(acceptor),
    notes: title.trim() ? [{ text: 'Text above the acceptor was left out.' }] : [],
  };
}

export const heinzFormat: FileFormat = {
  canRead: ({ text }) => looksLikeHeinzAcceptor(text.slice(0, 2000).replace(TITLE_PATTERN, '')),
  read: ({ text }) => parseAcceptorFile(FORMAT_NAMES.heinz, text, readHeinzAcceptor),
};

/** Converts `rows`, which a spreadsheet may have saved with commas or quotes, to tab-separated AT&T text. */
function joinRowsWithTabs(rows: readonly SourceRow[]): string {
  const lines = Array<string>(rows.at(-1)?.line ?? 0).fill('');
  for (const { line, cells } of rows) lines[line - 1] = cells.join('\t');
  return lines.join('\n');
}

/** Rows of candidates resemble transitions if their first two columns are numeric. */
function hasTableauHeader(head: readonly SourceRow[]): boolean {
  const header = findHeader(head);
  return header?.isPositional === false && !/^(from|source|src|state)/i.test(header.nameRow.cells[0]);
}

export const attFormat: FileFormat = {
  canRead: ({ text, head }) => (looksLikeAtt(text) || looksLikeAtt(joinRowsWithTabs(head))) && !hasTableauHeader(head),
  read: ({ text, rows }) =>
    parseAcceptorFile(FORMAT_NAMES.att, looksLikeAtt(text) ? text : joinRowsWithTabs([...rows]), readAtt),
};

import type { LanguageData } from '../languages/language.ts';
import type { ReadingNote } from './note-collector.ts';
import type { ReadSettings } from './read-settings.ts';
import type { DecodedSource } from './source.ts';
import type { TableLayout } from './tableaux/table-layout.ts';
import type { FeatureChart } from './words/feature-chart.ts';
import type { ParsedWord } from './words/parse-word-list.ts';

/** The result of parsing one file. */
export interface ParsedFile {
  /** The display name of the format. */
  readonly label: string;
  readonly languageData: LanguageData;
  readonly notes: readonly ReadingNote[];
  /** The header and the column roles of a table of candidates. */
  readonly layout?: TableLayout;
  /** The parse result for each word of a word list. */
  readonly words?: readonly ParsedWord[];
}

export interface FileFormat {
  readonly canRead: (source: DecodedSource) => boolean;
  readonly read: (source: DecodedSource, settings: ReadSettings, chart?: FeatureChart) => ParsedFile;
}

/**
 * The export formats and their settings. Avoid expensive imports here: the CLI help and the renderer's export menu both
 * load this file.
 */
import { z } from 'zod';

export const EXPORT_FORMATS = {
  csv: { label: 'Pater & Prickett’s CSV', extension: 'csv' },
  otsoft: { label: 'OTSoft', extension: 'txt' },
  praat: { label: 'Praat grammar', extension: 'OTGrammar' },
  'praat-distribution': { label: 'Praat distribution', extension: 'Distribution' },
  att: { label: 'AT&T text', extension: 'att' },
  heinz: { label: 'Heinz’s acceptor', extension: 'fsa' },
  dot: { label: 'Graphviz', extension: 'dot' },
  tikz: { label: 'TikZ', extension: 'tex' },
  latex: { label: 'LaTeX', extension: 'tex' },
  html: { label: 'HTML, for Word', extension: 'html' },
  'results-csv': { label: 'CSV, a row for each run', extension: 'csv' },
  'weights-csv': { label: 'CSV, a row for each weight', extension: 'csv' },
  'results-json': { label: 'JSON', extension: 'json' },
  report: { label: 'Report', extension: 'html' },
  archive: { label: 'Archive, to open or merge', extension: 'sqlite' },
} as const;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** The formats for a set of runs. The other formats are for one language or run. */
const RUN_SET_FORMATS = ['results-csv', 'weights-csv', 'results-json', 'report', 'archive'] as const;

export type RunSetFormat = (typeof RUN_SET_FORMATS)[number];
export type TargetFormat = Exclude<ExportFormat, RunSetFormat>;

export const isRunSetFormat = (format: ExportFormat): format is RunSetFormat =>
  RUN_SET_FORMATS.some((name) => name === format);

export const formatSettings = z.strictObject({
  format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]).describe('What to write'),
});

export const layoutSettings = z.strictObject({
  candidates: z.int().min(1).max(40).default(4).describe("How many of a grammar's best candidates a tableau shows"),
  allConstraints: z.boolean().default(false).describe('Keep the constraints that no shown candidate violates'),
  fragment: z.boolean().default(false).describe('Write LaTeX or TikZ to paste into a document, without a preamble'),
});

export interface ExportLayout extends z.output<typeof layoutSettings> {
  /** The inputs whose tableaux are exported. */
  readonly inputs?: readonly string[];
}

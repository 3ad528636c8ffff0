import { z } from 'zod';
import { wordRules } from './words/word-rules.ts';

/** The display name for each value of `--input-format`. */
export const FORMAT_NAMES = {
  csv: 'Pater & Prickett CSV',
  otsoft: 'OTSoft',
  'ot-help': 'OT-Help',
  'maxent-grammar-tool': 'MaxEnt Grammar Tool',
  'maxent-ot': 'maxent.ot',
  hgr: 'HGR',
  otworkplace: 'OTWorkplace',
  glapl: 'GLaPL',
  softstress: 'SoftStress',
  praat: 'Praat',
  'hidden-structure-suite': 'Hidden Structure Suite',
  forms: 'Forms',
  'word-list': 'Word list',
  heinz: "Heinz's acceptor",
  att: 'AT&T acceptor',
};
export type InputFormat = keyof typeof FORMAT_NAMES;

/** The display name of each role of a column. */
export const COLUMN_ROLE_NAMES = {
  input: 'Input',
  candidate: 'Candidate',
  hidden: 'Hidden parse',
  count: 'Count',
  winner: 'Winner mark',
  'tableau-frequency': 'Tableau frequency',
  constraint: 'Constraint',
  ignored: 'Ignored',
};

export const readSettings = z.strictObject({
  inputFormat: z
    .enum(Object.keys(FORMAT_NAMES) as InputFormat[])
    .optional()
    .describe("The file's format; without it, the content decides"),
  encoding: z
    .string()
    .optional()
    .describe('The encoding of a file that is not Unicode, such as windows-1252 or macintosh'),
  sheet: z.string().optional().describe('The sheet to read from an .xlsx workbook that has several'),
  column: z
    .string()
    .optional()
    .describe(
      'The name or number of the column to read, where several hold words or a Praat file has several distributions',
    ),
  countColumn: z
    .string()
    .optional()
    .describe('The name or number of the column of counts, or "none" to count each row of a list once'),
  roles: z
    .string()
    .max(10_000)
    .optional()
    .describe(
      `The roles of columns and lines in a table of candidates, as in "H=constraint,3=count,line 9=ignored". A role is ${Object.keys(COLUMN_ROLE_NAMES).join(', ')}`,
    ),
  decimalMark: z
    .enum(['point', 'comma'])
    .optional()
    .describe('The decimal mark, where a number such as 1,234 could be read in two ways'),
  ...wordRules.shape,
});
export type ReadSettings = z.output<typeof readSettings>;

/** The key of a setting that a reader's error or note refers to. */
export type ImportSetting = keyof ReadSettings | 'dataFile' | keyof typeof priorSettings.shape;

const PRIOR_CONVENTIONS = ['maxent-ot', 'maxent-grammar-tool', 'variance'] as const;
export type PriorConvention = (typeof PRIOR_CONVENTIONS)[number];

export const priorSettings = z.strictObject({
  prior: z.string().optional().describe('A file with the μ and σ of each constraint, for MaxEnt'),
  priorConvention: z
    .enum(PRIOR_CONVENTIONS)
    .optional()
    .describe("What a prior file's third column is: maxent.ot's σ, the MaxEnt Grammar Tool's σ², or a true variance"),
});

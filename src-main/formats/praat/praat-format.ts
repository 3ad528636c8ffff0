import { InputError } from '../../text/input-error.ts';
import type { ParsedFile, FileFormat } from '../format.ts';
import { canonicalizeStressForms } from '../lists/stress-forms.ts';
import { checkFrequency } from '../tableaux/observations.ts';
import { splitAtArrow } from './arrow.ts';
import { isDistribution, readDistribution, type PraatDistribution } from './distribution.ts';
import { readPraatGrammar } from './grammar.ts';
import { detectPraatClass } from './tokenizer.ts';

/** Stress data need no grammar file, because Ictus generates their candidates. */
function convertDistributionToForms({ label, observations }: PraatDistribution): ParsedFile {
  observations.forEach(checkFrequency);
  const extractOvertForm = (output: string): string =>
    /\[[^[\]]*\]/.exec(output)?.[0] ?? splitAtArrow(output)?.[1] ?? output;
  const forms = canonicalizeStressForms(
    observations.map(({ output, frequency }) => ({ form: extractOvertForm(output), frequency })),
  );
  if (forms) return { label, languageData: { forms }, notes: [] };
  throw new InputError(
    `This ${label} file has data, but no candidates or constraints. Read its grammar too, by adding it as the data file.`,
    { setting: 'dataFile' },
  );
}

export const praatFormat: FileFormat = {
  canRead: ({ text }) => detectPraatClass(text) !== undefined,

  read({ text }, { column }) {
    const className = detectPraatClass(text);
    if (className === undefined)
      throw new InputError('A Praat text file starts with "ooTextFile" and its class.', { line: 1 });
    if (className.toLowerCase() === 'otgrammar') return readPraatGrammar(text);
    if (isDistribution(text)) return convertDistributionToForms(readDistribution(text, column));
    throw new InputError(
      `This is a Praat ${className}. Ictus reads OTGrammar, PairDistribution and Distributions files.`,
      { line: 1 },
    );
  },
};

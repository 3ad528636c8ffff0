import type { TableauOutput, Tableaux } from '../../grammar/tableaux.ts';
import { InputError } from '../../text/input-error.ts';
import { ARROW, splitAtArrow } from './arrow.ts';
import { addFormDelimiters, DELIMITER_PATTERN } from './delimiters.ts';

/** Praat stores a violation count as a signed 16-bit integer. */
const MAX_VIOLATION_COUNT = 32_767;

const quotePraatString = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const formatPraatFile = (className: string, lines: readonly string[]): string =>
  `File type = "ooTextFile"\nObject class = "${className}"\n\n${lines.join('\n')}\n`;

/**
 * Whether the data are overt forms without their inputs, for "Learn from partial outputs". That requires hidden
 * structure, and that no other input has an observed form as a candidate.
 */
function hasPartialOutputs(outputs: readonly TableauOutput[]): boolean {
  const outputsByForm = Map.groupBy(outputs, ({ form }) => form);
  return (
    outputs.some(({ form, parses }) => parses.some(({ parse }) => parse !== form)) &&
    outputs.every(({ form, frequency }) => frequency === 0 || outputsByForm.get(form)?.length === 1)
  );
}

/** Whether every form is in square brackets, and no parse contains another form, so that no form is a substring. */
function areFormsDelimited(outputs: readonly TableauOutput[]): boolean {
  const forms = new Set(outputs.map(({ form }) => form));
  const containsOtherForm = (parse: string, form: string): boolean =>
    parse.match(/\[[^[\]]*\]/g)?.some((match) => match !== form && forms.has(match)) ?? false;
  return outputs.every(
    ({ form, parses }) => /^\[[^[\]]*\]$/.test(form) && !parses.some(({ parse }) => containsOtherForm(parse, form)),
  );
}

/** Returns the function that spells an overt form in both files. */
function createFormWriter({ tableaux }: Tableaux): (form: string) => string {
  const outputs = tableaux.flatMap((tableau) => tableau.outputs);
  return hasPartialOutputs(outputs) && !areFormsDelimited(outputs) ? addFormDelimiters : (form) => form;
}

function formatCandidateLines(
  { form, parses }: TableauOutput,
  constraints: readonly string[],
  writeForm: (form: string) => string,
): string[] {
  if (splitAtArrow(form)) throw new InputError(`Praat would read the arrow in "${form}" as hidden structure.`);
  return parses.map(({ parse, violations }) => {
    if (DELIMITER_PATTERN.test(form + parse))
      throw new InputError(`Praat's files reserve ⟦ and ⟧ to delimit overt forms, and "${form}" or its parse has one.`);
    const invalidIndex = violations.findIndex(
      (count) => !Number.isInteger(count) || Math.abs(count) > MAX_VIOLATION_COUNT,
    );
    if (invalidIndex >= 0) {
      throw new InputError(
        `Praat holds only whole numbers of violations, up to 32,767, and "${parse}" has ${violations[invalidIndex]} of ${constraints[invalidIndex]}. Use OTSoft or CSV.`,
      );
    }
    return `${quotePraatString(writeForm(form) + (parse === form ? '' : ARROW + parse))} ${violations.join(' ')}`;
  });
}

/** Writes an OTGrammar with every ranking value 100. `writePraatDistribution` writes the frequencies. */
export function writePraatGrammar({ constraints, tableaux }: Tableaux): string {
  const writeForm = createFormWriter({ constraints, tableaux });
  return formatPraatFile('OTGrammar 2', [
    '<OptimalityTheory>',
    '0 ! leak',
    `${constraints.length} constraints`,
    ...constraints.map((name, index) => `constraint [${index + 1}]: ${quotePraatString(name)} 100 100 1`),
    '',
    '0 fixed rankings',
    '',
    `${tableaux.length} tableaus`,
    ...tableaux.flatMap(({ input, outputs }, index) => {
      const candidates = outputs.flatMap((output) => formatCandidateLines(output, constraints, writeForm));
      return [
        `input [${index + 1}]: ${quotePraatString(input)} ${candidates.length}`,
        ...candidates.map((candidate, candidateIndex) => `   candidate [${candidateIndex + 1}]: ${candidate}`),
      ];
    }),
  ]);
}

/**
 * Writes the training data as a PairDistribution or, with hidden structure, as Distributions of overt forms for "Learn
 * from partial outputs".
 */
export function writePraatDistribution({ constraints, tableaux }: Tableaux): string {
  const pairs = tableaux.flatMap(({ input, outputs }) => outputs.map((output) => ({ input, ...output })));
  const observedPairs = pairs.filter(({ frequency }) => frequency > 0);
  if (observedPairs.length === 0) throw new InputError('No form has a frequency, so there are no data to write.');
  if (hasPartialOutputs(pairs)) {
    const writeForm = createFormWriter({ constraints, tableaux });
    return formatPraatFile('Distributions', [
      'numberOfColumns = 1',
      'columnLabels []: "frequency"',
      `numberOfRows = ${observedPairs.length}`,
      ...observedPairs.map(
        ({ form, frequency }, index) => `row [${index + 1}]: ${quotePraatString(writeForm(form))} ${frequency}`,
      ),
    ]);
  }
  const rows = observedPairs.map(
    ({ input, form, frequency }) => `${quotePraatString(input)} ${quotePraatString(form)} ${frequency}`,
  );
  return formatPraatFile('PairDistribution', [`${rows.length} pairs`, ...rows]);
}

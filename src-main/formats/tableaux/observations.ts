/** Applies the frequencies from a data file to tableaux. */
import type { TableauOutput, Tableau, Tableaux } from '../../grammar/tableaux.ts';
import { formatSuggestion } from '../../text/format-text.ts';
import type { NoteCollector } from '../note-collector.ts';
import { splitAtArrow } from '../praat/arrow.ts';
import { quoteCell, throwLineError } from '../table/table.ts';

export interface FrequencyObservation {
  readonly line: number;
  /** If absent, `output` is either `input \-> output` or a form that occurs in exactly one tableau. */
  readonly input?: string;
  readonly output: string;
  readonly frequency: number;
}

export function checkFrequency({
  line,
  column,
  frequency,
}: {
  line: number;
  column?: number;
  frequency: number;
}): void {
  if (frequency < 0) throwLineError({ line }, `The frequency ${frequency} is below 0.`, { column });
}

export function applyObservations(
  grammar: Tableaux,
  observations: readonly FrequencyObservation[],
  notes: NoteCollector,
): Tableaux {
  const indexOutputsByForm = ({ outputs }: Tableau): Map<string, TableauOutput> =>
    new Map(outputs.map((output) => [output.form, output]));
  const outputsByInput = new Map(grammar.tableaux.map((tableau) => [tableau.input, indexOutputsByForm(tableau)]));
  const outputsByForm = Map.groupBy(
    grammar.tableaux.flatMap(({ outputs }) => outputs),
    ({ form }) => form,
  );

  const resolveOutput = ({ line, input, output }: Omit<FrequencyObservation, 'frequency'>): TableauOutput => {
    const [beforeArrow, afterArrow] = splitAtArrow(output) ?? [output];
    if (
      input === undefined &&
      afterArrow !== undefined &&
      (outputsByInput.has(beforeArrow) || !outputsByForm.has(beforeArrow))
    ) {
      return resolveOutput({ line, input: beforeArrow, output: afterArrow });
    }
    if (input === undefined) {
      const matches =
        outputsByForm.get(beforeArrow) ??
        throwLineError({ line }, `No tableau has the candidate ${quoteCell(output)}.`);
      if (matches.length > 1)
        throwLineError({ line }, `Several tableaux have ${quoteCell(output)}. Write "input \\-> output".`);
      return matches[0];
    }
    const tableauOutputs =
      outputsByInput.get(input) ??
      throwLineError(
        { line },
        `No tableau has the input ${quoteCell(input)}.${formatSuggestion(input, [...outputsByInput.keys()])}`,
      );
    if (!tableauOutputs.has(output) && tableauOutputs.has(beforeArrow))
      notes.addNote('The data name parses. Each was counted for its overt form.');
    return (
      tableauOutputs.get(output) ??
      tableauOutputs.get(beforeArrow) ??
      throwLineError(
        { line },
        `${quoteCell(input)} has no candidate ${quoteCell(output)}.${formatSuggestion(output, [...tableauOutputs.keys()])}`,
      )
    );
  };

  const frequencies = new Map<TableauOutput, number>();
  for (const observation of observations) {
    checkFrequency(observation);
    if (observation.frequency === 0) continue;
    const output = resolveOutput(observation);
    frequencies.set(output, (frequencies.get(output) ?? 0) + observation.frequency);
  }
  const tableaux = grammar.tableaux.map(({ input, outputs }) => ({
    input,
    outputs: outputs.map((output) => {
      if (output.frequency > 0) notes.addNote("The data file's frequencies replace those beside the candidates.");
      return { ...output, frequency: frequencies.get(output) ?? 0 };
    }),
  }));
  return { ...grammar, tableaux };
}

/** Groups rows with hidden structure into tableaux: rows with the same overt form are its parses, and share a frequency. */
import type { NoteCollector } from '../note-collector.ts';
import { getCell, getColumnNumber, quoteCell, throwCellError, throwLineError, type SourceRow } from '../table/table.ts';
import {
  addFrequencies,
  getOrCreateOutput,
  MISSING_INPUT_MESSAGE,
  TRIALS_NOTE,
  type DraftOutput,
  type DraftTableau,
} from './draft.ts';
import type { RowReader } from './row-reader.ts';

/** A frequency that a row gives for its overt form. `parseIndex` is -1 if the row has no parse. */
interface FrequencyCell {
  readonly line: number;
  readonly column: number;
  readonly parseIndex: number;
  readonly frequency: number;
}

/** Maps each parse of `output` to the index of the first with the same name and violations. */
function findFirstTrials({ parses }: DraftOutput): number[] {
  if (new Set(parses.map(({ parse }) => parse)).size === parses.length) return parses.map((_, index) => index);
  const indexByKey = new Map<string, number>();
  return parses.map(({ parse, violations }, index) => indexByKey.getOrInsert(`${violations.join()} ${parse}`, index));
}

/** Sums the trials of each parse. Every parse that gives a frequency must then give the same one. */
function resolveFrequency(output: DraftOutput, cells: readonly FrequencyCell[], trialIndices: readonly number[]): void {
  const cellsByParse = Map.groupBy(cells, ({ parseIndex }) => trialIndices[parseIndex] ?? -1);
  for (const trials of cellsByParse.values()) {
    const frequency = trials.reduce((total, trial) => addFrequencies(total, trial.frequency), 0);
    output.frequency ??= frequency;
    if (frequency === output.frequency) continue;
    throwLineError(
      trials[0],
      `${quoteCell(output.form)} has the frequency ${frequency} here, but ${output.frequency} on line ${cells[0].line}. Give the form's whole frequency on each of its parses.`,
      { column: trials[0].column },
    );
  }
}

/** Whether each distinct parse occurs at least twice, given the result of `findFirstTrials`. */
const isEveryParseRepeated = (firstIndices: readonly number[]): boolean =>
  Map.groupBy(firstIndices, (index) => index)
    .values()
    .every((group) => group.length > 1);

function mergeTrials(
  { input, line, outputs }: DraftTableau,
  frequencyCells: ReadonlyMap<DraftOutput, readonly FrequencyCell[]>,
  hasNamedParses: boolean,
  notes: NoteCollector,
): void {
  if (outputs.size === 0) throwLineError({ line }, `The input ${quoteCell(input)} has no candidates.`);
  const firstTrialsByOutput = new Map(outputs.values().map((output) => [output, findFirstTrials(output)]));
  // Unnamed parses of one form may have equal violations, so they are trials only if the whole tableau is repeated.
  const hasTrials = hasNamedParses || firstTrialsByOutput.values().every(isEveryParseRepeated);
  for (const [output, firstTrials] of firstTrialsByOutput) {
    if (output.parses.length === 0) throwLineError(output, `${quoteCell(output.form)} has no parse with violations.`);
    const trialIndices = hasTrials ? firstTrials : firstTrials.map((_, index) => index);
    resolveFrequency(output, frequencyCells.get(output) ?? [], trialIndices);
    const parses = output.parses.filter((_, index) => trialIndices[index] === index);
    if (parses.length < output.parses.length) notes.addNote(TRIALS_NOTE, output);
    if (new Set(parses.map(({ parse }) => parse)).size < parses.length)
      notes.addNote('A form has two parses of the same name. Both were kept.', output);
    output.parses = parses;
  }
}

/** A row with a blank input belongs to the previous tableau, and one with a blank form to the previous form. */
export function parseHiddenStructureRows(
  rows: Iterable<SourceRow>,
  reader: RowReader,
  notes: NoteCollector,
): DraftTableau[] {
  const { inputColumn, candidateColumn, hiddenColumn, frequencyColumn } = reader;
  const tableaux = new Map<string, DraftTableau>();
  const frequencyCells = new Map<DraftOutput, FrequencyCell[]>();
  let tableau: DraftTableau | undefined;
  let output: DraftOutput | undefined;
  for (const row of rows) {
    const { line } = row;
    const [input, form] = [getCell(row, inputColumn), getCell(row, candidateColumn)];
    const parse = hiddenColumn < 0 ? form : getCell(row, hiddenColumn);
    if (input && input !== tableau?.input) {
      tableau = tableaux.getOrInsertComputed(input, () => ({ input, line, outputs: new Map() }));
      output = undefined;
    }
    if (!tableau) throwCellError(row, inputColumn, MISSING_INPUT_MESSAGE);
    reader.recordTableauFrequency(row, tableau);
    if (form) output = getOrCreateOutput(tableau, form, line);
    const frequency = reader.readFrequency(row);
    const isCandidate = parse !== '' || reader.hasViolations(row);
    if (frequency === undefined && !isCandidate) continue;
    if (!output || !(form || parse)) {
      const columnNumber = getColumnNumber(row, candidateColumn);
      throwCellError(row, candidateColumn, `There is no overt form in column ${columnNumber}.`, 'roles');
    }
    if (frequency !== undefined) {
      frequencyCells.getOrInsert(output, []).push({
        line,
        column: getColumnNumber(row, frequencyColumn),
        parseIndex: isCandidate ? output.parses.length : -1,
        frequency,
      });
    }
    if (isCandidate) output.parses.push({ parse: parse || form, violations: reader.readViolations(row) });
  }
  for (const draftTableau of tableaux.values()) mergeTrials(draftTableau, frequencyCells, hiddenColumn >= 0, notes);
  return [...tableaux.values()];
}

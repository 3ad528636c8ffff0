import type { TableauOutput, Tableau } from '../../grammar/tableaux.ts';
import { findAvailableName } from '../../text/format-text.ts';
import { quoteCell, throwLineError } from '../table/table.ts';

/** A mutable overt form, used while a file is parsed. */
export interface DraftOutput {
  readonly form: string;
  readonly line: number;
  frequency?: number;
  parses: TableauOutput['parses'][number][];
}

export interface DraftTableau {
  readonly input: string;
  readonly line: number;
  /** The frequency of the whole tableau, if a column gives it. */
  frequency?: number;
  readonly outputs: Map<string, DraftOutput>;
}

export const MAX_IMPORTED_CONSTRAINT_COUNT = 2000;

export const MISSING_INPUT_MESSAGE = 'The first candidate has no input.';
export const TRIALS_NOTE = 'Rows with the same input, candidate and violations are trials. Their counts were added up.';

/** Removes the rounding error of arithmetic on decimal fractions, as in 0.1 + 0.2. */
const roundFrequency = (frequency: number): number => Number(frequency.toPrecision(15));

export const addFrequencies = (first = 0, second = 0): number =>
  first === 0 ? second : roundFrequency(first + second);

/** Scales the frequencies of the outputs of `tableau` so that they sum to its frequency. */
export function applyTableauFrequency({ input, line, frequency, outputs }: DraftTableau): void {
  const total = outputs.values().reduce((sum, output) => sum + (output.frequency ?? 0), 0);
  if (total === 0) return;
  if (frequency === undefined) throwLineError({ line }, `The tableau of ${quoteCell(input)} has no frequency.`);
  for (const output of outputs.values())
    output.frequency = roundFrequency((frequency * (output.frequency ?? 0)) / total);
}

/** For each set of used names, how often each name has been requested. */
const occurrenceCountCache = new WeakMap<object, Map<string, number>>();

/** Returns the first available name for `name`, which the caller must add to `usedNames`. */
export function generateUniqueName(name: string, usedNames: ReadonlyMap<string, unknown>): string {
  if (!usedNames.has(name)) return name;
  const occurrenceCounts = occurrenceCountCache.getOrInsert(usedNames, new Map());
  const occurrenceCount = (occurrenceCounts.get(name) ?? 1) + 1;
  occurrenceCounts.set(name, occurrenceCount);
  // All lower suffixes are in use. Searching them again would be quadratic in a file that repeats one name throughout.
  const nextName = `${name} (${occurrenceCount})`;
  return usedNames.has(nextName) ? findAvailableName(name, (candidateName) => !usedNames.has(candidateName)) : nextName;
}

export function getOrCreateOutput(tableau: DraftTableau, form: string, line: number): DraftOutput {
  let output = tableau.outputs.get(form);
  if (!output) tableau.outputs.set(form, (output = { form, line, parses: [] }));
  return output;
}

/** Converts a draft to a `Tableau`. Copies `parses`, because an array built with `push` has unused capacity. */
export const finalizeTableau = ({ input, outputs }: DraftTableau): Tableau => ({
  input,
  outputs: Array.from(outputs.values(), ({ form, frequency = 0, parses }) => ({
    form,
    frequency,
    parses: parses.slice(),
  })),
});

/** Praat's OTGrammar, and the Hidden Structure Suite's grammar file, which is a dialect of it. */
import type { Tableau } from '../../grammar/tableaux.ts';
import { formatCount, formatInteger } from '../../text/format-text.ts';
import type { ParsedFile } from '../format.ts';
import { NoteCollector } from '../note-collector.ts';
import { quoteCell, throwLineError, MAX_TABLE_ROW_COUNT } from '../table/table.ts';
import {
  finalizeTableau,
  MAX_IMPORTED_CONSTRAINT_COUNT,
  getOrCreateOutput,
  type DraftTableau,
} from '../tableaux/draft.ts';
import { splitAtArrow } from './arrow.ts';
import { removeFormDelimiters } from './delimiters.ts';
import { PraatTokenizer } from './tokenizer.ts';

/** Returns the last of `numbers`, which must be an integer from 1 to `maxCount`. */
function readTrailingCount(
  numbers: readonly number[],
  tokens: PraatTokenizer,
  itemName: string,
  maxCount: number,
): number {
  const count = numbers.at(-1) ?? 0;
  if (!Number.isInteger(count) || count < 1) tokens.throwUnexpectedToken(`the number of ${itemName} before this`);
  return count <= maxCount
    ? count
    : throwLineError(tokens, `Ictus reads at most ${formatInteger(maxCount)} ${itemName}.`);
}

function readTableau(tokens: PraatTokenizer, constraintCount: number): Tableau {
  const tableau: DraftTableau = { line: tokens.line, input: tokens.readString('an input'), outputs: new Map() };
  const declaredCounts = tokens.readExactNumbers(tableau.input, 1, 'one number, the count of its candidates');
  const candidateCount = readTrailingCount(declaredCounts, tokens, 'candidates', MAX_TABLE_ROW_COUNT);
  const [candidateDescription, violationsDescription] = [
    `a candidate for ${quoteCell(tableau.input)}`,
    formatCount(constraintCount, 'number'),
  ];
  for (let index = 0; index < candidateCount; index++) {
    const { line } = tokens;
    const name = tokens.readString(candidateDescription) || throwLineError({ line }, 'A candidate has no name.');
    const [form, parse] = (splitAtArrow(name) ?? [name, name]).map(removeFormDelimiters);
    getOrCreateOutput(tableau, form, line).parses.push({
      parse,
      violations: tokens.readExactNumbers(name, constraintCount, violationsDescription),
    });
  }
  return finalizeTableau(tableau);
}

/**
 * A constraint has a ranking, a disharmony and, in later versions, a plasticity. After the last one come the number of
 * fixed rankings, two numbers for each, and the number of tableaux.
 */
export function readPraatGrammar(text: string): ParsedFile {
  const notes = new NoteCollector();
  const tokens = new PraatTokenizer(text);
  const constraints: string[] = [];
  const constraintNumbers: number[][] = [];
  for (
    let remainingCount = readTrailingCount(tokens.readNumbers(), tokens, 'constraints', MAX_IMPORTED_CONSTRAINT_COUNT);
    remainingCount > 0;
    remainingCount--
  ) {
    const { line } = tokens;
    const name = tokens.readString("a constraint's name") || throwLineError({ line }, 'A constraint has no name.');
    if (constraints.includes(name))
      throwLineError({ line }, `Two constraints are named ${quoteCell(name)}. Rename one.`);
    constraints.push(name);
    constraintNumbers.push(tokens.readNumbers());
  }
  const lastNumbers = constraintNumbers[constraintNumbers.length - 1];
  if (new Set(constraintNumbers.map(([ranking]) => ranking)).size > 1)
    notes.addNote('The ranking values were left out.');
  if (lastNumbers.length > 5) notes.addNote('The fixed rankings were left out.');

  const tableaux = new Map<string, Tableau>();
  const tableauCount = readTrailingCount(lastNumbers, tokens, 'tableaux', MAX_TABLE_ROW_COUNT);
  while (tableaux.size < tableauCount) {
    const { line } = tokens;
    const tableau = readTableau(tokens, constraints.length);
    if (!tableau.input) throwLineError({ line }, 'An input has no name.');
    if (tableaux.has(tableau.input))
      throwLineError({ line }, `The input ${quoteCell(tableau.input)} has a second tableau.`);
    tableaux.set(tableau.input, tableau);
  }
  if (!tokens.isAtEnd) tokens.throwUnexpectedToken(`the end after ${formatCount(tableauCount, 'tableau', 'tableaux')}`);
  const languageData = { tableaux: { constraints, tableaux: [...tableaux.values()] } };
  return { label: 'Praat OTGrammar', languageData, notes: notes.listNotes() };
}

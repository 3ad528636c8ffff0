/** Groups rows without hidden structure into tableaux. A row with a blank input belongs to the previous tableau. */
import type { NoteCollector } from '../note-collector.ts';
import { getCell, getColumnNumber, throwCellError, type SourceRow } from '../table/table.ts';
import {
  addFrequencies,
  generateUniqueName,
  getOrCreateOutput,
  MISSING_INPUT_MESSAGE,
  TRIALS_NOTE,
  type DraftOutput,
  type DraftTableau,
} from './draft.ts';
import type { RowReader } from './row-reader.ts';

interface CandidateRow {
  readonly line: number;
  readonly form: string;
  readonly frequency: number | undefined;
  readonly violations: number[];
}

/** The rows that the file presents as one tableau. */
interface RowGroup {
  readonly tableau: DraftTableau;
  readonly candidates: CandidateRow[];
}

const getCandidateKey = (form: string, violations: readonly number[]): string => `${violations.join()} ${form}`;

/** If every row gives its input, rows are grouped by it. Otherwise an input that recurs starts another group. */
function groupRows(rows: Iterable<SourceRow>, reader: RowReader): RowGroup[] {
  const groups: RowGroup[] = [];
  const lastGroupByInput = new Map<string, RowGroup>();
  let hasInputOnEveryRow = true;
  let group: RowGroup | undefined;
  let previousInput = '';
  for (const row of rows) {
    const [input, form] = [getCell(row, reader.inputColumn), getCell(row, reader.candidateColumn)];
    if (!form) {
      const columnNumber = getColumnNumber(row, reader.candidateColumn);
      throwCellError(row, reader.candidateColumn, `There is no candidate in column ${columnNumber}.`, 'roles');
    }
    if (input && input !== previousInput) {
      const lastGroup = lastGroupByInput.get(input);
      const isContinuation =
        hasInputOnEveryRow || (lastGroup === group && !group?.candidates.some((candidate) => candidate.form === form));
      if (lastGroup && isContinuation) group = lastGroup;
      else {
        group = { tableau: { input, line: row.line, outputs: new Map() }, candidates: [] };
        groups.push(group);
        lastGroupByInput.set(input, group);
      }
    }
    previousInput = input;
    hasInputOnEveryRow &&= input !== '';
    if (!group) throwCellError(row, reader.inputColumn, MISSING_INPUT_MESSAGE);
    reader.recordTableauFrequency(row, group.tableau);
    group.candidates.push({
      line: row.line,
      form,
      frequency: reader.readFrequency(row),
      violations: reader.readViolations(row),
    });
  }
  return groups;
}

const collectKeys = (candidates: readonly CandidateRow[]): string[] =>
  candidates.map(({ form, violations }) => getCandidateKey(form, violations));

/** Whether two groups with one input are trials: they share a form, and each shared form has the same violations. */
function isRepeatedTableau(earlier: RowGroup, later: RowGroup, keyCache: Map<RowGroup, Set<string>>): boolean {
  const keys = keyCache.getOrInsertComputed(
    earlier,
    ({ candidates }) => new Set([...collectKeys(candidates), ...candidates.map(({ form }) => ` ${form}`)]),
  );
  const sharedCandidates = later.candidates.filter(({ form }) => keys.has(` ${form}`));
  return (
    earlier.tableau.frequency === later.tableau.frequency &&
    sharedCandidates.length > 0 &&
    collectKeys(sharedCandidates).every((key) => keys.has(key))
  );
}

/** Bounds the search for an earlier trial in a file whose tableaux all have the same input. */
const MAX_COMPARED_GROUP_COUNT = 100;

function mergeRepeatedTableaux(groups: readonly RowGroup[], notes: NoteCollector): RowGroup[] {
  const groupByName = new Map<string, RowGroup>();
  const groupsByInput = new Map<string, RowGroup[]>();
  const keyCache = new Map<RowGroup, Set<string>>();
  for (const group of groups) {
    const earlierGroups = groupsByInput.getOrInsert(group.tableau.input, []);
    const repeatedGroup = earlierGroups
      .slice(-MAX_COMPARED_GROUP_COUNT)
      .find((earlier) => isRepeatedTableau(earlier, group, keyCache));
    if (repeatedGroup) {
      for (const candidate of group.candidates) {
        repeatedGroup.candidates.push(candidate);
        keyCache
          .get(repeatedGroup)
          ?.add(` ${candidate.form}`)
          .add(getCandidateKey(candidate.form, candidate.violations));
      }
      continue;
    }
    const input = generateUniqueName(group.tableau.input, groupByName);
    if (input !== group.tableau.input)
      notes.addNote('An input has a second tableau, which was given a number.', group.tableau);
    const namedGroup = { ...group, tableau: { ...group.tableau, input } };
    groupByName.set(input, namedGroup);
    earlierGroups.push(namedGroup);
  }
  return [...groupByName.values()];
}

/** Rows with the same form and violations are trials of one candidate. With other violations, they are rivals. */
function buildTableau({ tableau, candidates }: RowGroup, notes: NoteCollector): DraftTableau {
  const hasRepeatedForm = new Set(candidates.map(({ form }) => form)).size < candidates.length;
  const outputByKey = new Map<string, DraftOutput>();
  for (const candidate of candidates) {
    const { line, form, frequency, violations } = candidate;
    const key = hasRepeatedForm ? getCandidateKey(form, violations) : form;
    const repeatedOutput = outputByKey.get(key);
    if (repeatedOutput) {
      repeatedOutput.frequency = addFrequencies(repeatedOutput.frequency, frequency);
      notes.addNote(TRIALS_NOTE, candidate);
      continue;
    }
    const parse = generateUniqueName(form, tableau.outputs);
    if (parse !== form)
      notes.addNote(
        'A candidate is listed again with other violations. It was given a number, and is a rival.',
        candidate,
      );
    const output = getOrCreateOutput(tableau, parse, line);
    output.frequency = frequency;
    output.parses.push({ parse, violations });
    outputByKey.set(key, output);
  }
  return tableau;
}

export const parseCandidateRows = (
  rows: Iterable<SourceRow>,
  reader: RowReader,
  notes: NoteCollector,
): DraftTableau[] => mergeRepeatedTableaux(groupRows(rows, reader), notes).map((group) => buildTableau(group, notes));

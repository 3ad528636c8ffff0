/** Reads a list of overt forms in SoftStress's format: one per line, such as `[L2 L H1]`, with an optional count. */
import { InputError } from '../../text/input-error.ts';
import type { FileFormat } from '../format.ts';
import { NoteCollector } from '../note-collector.ts';
import { quoteCell, throwLineError } from '../table/table.ts';
import { parseListEntries, parseListRows, removeComments, splitListTable } from './list-entries.ts';
import { canonicalizeForm, collectFormExamples, sumFormFrequencies } from './stress-forms.ts';

/** Returns 1 if `cell` is a stressed form, and otherwise 0, as for a shape such as `[L H]` or a word such as "tu1". */
const scoreFormCell = (cell: string): number =>
  Number(/[12]/.test(cell) && /[LHlh]/.test(cell) && canonicalizeForm(cell.split(/[,;~]/, 1)[0].trim()) !== undefined);

export const formsFormat: FileFormat = {
  canRead(source) {
    const { head, delimiter } = splitListTable(source, removeComments(source, new NoteCollector()));
    const rows = parseListRows(head, delimiter);
    const formRowCount = rows.filter(({ cells }) => cells.some(scoreFormCell)).length;
    return (
      formRowCount > 0 &&
      2 * formRowCount + 3 >= rows.length &&
      formRowCount >= rows.filter(({ cells }) => /\d/.test(cells[0])).length / 4
    );
  },

  read(source, settings) {
    const notes = new NoteCollector();
    const table = splitListTable(source, removeComments(source, notes));
    const rows = parseListRows(table.rows, table.delimiter);
    // A stressless form scores above 0, so that it is not treated as a title when it is in the first row.
    const scoreAnyFormCell = (cell: string): number =>
      scoreFormCell(cell) || (/^\[[LHSTU012 ]+\]$/.test(cell) ? 0.1 : 0);
    const entries = parseListEntries(rows, table.delimiter, { scoreCell: scoreAnyFormCell }, settings, notes).map(
      ({ line, text, spelling, frequency }) => {
        const form =
          canonicalizeForm(text) ??
          throwLineError(
            { line },
            `${quoteCell(text)} is not a form such as [L2 L H1], of weights L, H, S, T or U and stresses 1 or 2.`,
          );
        if (!/^[^1]*1[^1]*$/.test(form)) notes.addNote('A form has no primary stress, or several.', { line });
        return { line, form, frequency, example: spelling === '' || canonicalizeForm(spelling) ? '' : spelling };
      },
    );
    const forms = sumFormFrequencies(entries);
    if (!forms.some(({ form }) => form.includes('1')))
      throw new InputError('No form has both a primary stress, marked 1, and a count above 0.', {
        line: entries.at(0)?.line,
      });
    const examples = collectFormExamples(
      entries.filter(({ example }) => example !== ''),
      ({ example }) => example,
    );
    const languageData = Object.keys(examples).length > 0 ? { forms, examples } : { forms };
    return { label: 'Forms', languageData, notes: notes.listNotes() };
  },
};

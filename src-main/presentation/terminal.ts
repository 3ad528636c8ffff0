import { toBlockCell, type Block, type TableBlock } from './blocks.ts';

/** Combining marks, as in IPA, have zero width. */
const measureWidth = (text: string): number => text.replace(/\p{M}/gu, '').length;

function writeTerminalTable({ caption, columns, head, body }: TableBlock): string {
  const [headRows, bodyRows] = [head, body].map((rows) => rows.map((row) => row.map((cell) => toBlockCell(cell).text)));
  const allRows = [...headRows, ...bodyRows];
  const widths = columns.map((_, columnIndex) =>
    allRows.reduce((maxWidth, row) => Math.max(maxWidth, measureWidth(row[columnIndex])), 0),
  );
  const formatRow = (cells: readonly string[]): string =>
    columns
      .map(({ align }, columnIndex) => {
        const padding = ' '.repeat(widths[columnIndex] - measureWidth(cells[columnIndex]));
        return align === 'right' ? padding + cells[columnIndex] : cells[columnIndex] + padding;
      })
      .join('  ')
      .trimEnd();
  const lines = [...headRows, widths.map((width) => '─'.repeat(width)), ...bodyRows].map(formatRow);
  return (caption === '' ? lines : [caption, ...lines]).join('\n');
}

/** Writes `blocks` as plain text, with a blank line between them. */
export const writeTerminalText = (blocks: readonly Block[]): string =>
  blocks.map((block) => (typeof block === 'string' ? block : writeTerminalTable(block))).join('\n\n');

import {
  toBlockCell,
  isRowTooWide,
  type BlockCell,
  type BlockDocument,
  type BlockRow,
  type TableBlock,
} from '../blocks.ts';
import { buildLatexFile } from './preamble.ts';
import { escapeLatex } from './text.ts';

const COLUMN_SEPARATORS = { none: '', solid: '|', dashed: ':', double: '||' };
/** Opens a group whose content is scaled down if it is wider than the line. */
export const FIT_LINE_WIDTH_OPENING = String.raw`\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%`;

const ROW_SPACING_COMMAND = String.raw`\renewcommand{\arraystretch}{1.2}`;

/** A table with more rows uses `longtable`, which can break across pages. */
const MAX_SINGLE_PAGE_ROW_COUNT = 36;

function renderLatexCell({ text, kind, isShaded }: BlockCell, isRotated: boolean): string {
  const isConstraint = kind === 'constraint';
  const styledText = isConstraint ? `\\textsc{${escapeLatex(text)}}` : escapeLatex(text);
  const cellContent = isRotated && isConstraint ? `\\rotatebox{90}{${styledText}\\ }` : styledText;
  return isShaded ? `\\cellcolor[gray]{0.85}${cellContent}` : cellContent;
}

function renderLatexRow(row: BlockRow): string {
  const isRotated = isRowTooWide(row);
  return `  ${row.map((cell) => renderLatexCell(toBlockCell(cell), isRotated)).join(' & ')} \\\\ \\hline`;
}

function renderLatexTable({ caption, columns, head, body }: TableBlock): string {
  const columnSpec = `{${columns.map(({ align, rule }) => COLUMN_SEPARATORS[rule] + align[0]).join('')}|}`;
  const heading = `  \\hline\n${head.map(renderLatexRow).join('\n')}\\hline`;
  const title = `\\noindent ${escapeLatex(caption)}\\par\\nobreak\\smallskip`;
  const rows = body.map(renderLatexRow);
  const lines =
    body.length > MAX_SINGLE_PAGE_ROW_COUNT
      ? [
          `{${ROW_SPACING_COMMAND}\\begin{longtable}[l]${columnSpec}`,
          `${heading} \\endhead`,
          ...rows,
          '\\end{longtable}}',
        ]
      : [
          FIT_LINE_WIDTH_OPENING,
          `${ROW_SPACING_COMMAND}\\begin{tabular}${columnSpec}`,
          heading,
          ...rows,
          '\\end{tabular}}',
        ];
  return [title, ...lines].join('\n');
}

export function writeLatex({ blocks }: BlockDocument, isFragment: boolean): string {
  const renderedBlocks = blocks.map((block) =>
    typeof block === 'string' ? `\\noindent ${escapeLatex(block)}` : renderLatexTable(block),
  );
  return buildLatexFile(renderedBlocks.join('\n\n\\bigskip\n'), 'margin=2cm', isFragment);
}

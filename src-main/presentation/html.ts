/** Renders HTML with inline styles only, because Word discards other styles on paste. */
import { html } from 'hono/html';
import {
  toBlockCell,
  isRowTooWide,
  type Block,
  type BlockCell,
  type ColumnLayout,
  type BlockDocument,
  type BlockRow,
  type TableBlock,
} from './blocks.ts';

export type Markup = Awaited<ReturnType<typeof html>>;

/**
 * A template tag that escapes every value that is not `Markup`. No value is a promise, so the result is synchronous.
 */
export const renderMarkup = html as (strings: TemplateStringsArray, ...values: unknown[]) => Markup;

const FONT_STYLE = "font-family:'Charis SIL','Times New Roman',serif";
const THIN_BORDER = '0.5pt solid';
const BORDER_STYLES = { none: 'none', solid: THIN_BORDER, dashed: '0.5pt dashed', double: '2.25pt double' };

/** Matches the positions at which a name such as AllFeetRight can wrap. */
const NAME_BREAK_PATTERN = /(?<=\p{Ll}{3}-?)(?=\p{Lu})/u;

/** Makes Excel treat a pasted cell as text, regardless of its first character. */
const EXCEL_TEXT_STYLE = String.raw`mso-number-format:'\@'`;

function buildCellStyle(
  { text, kind, isShaded }: BlockCell,
  columns: readonly ColumnLayout[],
  columnIndex: number,
  bottomBorder: string,
): string {
  return [
    `border-top:${THIN_BORDER};border-bottom:${bottomBorder}`,
    `border-left:${BORDER_STYLES[columns[columnIndex].rule]};border-right:${BORDER_STYLES[columns.at(columnIndex + 1)?.rule ?? 'solid']}`,
    `padding:1pt 4pt;font-weight:normal;text-align:${columns[columnIndex].align}`,
    kind === 'constraint' ? 'font-variant:small-caps' : 'white-space:nowrap',
    ...(isShaded ? ['background:#d9d9d9;color:#000'] : []),
    ...(/^[=+@-]/.test(text) ? [EXCEL_TEXT_STYLE] : []),
  ].join(';');
}

function renderHtmlTable({ caption, columns, head, body }: TableBlock): Markup {
  const renderRow = (cells: BlockRow, tag: 'th' | 'td', bottomBorder: string): Markup => {
    const shouldWrapNames = isRowTooWide(cells);
    const renderedCells = cells.map(toBlockCell).map((cell, columnIndex) => {
      const lines = shouldWrapNames && cell.kind === 'constraint' ? cell.text.split(NAME_BREAK_PATTERN) : [cell.text];
      const content = lines.map((line, lineIndex) => (lineIndex > 0 ? renderMarkup`<br>${line}` : line));
      return renderMarkup`<${tag} style="${buildCellStyle(cell, columns, columnIndex, bottomBorder)}">${content}</${tag}>`;
    });
    return renderMarkup`<tr>${renderedCells}</tr>\n`;
  };
  return renderMarkup`<p style="${FONT_STYLE};margin:12pt 0 4pt;page-break-after:avoid">${caption}</p>
<table cellspacing="0" style="border-collapse:collapse;${FONT_STYLE};font-size:10pt">
<thead>${head.map((cells, rowIndex) => renderRow(cells, 'th', rowIndex === head.length - 1 ? BORDER_STYLES.double : THIN_BORDER))}</thead>
<tbody>${body.map((cells) => renderRow(cells, 'td', THIN_BORDER))}</tbody>
</table>\n`;
}

export const renderHtmlBlock = (block: Block): Markup =>
  typeof block === 'string' ? renderMarkup`<p style="${FONT_STYLE}">${block}</p>\n` : renderHtmlTable(block);

/** Renders a complete page whose Content-Security-Policy blocks external resources and scripts. */
export const renderHtmlPage = (title: string, body: Markup | readonly Markup[], head?: Markup): string =>
  renderMarkup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>${head}
</head>
<body>
${body}</body>
</html>\n`.toString();

export const writeHtml = ({ title, blocks }: BlockDocument): string =>
  renderHtmlPage(title, blocks.map(renderHtmlBlock));

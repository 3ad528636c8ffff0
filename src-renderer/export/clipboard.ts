import { escapeFormula } from '../../src-main/formats/table/formula-escape.ts';
import { showToast } from '../components/toasts.svelte.ts';

/** The fallback for programs that do not accept HTML: one line per paragraph or row, with tabs between cells. */
const convertHtmlToText = (html: string): string =>
  Array.from(new DOMParser().parseFromString(html, 'text/html').querySelectorAll('p, tr'), (element) =>
    Array.from(element instanceof HTMLTableRowElement ? element.cells : [element], (cell) =>
      escapeFormula(cell.textContent),
    ).join('\t'),
  ).join('\n');

/** Clipboard writes are allowed only immediately after a click, so the `ClipboardItem` receives `text` as a promise. */
export async function copyText(text: Promise<string>, isHtml: boolean): Promise<void> {
  const item = new ClipboardItem(
    isHtml ? { 'text/html': text, 'text/plain': text.then(convertHtmlToText) } : { 'text/plain': text },
  );
  // If `text` rejects, its error replaces the clipboard's error.
  await navigator.clipboard.write([item]).finally(() => text);
  showToast(isHtml ? 'Copied. Paste it into Word.' : 'Copied. Its first lines say what your preamble needs.');
}

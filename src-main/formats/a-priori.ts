/** OTSoft's a-priori rankings: a square table, in which a marked cell ranks its row's constraint over its column's. */
import { addErrorContext, InputError } from '../text/input-error.ts';
import { openSource, type SourceFile } from './source.ts';
import { readSettings } from './read-settings.ts';

/** Decodes `file` as any other input file, so it need not be UTF-8. */
export const readAPrioriText = async (file: SourceFile, encoding?: string): Promise<string> =>
  (await openSource(file, readSettings.parse({ encoding }))).text;

/** Returns the rankings of `file`, each written `A >> B`. A cell is marked unless it is blank or 0. */
export async function readAPrioriRankings(file: SourceFile, encoding?: string): Promise<string[]> {
  const text = await readAPrioriText(file, encoding);
  const [header, ...rows] = text.split('\n').map((line) => line.split('\t').map((cell) => cell.trim()));
  return addErrorContext({ file: file.name }, () => {
    if (header[0] !== '' || !header[1])
      throw new InputError('Expected a blank cell and then constraint names, separated by tabs.', { line: 1 });
    return rows.flatMap(([higher, ...cells], rowIndex) =>
      cells.flatMap((cell, cellIndex) => {
        if (cell === '' || cell === '0') return [];
        const lower = header.at(cellIndex + 1);
        if (higher && lower) return [`${higher} >> ${lower}`];
        throw new InputError(`The cell "${cell}" has no constraint name in its row or its column.`, {
          line: rowIndex + 2,
          column: cellIndex + 2,
        });
      }),
    );
  });
}

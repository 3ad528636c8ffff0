import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readConstraintFile, writeConstraintFile } from '../../src-main/formats/constraint-file.ts';
import { CONSTRAINT_SETS } from '../../src-main/grammar/constraints/constraint-set.ts';

const readConstraintText = (text, encoding = 'utf8') =>
  readConstraintFile({ name: 'mine.csv', bytes: Buffer.from(text, encoding) });
const readDefinitions = async (...readArguments) =>
  (await readConstraintText(...readArguments)).constraints.map(({ name, definition }) => `${name}: ${definition}`);

it.each(CONSTRAINT_SETS)('round-trips the set $name', async (constraintSet) => {
  expect(await readConstraintText(writeConstraintFile(constraintSet))).toEqual({
    ...constraintSet,
    name: 'mine.csv',
  });
});

it('round-trips a name that resembles a formula, and a description with quotes and commas', async () => {
  const constraints = [{ name: '+Clash', definition: "X' X'", description: 'a "clash", or; so' }];
  const text = writeConstraintFile({ description: 'feet', candidates: 'grid', constraints });
  expect(text).toContain("'+Clash");
  expect(await readConstraintText(text)).toMatchObject({ description: 'feet', candidates: 'grid', constraints });
});

it('allows a description in the candidates row', async () => {
  const text = 'constraint,definition,description\ncandidates,grid,as in Gordon\nClash,,\n';
  expect(await readConstraintText(text)).toMatchObject({ candidates: 'grid', constraints: [{ name: 'Clash' }] });
});

it('reads the sample', async () => {
  const sampleBytes = readFileSync(new URL('../../resources/samples/grid-constraints.csv', import.meta.url));
  expect(await readConstraintText(sampleBytes)).toMatchObject({ candidates: 'grid', constraints: { length: 7 } });
});

it.each([
  ['no header', 'WSP\nMine,# X0\n'],
  ['tabs', 'constraint\tdefinition\nWSP\nMine\t# X0\n'],
  ['semicolons and CRLF', 'Name;Definition\r\nwsp;\r\nMine;# X0\r\n'],
  ['a title, blank rows and a blank first column', ',My theory\n\n,constraint,definition\n,WSP,\n,,\n,Mine,# X0\n'],
  ['columns in another order', 'notes,definition,constraint\nx,,WSP\ny,# X0,Mine\n'],
  ['a tab in a description', 'name,definition,description\nWSP\nMine,# X0,a\tb\n'],
  ['the candidates row in reversed column order', 'definition,constraint\ngrid,candidates\n,WSP\n# X0,Mine\n'],
  ['UTF-16', '\uFEFFWSP\nMine\t# X0\n', 'utf16le'],
])('reads a file with %s', async (_, text, encoding) => {
  expect(await readDefinitions(text, encoding)).toEqual(['WSP: H0', 'Mine: # X0']);
});

it('detects the delimiter when most rows contain only a name', async () => {
  expect((await readDefinitions('WSP\nParse\nClash\nMine;L2\n')).at(-1)).toBe('Mine: L2');
});

it.each([
  ['WSP\nMine,X Q\n', /^mine.csv: Line 2: Mine: Expected a syllable.* at character 3:\n {2}X Q\n {4}\^$/],
  ['WSP\nClsh\n', 'Line 2: The library has no constraint "Clsh". Did you mean "Clash"?'],
  ['WSP\nWSP,L2\n', 'Line 2: Two constraints are named "WSP".'],
  ['A,H0\n,L2\n', 'Line 2: A constraint needs a name.'],
  ['Parse\ncandidates,grid\n', 'Line 1: Parse: The definition refers to feet, but grid candidates have none.'],
  ['candidates,trees\nWSP\n', 'Line 1: The candidates are feet or grid, not "trees".'],
  ['candidates,grid\ncandidates,feet\n', 'Line 2: The candidates are already named on line 1.'],
  ['constraint,meaning\nWSP,S0\n', 'Line 1: No column is headed "definition".'],
  ['A,H0,heavy, unstressed\n', 'Line 1: There are more cells than columns.'],
  ['a=b,H0\n', 'has a comma, an equals sign'],
  ['constraint,definition\n', 'The set has no constraints.'],
  [
    Array.from({ length: 201 }, (_, index) => `C${index},H0`).join('\n'),
    'Line 201: A set has at most 200 constraints.',
  ],
])('reports the error in invalid file %#', async (text, message) => {
  await expect(readConstraintText(text)).rejects.toThrow(message);
});

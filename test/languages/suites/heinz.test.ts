import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { areAcceptorsEquivalent, findSeparatingWords } from '../../../src-main/automata/equivalence.ts';
import { acceptsWord } from '../../../src-main/automata/words.ts';
import { createFormGenerator } from '../../../src-main/languages/acceptor-forms.ts';
import { buildCodeLanguageData } from '../../../src-main/languages/codes/code-language.ts';
import { parseCode } from '../../../src-main/languages/codes/parse.ts';
import { heinzSuite, HEINZ_PATTERNS } from '../../../src-main/languages/suites/heinz.ts';
import { learnFromAcceptor } from '../../../src-main/learners/automata/run.ts';
import { listAllShapes, parseShape, formatForm } from '../../../src-main/prosody/word.ts';
import { describePublished, readPublishedAcceptor, readPublishedTable } from '../../support/requirements.ts';

const compilePattern = (number) => heinzSuite.listEntries()[number - 1].buildData();

/** Returns the table rows of docs/stress-codes.md that start with a pattern number and have `columnCount` columns. */
const readDocumentedRows = (columnCount) =>
  readFileSync(new URL('../../../docs/stress-codes.md', import.meta.url), 'utf8')
    .split('\n')
    .filter((line) => /^\| \d+ +\|/.test(line))
    .map((line) => line.split(/\s*\|\s*/).slice(1, -1))
    .filter((cells) => cells.length === columnCount);

describe("Heinz's patterns", () => {
  it('are 109, of three types, for the 422 entries of his database', () => {
    expect(heinzSuite.listEntries().map(({ id }) => Number(id))).toEqual(
      Array.from({ length: 109 }, (_, index) => index + 1),
    );
    expect(HEINZ_PATTERNS.flatMap(({ languages }) => languages)).toHaveLength(422);
    const types = Map.groupBy(HEINZ_PATTERNS, ({ type }) => type);
    expect(Array.from(types, ([type, members]) => [type, members.length])).toEqual([
      ['quantity-insensitive', 39],
      ['quantity-sensitive unbounded', 26],
      ['quantity-sensitive bounded', 44],
    ]);
  });

  it.each([
    ['Pintupi', 'LLLLLLL', '[L1 L L2 L L2 L L]'],
    ['Latin, Classical', 'LHH', '[L H1 H]'],
    ['Kwakw', 'LLHLH', '[L L H1 L H]'],
  ])('give %s its stress', (name, shape, form) => {
    const entry = heinzSuite
      .listEntries()
      .find(({ languages }) => languages.some((language) => language.startsWith(name)));
    const { acceptor, levels: weightLevelCount } = entry.buildData();
    expect(createFormGenerator(acceptor, weightLevelCount)(parseShape(shape)).map(formatForm)).toEqual([form]);
  });

  it('have in the manual the same 23 differences as in the data', () => {
    const differingPatterns = HEINZ_PATTERNS.filter(({ acceptorDiffers }) => acceptorDiffers);
    expect(differingPatterns).toHaveLength(23);
    expect(readDocumentedRows(5).map(([number, name, , , reason]) => [Number(number), name, reason])).toEqual(
      differingPatterns.map(({ number, name, acceptorDiffers }) => [number, name, acceptorDiffers]),
    );
  });

  it('are learned as published, but for the five that the manual lists', () => {
    const formatResults = (results) => results.map((result) => result ?? '×').join(', ');
    const rows = HEINZ_PATTERNS.map(({ number, published }) => {
      const { acceptor } = compilePattern(number);
      const measured = ['forward', 'backward', 'forward-backward'].map(
        (name) => learnFromAcceptor({ name }, acceptor, 1, 9).sampleSyllables,
      );
      return [String(number), formatResults(Object.values(published)), formatResults(measured)];
    });
    expect(rows.filter(([, published, measured]) => published !== measured)).toEqual(readDocumentedRows(3));
  }, 30_000);
});

describePublished("Heinz's patterns against his database", () => {
  it('have his weights, results and languages, and record where secondary stress is omitted', () => {
    const languages = Map.groupBy(readPublishedTable('heinz/languages.tsv'), ({ pattern }) => pattern);
    const removeSpaces = (name) => name.replaceAll(' ', '');
    for (const row of readPublishedTable('heinz/patterns.tsv')) {
      const pattern = HEINZ_PATTERNS[row.number - 1];
      const code = parseCode(pattern.code);
      expect(code.weightLevelCount).toBe(Number(row.weight_levels));
      expect(code.omitsSecondary).toBe(row.secondary === 'Not included');
      expect(Object.values(pattern.published).map((result) => String(result ?? 'x'))).toEqual([
        row.forward,
        row.backward,
        row.forward_backward,
      ]);
      expect(pattern.languages.map(removeSpaces)).toEqual(
        languages.get(row.number).map(({ language }) => removeSpaces(language)),
      );
    }
  });

  it('have his codes, but for Seneca and the six that the manual completes', () => {
    const changedRows = readPublishedTable('heinz/patterns.tsv').filter(({ number, main, secondary, phonotactics }) => {
      if (number === '60') return false;
      const [publishedCode, localCode] = [`${main};${secondary};${phonotactics}`, HEINZ_PATTERNS[number - 1].code].map(
        parseCode,
      );
      const extractRules = (code) => [
        code.main,
        code.secondary.filter(({ clauses }) => clauses.length),
        code.restrictions,
      ];
      return JSON.stringify(extractRules(publishedCode)) !== JSON.stringify(extractRules(localCode));
    });
    expect(changedRows.map(({ number }) => Number(number))).toEqual([31, 65, 78, 105, 107, 108]);
  });

  it('equal his acceptors, but for those that the manual lists', () => {
    const differingPatterns = HEINZ_PATTERNS.filter(
      ({ number }) => !areAcceptorsEquivalent(compilePattern(number).acceptor, readPublishedAcceptor(number)),
    );
    expect(differingPatterns.map(({ number }) => String(number))).toEqual(
      readDocumentedRows(5).map(([number]) => number),
    );
  });

  it("differ on the manual's words, and on none shorter", () => {
    for (const [number, , wordCell, acceptingSource] of readDocumentedRows(5)) {
      const word = wordCell.slice(2, -2).split(' ');
      const [compiledAcceptor, referenceAcceptor] = [compilePattern(number).acceptor, readPublishedAcceptor(number)];
      expect([acceptsWord(compiledAcceptor, word), acceptsWord(referenceAcceptor, word)], number).toEqual([
        acceptingSource === 'code',
        acceptingSource === 'acceptor',
      ]);
      const shortestLengths = findSeparatingWords(compiledAcceptor, referenceAcceptor, 1).map(
        ([separatingWord]) => separatingWord?.length ?? Infinity,
      );
      expect(word.length, number).toBe(Math.min(...shortestLengths));
    }
  });

  it.each([
    [65, { shapes: 3279, localCount: 3251, publishedCount: 2691 }],
    [105, { shapes: 3271, localCount: 3055, publishedCount: 739 }],
  ])('agree with acceptor %i on more shapes than his code does', (number, expectedCounts) => {
    const { main, secondary } = readPublishedTable('heinz/patterns.tsv')[number - 1];
    const generateTargetForms = createFormGenerator(readPublishedAcceptor(number), 3);
    const shapes = listAllShapes(3, 1, 7).filter((shape) => generateTargetForms(shape).length > 0);
    const countAgreeingShapes = ({ acceptor }) => {
      const generateForms = createFormGenerator(acceptor, 3);
      return shapes.filter(
        (shape) => JSON.stringify(generateForms(shape)) === JSON.stringify(generateTargetForms(shape)),
      ).length;
    };
    const [localCount, publishedCount] = [compilePattern(number), buildCodeLanguageData(`${main};${secondary}`)].map(
      countAgreeingShapes,
    );
    expect({ shapes: shapes.length, localCount, publishedCount }).toEqual(expectedCounts);
  });
});

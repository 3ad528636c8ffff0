import { expect, test } from 'vitest';
import { loadTypology } from '../../../src-main/archive/typologies.ts';
import { resolveBuiltInLanguages } from '../../../src-main/languages/catalogue.ts';
import { listForms } from '../../../src-main/languages/conversions.ts';
import { generateGrammarForms } from '../../../src-main/languages/grammar-forms.ts';
import { parseShape } from '../../../src-main/prosody/word.ts';
import { createCliRunner } from '../../support/cli-runner.ts';
import { operations } from '../../support/operations.ts';
import {
  describePublished,
  getPublishedPath,
  readPublishedFile,
  readPublishedTable,
} from '../../support/requirements.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const LIGHT_SHAPES = [2, 3, 4, 5, 6, 7, 8].map((length) => 'L'.repeat(length)).join();
const GORDON = { constraints: 'gordon', shapes: LIGHT_SHAPES };

test.each([
  [
    { constraints: 'ts' },
    { languageCount: 2830, structureCount: 4013, stepCount: 11_018, totalRankingCount: '479001600' },
  ],
  [{ constraints: 'ts-revised' }, { languageCount: 2480, structureCount: 4786, stepCount: 10_740 }],
  [{ constraints: 'ts-revised-nonfinal' }, { languageCount: 6172, structureCount: 13588, stepCount: 30_453 }],
  [{ ...GORDON, without: ['EndRuleLeft'] }, { languageCount: 79 }],
  [{ ...GORDON, without: ['EndRuleRight'] }, { languageCount: 79 }],
  [{ ...GORDON, oneOf: [['EndRuleLeft', 'EndRuleRight']] }, { languageCount: 152 }],
  [{ ...GORDON, shapes: `L,${LIGHT_SHAPES}` }, { languageCount: 302 }],
])('the OT typology of %j has its known size', async (request, expectedCounts) => {
  expect((await operations.runFactorialTypology(createTestContext(), request)).counts).toMatchObject(expectedCounts);
});

test('the weights of each HG language of ts yield its forms under the ordinary evaluator', async () => {
  const context = createTestContext();
  const { id, counts } = await operations.runFactorialTypology(context, { model: 'hg', shapes: '2-3' });
  expect(counts).toMatchObject({ languageCount: 2423, structureCount: 3942, totalRankingCount: null });
  const { constraintSet, shapes: shapeNames } = loadTypology(context.archive, id).definition.source;
  const shapes = shapeNames.map(parseShape);
  for (let number = 1; number <= counts.languageCount; number++) {
    const { forms, structures } = operations.getFactorialLanguage(context, { id, number });
    for (const structure of structures) {
      const weights = constraintSet.constraints.map(
        ({ name }) => structure.weights.find(({ constraint }) => constraint === name).weight,
      );
      const evaluatedForms = generateGrammarForms({ constraints: constraintSet, weights }, shapes);
      expect(evaluatedForms.map(({ form }) => form).sort()).toEqual(forms.flat().sort());
    }
  }
});

/** Reads the output patterns of OTSoft's report, which prints them in blocks of up to four columns. */
function parseOutputPatterns(report) {
  const blocks = report.split(/\r?\n\s*\r?\n/).filter((block) => block.trimStart().startsWith('Output #'));
  return blocks.flatMap((block) => {
    const rows = block
      .trim()
      .split(/\r?\n/)
      .slice(1)
      .map((line) => line.replaceAll('>', ' ').trim().split(/\s+/).slice(1));
    return rows[0].map((_, columnIndex) => rows.map((row) => row[columnIndex]).join(' '));
  });
}

const parseImplications = (report) =>
  Array.from(report.matchAll(/^\/(\S+)\/ +\[(\S+)\] +\/(\S+)\/ +\[(\S+)\]/gm), (match) => match.slice(1).join(' '));

describePublished('published typologies', () => {
  test('the 124 languages of Tesar & Smolensky have their ranking counts', async () => {
    const context = createTestContext();
    const { id } = await operations.runFactorialTypology(context, {});
    const { rows } = operations.listFactorialLanguages(context, { id, limit: 3000 });
    const countByForms = new Map(rows.map(({ forms, rankingCount }) => [forms.flat().sort().join(), rankingCount]));
    const expectedRows = readPublishedTable('typology/tesar-smolensky-ranking-counts.tsv');
    expect(expectedRows).toHaveLength(124);
    for (const { language, ranking_count: expectedCount } of expectedRows) {
      const forms = listForms(resolveBuiltInLanguages(`ts:${language}`)[0]).map(({ form }) => form);
      expect(countByForms.get(forms.sort().join())).toBe(expectedCount);
    }
    const totalCount = expectedRows.reduce((sum, row) => sum + Number(row.ranking_count), 0);
    expect(totalCount / 479_001_600).toBeCloseTo(0.438, 3);
    expect([rows[0].rankingCount, rows.at(-1).rankingCount]).toEqual(['42202080', '76']);
  });

  test.each([
    ['TinyIllustrativeFile', 'ft', 4, 24],
    ['TinyIllustrativeFile', 'ft-apriori', 4, 12],
    ['IlokanoHiatusResolution', 'ft', 12, 3628800],
  ])("%s has the patterns and t-order of OTSoft's %s report", async (name, kind, languageCount, rankingCount) => {
    const { runCommand } = createCliRunner();
    const basePath = getPublishedPath(`peer-files/otsoft/${name}`);
    const args = ['factorial', `${basePath}.txt`, '--json'];
    if (kind === 'ft-apriori') args.push('--a-priori', `${basePath}_apriori.txt`);
    const report = readPublishedFile(`peer-files/otsoft/results/${name}.${kind}.txt`);
    const languages = (await runCommand(args)).parseRecords();
    expect(languages).toHaveLength(languageCount);
    expect(languages.reduce((sum, language) => sum + Number(language.rankingCount), 0)).toBe(rankingCount);
    expect(languages.map(({ forms }) => Object.values(forms).join(' ')).sort()).toEqual(
      parseOutputPatterns(report).sort(),
    );
    const implications = (await runCommand([...args, '--implications'])).parseRecords();
    expect(implications.map((record) => Object.values(record).join(' ')).sort()).toEqual(
      parseImplications(report).sort(),
    );
  });
});

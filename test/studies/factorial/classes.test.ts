import { expect, test } from 'vitest';
import { CLASS_KEYS } from '../../../src-main/analysis/subregular/classes.ts';
import { loadTypology, purgeTrashedTypologies, setTypologyTrashed } from '../../../src-main/archive/typologies.ts';
import { loadTypologyClasses } from '../../../src-main/archive/typology-classes.ts';
import { generateGrammarForms } from '../../../src-main/languages/grammar-forms.ts';
import { buildTypologyGrammar } from '../../../src-main/languages/typology-grammar.ts';
import { listLanguageForms } from '../../../src-main/languages/typology.ts';
import { parseShape } from '../../../src-main/prosody/word.ts';
import { matchAttestedPatterns } from '../../../src-main/studies/factorial/model/attested-patterns.ts';
import { buildClassReport } from '../../../src-main/studies/factorial/model/class-report.ts';
import { createCliRunner } from '../../support/cli-runner.ts';
import { operations } from '../../support/operations.ts';
import { createTestContext } from '../../support/temporary-directory.ts';

const LIGHT_SHAPES = 'LL,LLL,LLLL,LLLLL';

test("the grammar that is classified generates its language's forms, in OT and HG and with inactive constraints", async () => {
  const context = createTestContext();
  for (const request of [
    { shapes: 'L,H,LL,LH,LLL', without: ['WSP'], oneOf: [['MainLeft', 'MainRight']] },
    { shapes: 'LL,HL,LLL', model: 'hg' },
  ]) {
    const { id, counts } = await operations.runFactorialTypology(context, request);
    const { definition, typology } = loadTypology(context.archive, id);
    const shapes = typology.inputs.map(({ input }) => parseShape(input));
    for (let index = 0; index < counts.languageCount; index++) {
      const data = generateGrammarForms(buildTypologyGrammar(definition, typology, index), shapes);
      expect(data.map(({ form }) => form).sort()).toEqual(listLanguageForms(typology, index).flat().sort());
    }
  }
});

test('a classification samples both groups, resumes, filters, and is purged with its typology', async () => {
  const context = createTestContext();
  const { id, counts } = await operations.runFactorialTypology(context, { shapes: LIGHT_SHAPES });
  operations.startFactorialClassification(context, { id });
  await operations.cancelFactorialClassification(context, { id });
  expect(operations.getFactorialClasses(context, { id })).toMatchObject({ progress: null, failure: null });

  await operations.runFactorialClassification(context, { id, classLimit: 6 });
  const group = { classifiedCount: 3 };
  expect(operations.getFactorialClasses(context, { id })).toMatchObject({ attested: group, unattested: group });
  const countMatches = (answer) =>
    operations.listFactorialLanguages(context, { id, classes: { starFree: answer } }).total;
  expect(countMatches('yes') + countMatches('no') + countMatches('undecided')).toBe(6);

  await operations.runFactorialClassification(context, { id });
  const { rows, classifiedCount } = operations.listFactorialLanguages(context, { id });
  expect(classifiedCount).toBe(counts.languageCount);
  const { summary } = await operations.getLanguageClassification(context, { language: rows[4].reference });
  expect(rows[4].classes).toEqual(summary);

  setTypologyTrashed(context.archive, id, true);
  purgeTrashedTypologies(context.archive, [id]);
  expect(loadTypologyClasses(context.archive, id).size).toBe(0);
});

test('an undecided language is counted apart, and is left out of the correlations', async () => {
  const context = createTestContext();
  const { id, counts } = await operations.runFactorialTypology(context, { shapes: LIGHT_SHAPES });
  const { typology } = loadTypology(context.archive, id);
  const { patternsByLanguage } = matchAttestedPatterns(typology);
  const undecidedSummary = Object.fromEntries(CLASS_KEYS.map((classKey) => [classKey, 'undecided']));
  const summaries = Array.from({ length: counts.languageCount }, (_, index) =>
    index < 2 ? undecidedSummary : { ...undecidedSummary, starFree: patternsByLanguage.has(index) },
  );
  const { attested, unattested, correlations } = buildClassReport(typology, new Map(summaries.entries()));
  expect(attested.answerCounts.starFree.undecided + unattested.answerCounts.starFree.undecided).toBe(2);
  expect(correlations).toMatchObject([
    { measure: 'not being star-free', languageCount: counts.languageCount - 2, rho: expect.closeTo(1) },
  ]);
});

test('the command filters by class, and refuses to classify the typology of a tableau file', async () => {
  const { getFilePath, runCommand, runJsonCommand } = createCliRunner();
  const records = await runJsonCommand('factorial --shapes LL,LLL --class SL=3');
  expect(records.length).toBeGreaterThan(0);
  expect(records.filter(({ classes }) => ![2, 3].includes(classes.strictlyLocal))).toEqual([]);
  getFilePath('coda.txt', '\t\t\tNoCoda\tMax\n\t\t\tNoCoda\tMax\ntat\tta\t1\t\t1\n\ttat\t\t1\t\n');
  expect(await runCommand('factorial coda.txt --classes')).toMatchObject({
    code: 1,
    err: expect.stringContaining('have no classes'),
  });
});

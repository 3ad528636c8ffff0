import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readPrior, resolvePrior } from '../../src-main/formats/prior.ts';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { listForms, buildProblem } from '../../src-main/languages/conversions.ts';
import { maxEntLearner } from '../../src-main/learners/maxent/maxent.ts';
import { expectValuesClose } from '../support/expect-near.ts';
import { InputError } from '../../src-main/text/input-error.ts';
import { describePublished, getPublishedPath } from '../support/requirements.ts';
import { getObservedFrequencies, importLanguageData, createSourceFile, importContent } from './import-fixtures.ts';

const readPeerFile = (path) => readFileSync(getPublishedPath(`peer-files/${path}`));
const listSortedForms = (language, shapes) =>
  listForms(language, shapes)
    .map(({ form }) => form)
    .sort();

async function fitMaxEnt(path, prior, convention) {
  const { language } = await importContent(readPeerFile(path));
  const settings = resolvePrior(
    await readPrior(createSourceFile(prior), { convention }),
    language.tableaux.constraints,
    language.abbreviations,
  );
  const problem = buildProblem(language, { constraints: getConstraintSet('ts') });
  return maxEntLearner.learn(problem, maxEntLearner.settings.parse(settings), undefined, { recordPoint() {} });
}

describePublished('Files published with other tools', () => {
  it('all load, except auxiliary files', async () => {
    const paths = readdirSync(getPublishedPath('peer-files'), { recursive: true }).filter((path) => path.includes('.'));
    const auxiliaryFilePattern = /Output|_solution|Constraint|bias|_dist|Distribution|Features/;
    expect(paths.length).toBeGreaterThan(30);
    for (const path of paths) {
      if (auxiliaryFilePattern.test(path))
        await expect(importContent(readPeerFile(path)), path).rejects.toThrow(/Read (its|the file)/);
      else if (/results|apriori/.test(path))
        await expect(importContent(readPeerFile(path)), path).rejects.toThrow(InputError);
      else if (path.includes('whiteSalt_data'))
        expect((await importContent(readPeerFile(path))).counts[0].count).toBe(1);
      else expect((await importContent(readPeerFile(path))).counts[0].count, path).toBeGreaterThan(1);
    }
  });

  it("reproduce the MaxEnt Grammar Tool's weights under its convention", async () => {
    const tool = 'maxent-grammar-tool';
    const loanwordOutcome = await fitMaxEnt(
      `${tool}/JapaneseLoanword.txt`,
      readPeerFile(`${tool}/JLConstraint.txt`),
      tool,
    );
    expectValuesClose(loanwordOutcome.weights, [36.6516, 18.3258, 18.3258], 1e-4);
    const russianOutcome = await fitMaxEnt(
      `${tool}/russian_preps_linzen_et_al_2013_grammar.txt`,
      'Max\t0\t100000\n',
      tool,
    );
    expectValuesClose(russianOutcome.weights, [6.2359, 0.3723, 0, 0.2436, 0, 0.7362, 4.2566, 1.7212], 0.003);
    expect(russianOutcome.fit.logLikelihood).toBeCloseTo(-13.81636, 4);
  });

  it.each(['sample_data_frame.csv', 'sample_data_frame_empty_inputs.csv'])(
    "reproduce maxent.ot's fit to %s",
    async (name) => {
      const outcome = await fitMaxEnt(`maxent-ot/${name}`, readPeerFile('maxent-ot/sample_bias_data_frame.csv'));
      expectValuesClose(outcome.weights, [2.7702, 2.8256], 1e-4);
      expect(outcome.fit.logLikelihood).toBeCloseTo(-1.444645, 5);
    },
  );

  it.each([
    ['chuckchee_stress', 'chuckchee_stress'],
    ['chuckchee_resaved', 'chuckchee_stress'],
    ['pater_example', 'pater_example'],
  ])("contain the same candidates in Praat's %s as in OTSoft", async (grammar, source) => {
    const serializeOutputs = ({ tableaux: { tableaux } }) =>
      tableaux.flatMap(({ input, outputs }) => outputs.map((output) => JSON.stringify([input, output]))).sort();
    const praatData = await importLanguageData(readPeerFile(`praat/${grammar}.OTGrammar`), {
      data: readPeerFile(`praat/${source}.PairDistribution`),
    });
    expect(serializeOutputs(praatData)).toEqual(
      serializeOutputs(await importLanguageData(readPeerFile(`otsoft/${source}.txt`))),
    );
  });

  it.each(['', '_short'])("yield the frequencies of Praat's place_assimilation%s.Distributions", async (suffix) => {
    const grammar = ',,,Id\nan+pa,anpa\n,ampa,,1\nat+ma,atma\n,apma,,1\n';
    const { tableaux } = await importLanguageData(grammar, {
      data: readPeerFile(`praat/place_assimilation${suffix}.Distributions`),
    });
    expect(Object.values(getObservedFrequencies(tableaux))).toEqual([160, 840, 998, 2]);
  });

  it("yield the Hidden Structure Suite's languages", async () => {
    const paterData = await importLanguageData(readPeerFile('jarosz-hss/Pater2008Grammar.txt'), {
      data: readPeerFile('jarosz-hss/Pater2008_dist.txt'),
    });
    expect(Object.keys(getObservedFrequencies(paterData.tableaux))).toEqual([
      '1a → 1a',
      '2a → 2a',
      '3a → 3a',
      '4a → 4a',
    ]);
    expect(listSortedForms(await importLanguageData(readPeerFile('jarosz-hss/TS1_Dist.txt')))).toEqual(
      listSortedForms(resolveBuiltInLanguages('ts:1')[0]),
    );
  });

  it("yield Pater & Prickett's 15,344 candidates and language 52", async () => {
    const { language } = await importContent(readFileSync(getPublishedPath('tableaux/ts52.csv')));
    expect(language.description).toContain('62 tableaux, 15,344 candidates');
    expect(listSortedForms(language)).toEqual(listSortedForms(resolveBuiltInLanguages('ts:52')[0]));
  });

  it("yield Heinz's pattern 91 for 5,910 Wargamay words, with or without a feature chart", async () => {
    const words = readPeerFile('wordlists/wargamay_LearningData.txt');
    const languageData = await importLanguageData(words);
    expect(languageData.forms.reduce((total, { frequency }) => total + frequency, 0)).toBe(5910);
    expect(listSortedForms(resolveBuiltInLanguages('heinz:91')[0], '1-6')).toEqual(
      expect.arrayContaining(listSortedForms(languageData)),
    );
    expect(await importLanguageData(words, { data: readPeerFile('wordlists/wargamay_Features.txt') })).toEqual(
      languageData,
    );
  });
});

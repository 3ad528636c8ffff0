import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { writePaterPrickettCsv } from '../../src-main/formats/pater-prickett-csv.ts';
import { writeOtsoft } from '../../src-main/formats/otsoft.ts';
import { writePraatDistribution, writePraatGrammar } from '../../src-main/formats/praat/write.ts';
import { createConditionalDescribe, findProgram } from '../support/requirements.ts';
import { createTemporaryDirectory } from '../support/temporary-directory.ts';
import { importLanguageData, readSampleFile, readTableFixture, importTableaux } from './import-fixtures.ts';

const NAME_FRAGMENTS = [...'<&\\%_=+-@*",;\'!#ˈə1', 'a b', 'Coda', 'p', 'Input', 'Notes', '1,5'];
const nameArbitrary = fc
  .array(fc.constantFrom(...NAME_FRAGMENTS), { minLength: 1, maxLength: 3 })
  .map((fragments) => fragments.join(''));
const namesArbitrary = fc.uniqueArray(nameArbitrary, { minLength: 1, maxLength: 3 });
const mapArbitraryKeys = (keysArbitrary, createArbitrary) =>
  keysArbitrary.chain((keys) => fc.tuple(...keys.map(createArbitrary)));
const realArbitrary = fc.oneof(
  fc.integer({ min: -9000, max: 9000 }).map((thousandths) => thousandths / 1000 + 0),
  fc.constantFrom(0, 1e-9),
);

const createTableauxArbitrary = ({ hidden, violation }) =>
  namesArbitrary.chain((constraints) => {
    const violations = fc.array(violation, { minLength: constraints.length, maxLength: constraints.length });
    const createParsesArbitrary = (form) =>
      mapArbitraryKeys(hidden ? namesArbitrary : fc.constant([form]), (parse) =>
        fc.record({ parse: fc.constant(parse), violations }),
      );
    const outputs = mapArbitraryKeys(namesArbitrary, (form) =>
      fc.record({
        form: fc.constant(form),
        frequency: realArbitrary.map(Math.abs),
        parses: createParsesArbitrary(form),
      }),
    );
    const tableaux = mapArbitraryKeys(namesArbitrary, (input) => fc.record({ input: fc.constant(input), outputs }));
    return fc.record({ constraints: fc.constant(constraints), tableaux });
  });

const expectRoundTrip = async (arbitrary, writeAndRead) =>
  await fc.assert(
    fc.property(arbitrary, async (tableaux) => {
      expect(await writeAndRead(tableaux)).toEqual(tableaux);
    }),
    { numRuns: 300 },
  );
const hasData = ({ tableaux }) => tableaux.some(({ outputs }) => outputs.some(({ frequency }) => frequency > 0));

describe('Written tableaux', () => {
  it("round-trip through Pater & Prickett's CSV with arbitrary names", () =>
    expectRoundTrip(createTableauxArbitrary({ hidden: true, violation: realArbitrary }), (tableaux) =>
      importTableaux(writePaterPrickettCsv(tableaux)),
    ));

  it('round-trip through OTSoft', () =>
    expectRoundTrip(createTableauxArbitrary({ hidden: false, violation: realArbitrary }), (tableaux) =>
      importTableaux(writeOtsoft(tableaux)),
    ));

  it.each([true, false])("round-trip through Praat's two files (hidden structure: %s)", (hidden) =>
    expectRoundTrip(
      createTableauxArbitrary({ hidden, violation: fc.integer({ min: -3, max: 9 }) }).filter(hasData),
      (tableaux) => importTableaux(writePraatGrammar(tableaux), { data: writePraatDistribution(tableaux) }),
    ),
  );

  it('keep their abbreviations in OTSoft', async () => {
    const languageData = await importLanguageData(readSampleFile('final-devoicing.txt'));
    expect(await importLanguageData(writeOtsoft(languageData.tableaux, languageData.abbreviations))).toEqual(
      languageData,
    );
  });

  it('keep a frequency with three decimals, which could be read as thousands', async () => {
    const outputs = [{ form: 'a', frequency: 1.234, parses: [{ parse: 'a', violations: [2.345] }] }];
    const tableaux = { constraints: ['Max'], tableaux: [{ input: 'at', outputs }] };
    for (const writeTableaux of [writeOtsoft, writePaterPrickettCsv])
      expect(await importTableaux(writeTableaux(tableaux))).toEqual(tableaux);
  });

  it('escape spreadsheet formulas, and leave *Coda and -1 unchanged', () => {
    const outputs = [{ form: '-ta', frequency: 1, parses: [{ parse: '@A1', violations: [-1, 0] }] }];
    const csv = writePaterPrickettCsv({ constraints: ['=1+1', '*Coda'], tableaux: [{ input: '+a', outputs }] });
    expect(csv).toBe(`UR,SR,p,HR,'=1+1,*Coda\n'+a\n,'-ta,1\n,,," @A1",-1,0\n`);
  });

  it('are rejected if the format cannot represent them', async () => {
    const hiddenStructureTableaux = await importTableaux(readSampleFile('hidden-feet.csv'));
    expect(() => writeOtsoft(hiddenStructureTableaux)).toThrow('"[L L1 L]" has 2 parses');
    const fractionalTableaux = await importTableaux('Input,Output,Frequency,Max\na,b,1,0.5\n');
    expect(() => writePraatGrammar(fractionalTableaux)).toThrow('"b" has 0.5 of Max');
  });
});

const PRAAT_PATH = findProgram('praat_nogui', 'praat');

createConditionalDescribe(PRAAT_PATH, 'Praat')('Praat', () => {
  it('parses an overt form as itself, although it is a substring of a more harmonic form', async () => {
    const tableaux = await importTableaux(readTableFixture('praat-substring.csv'));
    const resolveTemporaryPath = createTemporaryDirectory();
    const script = `grammar = Read from file: "${resolveTemporaryPath('grammar', writePraatGrammar(tableaux))}"
      data = Read from file: "${resolveTemporaryPath('data', writePraatDistribution(tableaux))}"
      for row to 2
        selectObject: data
        form$ = Get row label: row
        selectObject: grammar
        parse$ = Get interpretive parse: form$
        appendInfoLine: parse$
      endfor`;
    const scriptPath = resolveTemporaryPath('script.praat', script);
    const output = execFileSync(PRAAT_PATH, ['--no-pref-files', '--run', scriptPath], { encoding: 'utf8' });
    expect(output.match(/\(\w+\)/g)).toEqual(['(ta)', '(tata)']);
  });

  it.each([
    ['final-devoicing.txt', 'Learn: 2, "Symmetric all", 1, 10, 0.1, 1, 0.1, "yes", 1'],
    ['hidden-feet.csv', 'Learn from partial outputs: 1, 2, "Symmetric all", 1, 10, 0.1, 1, 0.1, "yes", 1, 0'],
  ])('learns from the exported files for %s, and saves them unchanged', async (sampleName, learnCommand) => {
    const tableaux = await importTableaux(readSampleFile(sampleName).replace('Max', 'Max "<&\\%_ˈ'));
    const resolveTemporaryPath = createTemporaryDirectory();
    const script = `grammar = Read from file: "${resolveTemporaryPath('grammar', writePraatGrammar(tableaux))}"
      Save as text file: "${resolveTemporaryPath('grammar-resaved')}"
      Read from file: "${resolveTemporaryPath('data', writePraatDistribution(tableaux))}"
      Save as text file: "${resolveTemporaryPath('data-resaved')}"
      plusObject: grammar
      ${learnCommand}`;
    execFileSync(PRAAT_PATH, ['--no-pref-files', '--run', resolveTemporaryPath('script.praat', script)]);
    const rereadTableaux = await importTableaux(readFileSync(resolveTemporaryPath('grammar-resaved')), {
      data: readFileSync(resolveTemporaryPath('data-resaved')),
    });
    expect(rereadTableaux).toEqual(tableaux);
  });
});

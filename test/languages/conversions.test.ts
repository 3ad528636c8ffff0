import { describe, expect, it } from 'vitest';
import { getConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { listTableaux } from '../../src-main/grammar/list-tableaux.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { listForms, buildProblem } from '../../src-main/languages/conversions.ts';
import { buildAutomatonSample } from '../../src-main/languages/sample.ts';

const resolveLanguage = (reference) => resolveBuiltInLanguages(reference)[0];
const constraints = getConstraintSet('ts');
const buildInputs = (language, overrides) => buildProblem(language, { constraints, ...overrides }).inputs;

describe('language conversions', () => {
  it('use the standard shapes for a pattern, on its weight levels or at least two', () => {
    expect(buildInputs(resolveLanguage('heinz:pintupi'))).toHaveLength(62);
    expect(buildInputs(resolveLanguage('code:1/2/3R'))).toHaveLength(9 + 27 + 81 + 243 + 2);
  });

  it('omit a shape with no form, and divide the frequency of a shape equally among its forms', () => {
    expect(buildInputs(resolveLanguage('heinz:latin-classical'), { shapes: '1' }).map(({ name }) => name)).toEqual([
      '[H]',
    ]);
    expect(listForms(resolveLanguage('code:lexical'), 'LL').map(({ frequency }) => frequency)).toEqual([0.5, 0.5]);
  });

  it('extend a ranked language to other shapes, and keep its own forms', () => {
    const extendedForms = listForms(resolveLanguage('ts:52'), '2-7');
    expect(extendedForms).toHaveLength(252);
    expect(extendedForms).toEqual(expect.arrayContaining(resolveLanguage('ts:52').forms));
  });

  it('scale frequencies and disable constraints identically for forms and for explicit tableaux', () => {
    const language = resolveLanguage('ts:52');
    const explicitLanguage = { tableaux: listTableaux(buildProblem(language, { constraints, shapes: '2-3' })) };
    const overrides = { constraints, frequencies: { LL: 10, '[L H]': 0 }, without: ['Parse'] };
    const overriddenTableaux = listTableaux(buildProblem(language, { ...overrides, shapes: '2-3' }));
    expect(listTableaux(buildProblem(explicitLanguage, overrides))).toEqual(overriddenTableaux);
    expect([overriddenTableaux.constraints.length, overriddenTableaux.tableaux.length]).toEqual([11, 11]);
    expect(overriddenTableaux.tableaux[0].outputs.find(({ frequency }) => frequency > 0)).toMatchObject({
      form: '[L L1]',
      frequency: 10,
    });
  });

  it('throw with the reason if the required representation is unavailable', () => {
    const acceptor = { size: 1, starts: [0], finals: [0], transitions: [{ from: 0, symbol: 'a', to: 0 }] };
    expect(() => buildInputs({ acceptor })).toThrow('only the automaton learners');
    const outputs = [{ form: 'pa.ta', frequency: 1, parses: [] }];
    expect(() =>
      buildAutomatonSample({ tableaux: { constraints: [], tableaux: [{ input: 'pat', outputs }] } }),
    ).toThrow('made of syllables');
    expect(() => buildInputs(resolveLanguage('ts:1'), { frequencies: { LLX: 2 } })).toThrow('There is no input "LLX"');
  });
});

import { describe, expect, it } from 'vitest';
import { readPrior, resolvePrior } from '../../src-main/formats/prior.ts';
import { createSourceFile } from './import-fixtures.ts';

const loadPrior = async (text, convention) =>
  resolvePrior(await readPrior(createSourceFile(text), { convention }), ['No coda', 'Max'], { '*Coda': 'No coda' });

describe('A file of priors', () => {
  it('uses the maxent.ot convention if its header has Sigma', async () => {
    expect(await loadPrior('My prior\nCONSTRAINT;MU;SIGMA\nMax;1,5;8\n')).toEqual({
      mu: { Max: 1.5 },
      sigma: { Max: 8 },
    });
  });

  it.each(['Max\t0\t8\n', 'Constraint,Mu,Sigma2\nMax,0,8\n'])('requires an explicit convention: %j', (text) =>
    expect(loadPrior(text)).rejects.toMatchObject({ data: { file: 'file', setting: 'priorConvention' } }),
  );

  it('returns the σ at which the Ictus penalty equals that of each convention', async () => {
    const computePenaltyAtWeight4 = async (convention) =>
      4 ** 2 / (2 * (await loadPrior('Max\t0\t8\n', convention)).sigma.Max ** 2);
    expect(await computePenaltyAtWeight4('maxent-ot')).toBeCloseTo(16 / (2 * 64));
    expect(await computePenaltyAtWeight4('variance')).toBeCloseTo(16 / (2 * 8));
    expect(await computePenaltyAtWeight4('maxent-grammar-tool')).toBeCloseTo(16 / 8);
  });

  it("may use abbreviations, and assigns the MaxEnt Grammar Tool's default to unlisted constraints", async () => {
    expect(await loadPrior('*Coda\t2\t8\n', 'maxent-grammar-tool')).toEqual({
      mu: { 'No coda': 2, Max: 0 },
      sigma: { 'No coda': 2, Max: Math.sqrt(50_000) },
    });
  });

  it.each([
    ['Mux\t0\t1\n', 'file: Line 1: There is no constraint "Mux". Did you mean "Max"?'],
    ['*Coda\t0\t1\nNo coda\t0\t1\n', 'Line 2: "No coda" has a prior already.'],
    ['Max\t0\t0\n', 'Line 1: σ must be above 0, but is 0.'],
    ['Max\t0\n', 'Line 1: Expected three cells'],
  ])('is rejected if written as %j', (text, message) => expect(loadPrior(text, 'maxent-ot')).rejects.toThrow(message));
});

import type { Tableaux } from '../../src-main/grammar/tableaux.ts';
import { Random } from '../../src-main/numerics/random.ts';
import { computeDotProduct } from '../../src-main/numerics/vectors.ts';

const PARSES_PER_FORM = 2;

/**
 * Generates tableaux with no shared structure. The observed form is that of the winner under random target weights or,
 * if `isSampled`, a sample from a MaxEnt grammar with small weights, under which no candidate is negligible.
 */
export function generateRandomTableaux(
  inputCount: number,
  candidateCount: number,
  sampleViolation: (uniform: number) => number,
  { constraintCount = 12, isSampled = false } = {},
): Tableaux {
  const random = new Random(1);
  const maxWeight = isSampled ? 3 / Math.sqrt(constraintCount) : 10;
  const sampleGumbel = (): number => (isSampled ? -Math.log(-Math.log(random.sampleUniform())) : 0);
  const weights = Float64Array.from({ length: constraintCount }, () => maxWeight * random.sampleUniform());
  const tableaux = Array.from({ length: inputCount }, (_, inputIndex) => {
    const forms = Array.from({ length: candidateCount / PARSES_PER_FORM }, (_, formIndex) =>
      Array.from({ length: PARSES_PER_FORM }, (_, parseIndex) => ({
        parse: `parse ${formIndex}.${parseIndex}`,
        violations: Array.from(weights, () => sampleViolation(random.sampleUniform())),
      })),
    );
    const costs = forms.map((parses) =>
      Math.min(
        ...parses.map(({ violations }) => computeDotProduct(weights, new Float64Array(violations)) - sampleGumbel()),
      ),
    );
    const winnerIndex = costs.indexOf(Math.min(...costs));
    const outputs = forms.map((parses, formIndex) => ({
      form: `form ${formIndex}`,
      frequency: formIndex === winnerIndex ? 1 : 0,
      parses,
    }));
    return { input: `input ${inputIndex}`, outputs };
  });
  return { constraints: Array.from(weights, (_, constraintIndex) => `C${constraintIndex + 1}`), tableaux };
}

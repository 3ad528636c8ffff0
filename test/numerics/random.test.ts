import { describe, expect, it } from 'vitest';
import { Random } from '../../src-main/numerics/random.ts';
import { AliasSampler } from '../../src-main/numerics/alias-sampler.ts';
import { expectDistribution, computeTwoTailedProbability } from '../support/goodness-of-fit.ts';

describe('Random', () => {
  it('adds noise with a Gaussian distribution, including the tails', () => {
    const computeNormalCdf = (z) =>
      z < 0 ? computeTwoTailedProbability(z) / 2 : 1 - computeTwoTailedProbability(z) / 2;
    const bins = Array.from({ length: 140 }, (_, index) => index - 70);
    const [random, mean, sample] = [new Random(1), Float64Array.of(10), new Float64Array(1)];
    expectDistribution(
      new Map(bins.map((bin) => [bin, computeNormalCdf((bin + 1) / 10) - computeNormalCdf(bin / 10)])),
      3e6,
      () => {
        random.addGaussianNoise(mean, 2, sample);
        return Math.floor(5 * (sample[0] - 10));
      },
    );
  });

  it('adds independent noise to each value, including with consecutive seeds', () => {
    const sample = new Float64Array(3);
    let seed = 0;
    expectDistribution(new Map([...Array(8).keys()].map((signs) => [signs, 1])), 20_000, () => {
      new Random(seed++).addGaussianNoise(new Float64Array(3), 1, sample);
      return sample.reduce((signs, x) => 2 * signs + Number(x > 0), 0);
    });
  });

  it('samples integers uniformly', () => {
    const random = new Random(2);
    expectDistribution(new Map([...Array(7).keys()].map((value) => [value, 1])), 50_000, () => random.sampleInteger(7));
  });
});

describe('AliasSampler', () => {
  it.each([[[1]], [[1, 1, 1]], [[0.1, 0.2, 0.3, 0.4]], [[500, 0, 1, 3, 3, 80, 1e-9]]])(
    'samples in proportion to %j',
    (weights) => {
      const [sampler, random] = [new AliasSampler(weights), new Random(3)];
      expectDistribution(new Map(weights.entries()), 100_000, () => sampler.sampleIndex(random));
    },
  );

  it('handles 200,001 weights', () => {
    const sampler = new AliasSampler([...Array(200_000).fill(1e-12), 1]);
    expect(sampler.sampleIndex(new Random(4))).toBe(200_000);
  });
});

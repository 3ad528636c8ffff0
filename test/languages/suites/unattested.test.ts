import { describe, expect, it } from 'vitest';
import { computeDistinctness } from '../../../src-main/automata/neighborhood.ts';
import { createFormGenerator } from '../../../src-main/languages/acceptor-forms.ts';
import { unattestedSuite } from '../../../src-main/languages/suites/unattested.ts';
import { learnFromAcceptor, learnFromWords } from '../../../src-main/learners/automata/run.ts';
import { parseShape, formatForm } from '../../../src-main/prosody/word.ts';

const FORWARD_BACKWARD = { name: 'forward-backward' };

const buildPattern = (id) =>
  unattestedSuite
    .listEntries()
    .find((entry) => entry.id === id)
    .buildData();
const findSufficientLength = (id, method = FORWARD_BACKWARD) =>
  learnFromAcceptor(method, buildPattern(id).acceptor, 1, 12).sampleSyllables;

describe('the unattested patterns', () => {
  it.each([
    ['quaternary', 'LLLLLLLLL', '[L1 L L L L2 L L L L2]'],
    ['quinary', 'LLLLLLL', '[L1 L L L L L2 L]'],
    ['leftmost-light', 'HLHL', '[H L1 H L]'],
    ['leftmost-light', 'HHH', '[H H H1]'],
    ['all-primary', 'LHL', '[L1 H1 L1]'],
    ['lapses-and-clashes', 'LLLLLLL', '[L1 L2 L L L2 L2 L]'],
    ['klamath-without-secondary', 'LSHL', '[L S1 H L]'],
    ['seneca-without-secondary', 'LLLHL', '[L L L H1 L]'],
    ['hopi-insensitive', 'LL', '[L1 L]'],
    ['hopi-disyllabic-minimum', 'LLL', '[L L1 L]'],
  ])('include %s, which stresses %s as %s', (id, shape, form) => {
    const { acceptor, levels: weightLevelCount } = buildPattern(id);
    expect(createFormGenerator(acceptor, weightLevelCount)(parseShape(shape)).map(formatForm)).toEqual([form]);
  });

  it.each([
    ['middle', '[L L L L L L1 L L L L L L]'],
    ['primes', '[L L1 L2 L L2 L L2 L L L L2 L]'],
    ['primes-minus-one', '[L1 L2 L L2 L L2 L L L L2 L L2]'],
  ])('give %s as a sample with no acceptor', (id, longestForm) => {
    const { acceptor, forms } = buildPattern(id);
    expect(acceptor).toBeUndefined();
    expect(forms.at(-1).form).toBe(longestForm);
  });
});

describe("the claims of Heinz's slides", () => {
  it.each(['quaternary', 'quinary', 'hopi-disyllabic-minimum'])('hold: %s is neither distinct nor learned', (id) => {
    expect(computeDistinctness(buildPattern(id).acceptor).distinct).toBe(false);
    expect(findSufficientLength(id)).toBeNull();
  });

  it.each(['middle', 'primes', 'primes-minus-one'])('hold: %s is not learned from a sample of any length', (id) => {
    const words = buildPattern(id).forms.map(({ form }) => form.slice(1, -1).split(' '));
    for (const { length } of words) {
      expect(learnFromWords(FORWARD_BACKWARD, { kind: 'words', words }, length).success).toBe(false);
    }
  });

  it.each([
    ['leftmost-light', 4],
    ['all-primary', 3],
    ['lapses-and-clashes', 8],
    ['hopi-insensitive', 5],
  ])('hold: %s is distinct, and learned from words of up to %i syllables', (id, length) => {
    expect(computeDistinctness(buildPattern(id).acceptor).distinct).toBe(true);
    expect(findSufficientLength(id)).toBe(length);
  });

  it('hold: a 4-gram model learns quaternary stress', () => {
    expect(findSufficientLength('quaternary', { name: 'ngram', order: 4 })).not.toBeNull();
  });

  it.each(['klamath-without-secondary', 'seneca-without-secondary'])(
    'hold in part: %s is not learned, but is distinct',
    (id) => {
      expect(findSufficientLength(id)).toBeNull();
      const { tail, head } = computeDistinctness(buildPattern(id).acceptor);
      expect([...tail.collisions, ...head.collisions]).toEqual([]);
    },
  );
});

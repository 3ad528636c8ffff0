import { expect, it } from 'vitest';
import { computeDistinctness } from '../../../src-main/automata/neighborhood.ts';
import { getLearner } from '../../../src-main/learners/registry.ts';
import { learnFromAcceptor } from '../../../src-main/learners/automata/run.ts';
import { listWords } from '../../../src-main/automata/words.ts';
import { createReferenceLearner } from './reference.ts';
import { describePublished, readPublishedAcceptor, readPublishedTable } from '../../support/requirements.ts';

const loadPatterns = () =>
  readPublishedTable('heinz/patterns.tsv').map((row) => ({
    ...row,
    acceptor: readPublishedAcceptor(row.number),
  }));

describePublished("Heinz's 109 acceptors", () => {
  it.each([
    ['forward', 85],
    ['backward', 95],
    ['forward-backward', 100],
  ])('reproduces every published entry for the %s learner, which learns %i', (name, expectedCount) => {
    const rows = loadPatterns();
    const sampleLengths = rows.map(({ acceptor }) => learnFromAcceptor({ name }, acceptor, 1, 12).sampleSyllables);
    expect(sampleLengths.map((length) => String(length ?? 'x'))).toEqual(
      rows.map((row) => row[name.replace('-', '_')]),
    );
    expect(sampleLengths.filter(Boolean)).toHaveLength(expectedCount);
  });

  it('finds all but Içuã Tupi and Hindi (per Kelkar) neighborhood-distinct', () => {
    const results = loadPatterns().map(({ number, acceptor }) => ({ number, ...computeDistinctness(acceptor) }));
    expect(results.filter(({ distinct }) => !distinct).map(({ number }) => number)).toEqual(['10', '65']);
    expect(results.filter(({ head }) => head.collisions.length === 0)).toHaveLength(105);
    expect(results.filter(({ tail }) => tail.collisions.length === 0)).toHaveLength(93);
  });

  it('finds that 4-grams learn none of the 26 unbounded patterns but Seneca, which secondary stress makes local', () => {
    const unboundedPatterns = loadPatterns().slice(39, 65);
    const learnedPatterns = unboundedPatterns.filter(
      ({ acceptor }) => learnFromAcceptor({ name: 'ngram', order: 4 }, acceptor, 1, 12).success,
    );
    expect(learnedPatterns.map(({ number }) => number)).toEqual(['60']);
  });

  const listFailures = (name, settings) => {
    const learner = getLearner(name);
    return loadPatterns()
      .filter(
        ({ acceptor }) => !learner.learn({ kind: 'acceptor', acceptor }, learner.settings.parse(settings)).success,
      )
      .map(({ number }) => Number(number));
  };

  it.each([
    [3, 2, 66],
    [4, 2, 91],
    [4, 3, 96],
    [5, 3, 99],
    [6, 3, 100],
  ])(
    'finds that factors of %i and subsequences of %i determine %i patterns',
    (order, subsequenceLength, expectedCount) => {
      const failures = listFailures('local-piecewise', { order, subsequenceLength, sampleSyllables: 20 });
      expect(109 - failures.length).toBe(expectedCount);
    },
  );

  it('misses nine patterns with the defaults of local-piecewise', () => {
    expect(listFailures('local-piecewise', {})).toEqual([51, 52, 57, 62, 63, 64, 65, 80, 102]);
  });

  it('learns all but Hindi (per Kelkar) with the defaults of neighborhood-local-piecewise', () => {
    expect(listFailures('neighborhood-local-piecewise', {})).toEqual([65]);
  });

  it.each([80, 102])(
    'confirms by enumeration that the intersection is right on pattern %i, which both parts miss',
    (number) => {
      const acceptor = readPublishedAcceptor(number);
      const method = { name: 'neighborhood-local-piecewise', order: 6, subsequenceLength: 3 };
      const { sampleSyllables } = learnFromAcceptor(method, acceptor, 1, 12);
      const isAccepted = createReferenceLearner(
        { ...method, name: 'local-piecewise' },
        listWords(acceptor, sampleSyllables),
      );
      const merged = learnFromAcceptor(
        { name: 'forward-backward' },
        acceptor,
        sampleSyllables,
        sampleSyllables,
      ).acceptor;
      const [mergedWords, targetWords] = [merged, acceptor].map((language) => listWords(language, 7));
      expect(mergedWords.length).toBeGreaterThan(targetWords.length);
      expect(mergedWords.filter(isAccepted)).toEqual(targetWords);
    },
  );
});

import { describe, expect, it } from 'vitest';
import { listWords } from '../../../src-main/automata/words.ts';
import {
  backwardLearner,
  forwardLearner,
  forwardBackwardLearner,
  ngramLearner,
} from '../../../src-main/learners/automata/learners.ts';
import { ANTEPENULT, PINTUPI } from './patterns.ts';

const pintupi = { kind: 'acceptor', acceptor: PINTUPI };
const runLearner = (learner, sample, settings = {}) => learner.learn(sample, learner.settings.parse(settings));

describe('the settings of the automaton learners', () => {
  it.each([
    [forwardLearner, ['forward']],
    [backwardLearner, ['backward']],
    [forwardBackwardLearner, ['forward', 'backward']],
  ])('searches for a sample by default (%#)', (learner, expectedDirections) => {
    const outcome = runLearner(learner, pintupi);
    expect(outcome.success).toBe(true);
    expect(outcome.merges.map(({ direction }) => direction)).toEqual(expectedDirections);
  });

  it('stops searching at longestSample', () => {
    expect(runLearner(forwardBackwardLearner, pintupi, { longestSample: 4 })).toMatchObject({
      success: false,
      shownSyllables: 4,
    });
  });

  it('skips the search when the length is fixed', () => {
    expect(runLearner(forwardBackwardLearner, pintupi, { sampleSyllables: 20 })).toMatchObject({ sampleSyllables: 20 });
  });

  it('takes the order of the n-grams', () => {
    const sample = { kind: 'acceptor', acceptor: ANTEPENULT };
    expect([{}, { order: 4 }].map((settings) => runLearner(ngramLearner, sample, settings).success)).toEqual([
      false,
      true,
    ]);
  });

  it('learns from all words of a list, regardless of their length', () => {
    const sample = { kind: 'words', words: listWords(PINTUPI, 15), inputBySymbol: { L1: 'L', L2: 'L' } };
    expect(runLearner(forwardBackwardLearner, sample)).toMatchObject({
      success: true,
      judgedOn: 'shapes',
      shownSyllables: 15,
    });
  });
});

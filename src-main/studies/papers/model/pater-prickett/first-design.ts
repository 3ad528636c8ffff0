/** Design version 1, which describes the experiments that release 0.1.0 archived. */
import { ANNEALED_LEARNER, BATCH_LEARNERS, ONLINE_LEARNERS, type Design, type LearnerConfiguration } from './design.ts';

const createConfiguration = (
  label: string,
  part: string,
  learner: string,
  quickMode: LearnerConfiguration['quickMode'],
  publishedMean?: number,
): LearnerConfiguration => ({
  label,
  part,
  learner,
  quickMode,
  published: publishedMean === undefined ? undefined : { mean: publishedMean },
});

export const FIRST_DESIGN: Design = {
  publishedLearners: [...BATCH_LEARNERS, ...Object.values(ONLINE_LEARNERS)],
  additionalLearners: [
    ANNEALED_LEARNER,
    createConfiguration('On-line MaxEnt, rate 1', 'rate 1', 'online-maxent', 'shortens'),
    createConfiguration('Stochastic OT, RRIP', 'RRIP', 'stochastic-ot', 'shortens'),
    createConfiguration('Stochastic OT, EIP', 'EIP', 'stochastic-ot', 'shortens', 0.95),
    createConfiguration('Noisy HG, EIP', 'EIP', 'noisy-hg', 'omits', 0.95),
    createConfiguration('EDL', 'EDL', 'edl', 'omits', 0.96),
    createConfiguration('EDL, 300 iterations', 'EDL, 300 iterations', 'edl', 'omits', 0.96),
    createConfiguration('Random search', 'baseline', 'random-search', 'shortens'),
  ],
  latinVariants: [
    { label: 'Latin, with Trochee added', part: 'Latin with Trochee' },
    { label: 'Latin, under ts-revised-nonfinal', part: 'Latin, revised constraints' },
  ],
  notes: {
    quickMode:
      'The on-line learners run once on each language and receive at most 50,000 data. EDL and Noisy HG with EIP are omitted.',
    onlineSettings:
      'These start at 10, with rate 0.1 and noise 2. Version 0.1.0 planned this experiment; a new one also tries inferred settings.',
    additionalLearners:
      "The figures for EIP and EDL are those that the paper quotes from Jarosz. EIP receives at most 50,000 data here. In version 0.1.0, EDL had 100 iterations by default and lacked one step of Jarosz's code.",
    pooledLearners: 'On-line pools the four on-line learners of table (6).',
    latin:
      'It mentions adding Trochee for Latin, and one of their Latin files has the set ts-revised-nonfinal, so both are tried.',
  },
};

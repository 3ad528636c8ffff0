/** The values that Pater & Prickett report, with Ictus's constraint names. */

export const LANGUAGE_COUNT = 124;
export const RANDOM_RUN_COUNT = 10;

/** The languages that fail from weights of 1. The paper names eight, and its authors' results give 118 as the ninth. */
export const UNIT_WEIGHT_FAILURES = [41, 44, 45, 52, 56, 79, 118, 119, 121];
export const HARD_LANGUAGE_COUNT = 11;

/** Table (12): the success rates of batch MaxEnt and of the on-line learners, by language number. */
export const IAMBIC_NONFINALITY_RATES = new Map([
  [41, { batch: 0.73, online: 0.8 }],
  [44, { batch: 0.36, online: 0.3 }],
  [45, { batch: 0.45, online: 0.68 }],
  [52, { batch: 0.09, online: 0 }],
  [56, { batch: 0.45, online: 0.35 }],
  [119, { batch: 0.18, online: 0 }],
  [121, { batch: 0.18, online: 0.7 }],
]);
export const POOLED_IAMBIC_RATES = { batch: 0.35, online: 0.4 };
export const OVERALL_SUCCESS_RATES = { batch: 0.9, online: 0.81 };

export const STRESSTYP2_SUCCESS_RATE = 0.45;

export interface PublishedAnalysis {
  /** The example number in the paper. */
  readonly label: string;
  readonly language: string;
  /** An analysis learned from weights of 1 can be reproduced. The others can only be evaluated. */
  readonly source: 'hand' | 'a random start' | 'weights of 1';
  /** Omitted constraints have weight 0. */
  readonly weights: Readonly<Record<string, number>>;
  readonly parses: readonly string[];
  /** The number of incorrect words, out of 62. */
  readonly errorCount: number;
}

const LANGUAGE_52_IAMBIC_PARSES = ['[(L L1)]', '[(L H1)]', '[(H1) L]', '[(H1) H]', '[(L L1) L]'];

export const PUBLISHED_ANALYSES: readonly PublishedAnalysis[] = [
  {
    label: '(7)',
    language: 'ts:52',
    source: 'hand',
    weights: { FtBin: 15, NonFinal: 10, AllFeetRight: 5, Parse: 1, Iambic: 1 },
    parses: LANGUAGE_52_IAMBIC_PARSES,
    errorCount: 0,
  },
  {
    label: '(8)',
    language: 'ts:52',
    source: 'a random start',
    weights: {
      NonFinal: 29.3,
      FtBin: 17.3,
      Iambic: 16.1,
      AllFeetRight: 11.5,
      MainRight: 5.1,
      AllFeetLeft: 3.4,
      WordFootRight: 2.6,
      FootNonFin: 2.2,
      Parse: 1.3,
      MainLeft: 0.9,
      WSP: 0.8,
    },
    parses: LANGUAGE_52_IAMBIC_PARSES,
    errorCount: 0,
  },
  {
    label: '(9)',
    language: 'ts:52',
    source: 'weights of 1',
    weights: {
      AllFeetRight: 8.5,
      WordFootRight: 6.3,
      FootNonFin: 5.6,
      MainRight: 4.4,
      AllFeetLeft: 2.2,
      Iambic: 1.9,
      MainLeft: 1.8,
      WSP: 1.2,
      Parse: 1.1,
    },
    parses: ['[(L1 L)]', '[(L1 H)]', '[(H1 L)]', '[(H1 H)]', '[L (L1 L)]'],
    errorCount: 2,
  },
  {
    label: '(10)',
    language: 'ts:121',
    source: 'a random start',
    weights: {
      NonFinal: 42.6,
      MainRight: 19.9,
      Iambic: 13.5,
      AllFeetLeft: 12.8,
      Parse: 10.4,
      WordFootLeft: 8,
      AllFeetRight: 2,
      MainLeft: 0.7,
      FtBin: 0.5,
    },
    parses: ['[(L1) L]', '[(L2) (L L1) L]', '[(L L2) (L L1) L]', '[(L L2) L (L L1) L]'],
    errorCount: 0,
  },
  {
    label: '(11)',
    language: 'ts:121',
    source: 'weights of 1',
    weights: {
      FootNonFin: 26.8,
      MainRight: 10.6,
      Parse: 8.5,
      AllFeetRight: 4.5,
      WordFootRight: 2.9,
      FtBin: 2.2,
      AllFeetLeft: 2,
    },
    parses: ['[(L1 L)]', '[(L2 L) (L1 L)]', '[L (L2 L) (L1 L)]', '[L L (L2 L) (L1 L)]'],
    errorCount: 2,
  },
];

import type { ProsodicUnit } from '../prosody/parse.ts';
import { STRESSES, type Stress } from '../prosody/syllable.ts';

const listFeetWithHead = (head: Stress): ProsodicUnit[] => [
  { footed: true, stresses: [head] },
  { footed: true, stresses: [head, 'unstressed'] },
  { footed: true, stresses: ['unstressed', head] },
];

/**
 * The candidate generators. A word's candidates are all its segmentations into these units that have one primary
 * stress.
 */
export const GENERATORS = {
  /** Tesar & Smolensky (2000): feet of one or two syllables with one head, and unfooted syllables. */
  feet: [{ footed: false, stresses: ['unstressed'] }, ...listFeetWithHead('primary'), ...listFeetWithHead('secondary')],
  /** Prince (1983), Gordon (2002): any stress on any syllable, and no feet, so there is no hidden structure. */
  grid: STRESSES.map((stress) => ({ footed: false, stresses: [stress] })),
} satisfies Record<string, readonly ProsodicUnit[]>;

export type GeneratorName = keyof typeof GENERATORS;

export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];

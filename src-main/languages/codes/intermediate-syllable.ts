import { WEIGHT_LETTERS, formatSyllable, type Stress, type Weight } from '../../prosody/syllable.ts';
import type { SurfaceScope, TemplateSlot } from './syntax.ts';

/**
 * A syllable's stress at an intermediate step of a derivation. With `@s` the secondary code runs before main stress is
 * assigned, so each of its beats records the sides of the main stress on which it surfaces.
 */
export type StressMark = 'unstressed' | 'primary' | SurfaceScope;

export interface IntermediateSyllable {
  readonly weight: Weight;
  readonly mark: StressMark;
}

const SURFACE_STRESS_BY_MARK: Partial<Record<StressMark, Stress>> = {
  unstressed: 'unstressed',
  primary: 'primary',
  everywhere: 'secondary',
};
const MARKS: readonly StressMark[] = ['unstressed', 'primary', 'everywhere', 'before', 'after', 'nowhere'];

/**
 * Returns the acceptor symbol of a syllable. A resolved mark uses the standard symbol, so the last intermediate
 * acceptor needs no conversion.
 */
export function encodeIntermediateSyllable({ weight, mark }: IntermediateSyllable): string {
  const stress = SURFACE_STRESS_BY_MARK[mark];
  return stress ? formatSyllable({ weight, stress }) : `${WEIGHT_LETTERS[weight]} ${mark}`;
}

export const INTERMEDIATE_SYLLABLES: Readonly<Record<string, IntermediateSyllable>> = Object.fromEntries(
  MARKS.flatMap((mark) =>
    Array.from(WEIGHT_LETTERS, (_, weight) => [encodeIntermediateSyllable({ weight, mark }), { weight, mark }]),
  ),
);

/** Returns `mark` after a clause adds a beat with `surfaceScope`. Main stress is never altered. */
export function addBeat(mark: StressMark, surfaceScope: SurfaceScope): StressMark {
  if (mark === 'primary' || mark === surfaceScope) return mark;
  if (mark === 'unstressed' || mark === 'nowhere') return surfaceScope;
  return surfaceScope === 'nowhere' ? mark : 'everywhere';
}

export const removeBeat = (mark: StressMark): StressMark => (mark === 'primary' ? mark : 'unstressed');

/** Whether `weight` matches `slot`, where H matches weights of `heavyThreshold` or above. */
export const matchesSlot = (slot: TemplateSlot, weight: Weight, heavyThreshold: Weight): boolean =>
  slot === 'X' || (slot === 'H') === weight >= heavyThreshold;

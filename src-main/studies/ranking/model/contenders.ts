/** Harmonic bounding (Samek-Lodovici & Prince 1999): which candidates can win, and what bounds the others. */
import { countPaths, enumeratePaths } from '../../../grammar/lattice/lattice.ts';
import { buildCandidate, type Candidate, type Problem } from '../../../grammar/problem.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { formatInteger } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import { buildMask, findMinimalIndices, getBit } from './erc.ts';

const MAX_CANDIDATE_COUNT = 200_000;

export interface ClassifiedCandidate extends Candidate {
  /** The indices of candidates of which one beats it under every ranking. Empty for a contender. */
  readonly boundedBy: readonly number[];
}

export interface ClassifiedTableau {
  readonly input: string;
  readonly observedForm?: string;
  readonly candidates: readonly ClassifiedCandidate[];
}

type Profile = readonly number[];

export const areProfilesEqual = (a: Profile, b: Profile): boolean => a.every((count, index) => count === b[index]);

/** Returns the indices of the `profiles` that no single other one bounds, in ascending order of total violations. */
function findParetoFront(profiles: readonly Profile[]): number[] {
  const totals = profiles.map((profile) => sumValues(profile));
  const front: number[] = [];
  const isBounded = (profile: Profile): boolean => {
    for (const frontIndex of front) {
      const rival = profiles[frontIndex];
      let index = 0;
      while (index < profile.length && rival[index] <= profile[index]) index++;
      if (index === profile.length && !areProfilesEqual(profile, rival)) return true;
    }
    return false;
  };
  for (const index of [...profiles.keys()].sort((a, b) => totals[a] - totals[b]))
    if (!isBounded(profiles[index])) front.push(index);
  return front;
}

/** For one constraint, the bit sets of the rivals that have fewer violations than a profile, and equally many. */
interface RivalSets {
  readonly fewer: bigint;
  readonly equal: bigint;
}

/** Returns a function that compares a profile with all `rivals` on each constraint. */
function createRivalComparer(rivals: readonly Profile[]): (profile: Profile) => RivalSets[] {
  const caches = (rivals.at(0) ?? []).map(() => new Map<number, RivalSets>());
  const selectRivals = (isSelected: (rival: Profile) => boolean): bigint =>
    BigInt(
      `0b${rivals
        .map((rival) => Number(isSelected(rival)))
        .reverse()
        .join('')}`,
    );
  return (profile) =>
    profile.map((count, index) =>
      caches[index].getOrInsertComputed(count, () => ({
        fewer: selectRivals((rival) => rival[index] < count),
        equal: selectRivals((rival) => rival[index] === count),
      })),
    );
}

/** Returns whether a profile is optimal among the bit set `rivals` under some ranking, by Recursive Constraint Demotion. */
function canWin(comparison: readonly RivalSets[], rivals: bigint): boolean {
  let survivors = rivals;
  for (let unranked = comparison; unranked.length > 0;) {
    const blocked: RivalSets[] = [];
    for (const sets of unranked) {
      if ((survivors & sets.fewer) === 0n) survivors &= sets.equal;
      else blocked.push(sets);
    }
    if (blocked.length === unranked.length) return false;
    unranked = blocked;
  }
  return true;
}

/** For each of `profiles`, finds one other that bounds it or, failing that, a minimal set that does so collectively. */
function findBounds(profiles: readonly Profile[]): number[][] {
  const createComparer = (indices: readonly number[]): ((profile: Profile) => RivalSets[]) =>
    createRivalComparer(indices.map((index) => profiles[index]));
  const front = findParetoFront(profiles);
  const frontMask = getBit(front.length) - 1n;
  const compareWithFront = createComparer(front);
  const contenders = new Set(front.filter((index) => canWin(compareWithFront(profiles[index]), frontMask)));
  // A contender is the more informative bound, so the contenders come first.
  const frontSet = new Set(front);
  const rivals = [...contenders.union(frontSet)];
  const compareWithRivals = createComparer(rivals);
  return profiles.map((profile, index) => {
    if (contenders.has(index)) return [];
    const comparison = compareWithRivals(profile);
    if (frontSet.has(index)) {
      return findMinimalIndices(
        contenders.size,
        (prefixLength, indices) => !canWin(comparison, (getBit(prefixLength) - 1n) | buildMask(indices)),
      ).map((rivalIndex) => rivals[rivalIndex]);
    }
    const bounds = comparison.reduce((mask, { fewer, equal }) => mask & (fewer | equal), frontMask);
    const lowestBit = bounds & -bounds;
    return [rivals[lowestBit.toString(2).length - 1]];
  });
}

export function classifyCandidates(problem: Problem): ClassifiedTableau[] {
  const pathCounts = countPaths(problem.lattice);
  const candidateCount = sumValues(problem.inputs.map(({ root }) => pathCounts[root]));
  if (candidateCount > MAX_CANDIDATE_COUNT) {
    throw new InputError(
      `The tableaux have ${formatInteger(candidateCount)} candidates, and ranking arguments take at most ${formatInteger(MAX_CANDIDATE_COUNT)}. Use fewer or shorter words.`,
      { setting: 'shapes' },
    );
  }
  return problem.inputs.map((input) => {
    const candidates = Array.from(enumeratePaths(problem.lattice, input.root), (path) =>
      buildCandidate(problem, input, path),
    );
    const bounds = findBounds(candidates.map(({ violations }) => violations));
    return {
      input: input.name,
      observedForm: input.observed.at(0)?.form,
      candidates: candidates.map((candidate, index) => ({ ...candidate, boundedBy: bounds[index] })),
    };
  });
}

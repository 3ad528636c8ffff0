import { describe, expect, it } from 'vitest';
import { listFootingRows, summarizeConflict } from '../../src-main/presentation/format-solver.ts';

describe('summarizeConflict', () => {
  it('states that each word is needed only if the conflict is minimal', () => {
    const conflict = { model: 'ot', wrong: ['[L L]', '[L H]'] };
    expect(summarizeConflict({ ...conflict, minimal: true })).toBe(
      'No ranking gets [L L] and [L H] right together. Each of them is needed for the conflict.',
    );
    expect(summarizeConflict({ ...conflict, minimal: false })).toBe(
      'No ranking gets [L L] and [L H] right together. The conflict may not be minimal.',
    );
  });
});

describe('listFootingRows', () => {
  it('compares the first footing with every other, and the others with the first', () => {
    const parses = [
      ['[(L1 L)]', '[(H1 L)]'],
      ['[(L1) L]', '[(H1 L)]'],
      ['[(L1 L)]', '[(H1) L]'],
    ];
    const rows = listFootingRows({ parses, complete: true });
    expect(rows.map(({ differences }) => differences.map(({ parse }) => parse))).toEqual([
      ['[(L1 L)]', '[(H1 L)]'],
      ['[(L1) L]'],
      ['[(H1) L]'],
    ]);
  });
});

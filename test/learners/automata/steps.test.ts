import { describe, expect, it } from 'vitest';
import { areAcceptorsEquivalent } from '../../../src-main/automata/equivalence.ts';
import { listWords } from '../../../src-main/automata/words.ts';
import { applyMergeSteps, replayMergeSteps } from '../../../src-main/learners/automata/steps.ts';
import { LEFTMOST_HEAVY, PINTUPI } from './patterns.ts';

const FORWARD_BACKWARD = { name: 'forward-backward' };

describe('stepping through a run', () => {
  const { stages, intersection } = replayMergeSteps(FORWARD_BACKWARD, { kind: 'acceptor', acceptor: PINTUPI }, 6);

  it('shows which prefixes of Pintupi merge, nearest the root first', () => {
    const { steps, affixes } = stages[0];
    expect(steps.map(({ members }) => members.map((state) => affixes[state].join(' ')))).toEqual([
      ['L1 L', 'L1 L L2 L'],
      ['L1 L L', 'L1 L L2 L L', 'L1 L L2 L L2 L'],
      ['L1 L L2', 'L1 L L2 L L2'],
    ]);
    expect(steps[0].neighborhood).toEqual({ incoming: ['L'], outgoing: ['L', 'L2'], start: false, final: true });
  });

  it('transforms each tree into its merged acceptor, and their intersection equals the pattern', () => {
    expect(stages.map(({ direction }) => direction)).toEqual(['forward', 'backward']);
    for (const stage of stages) {
      const { acceptor } = applyMergeSteps(stage, stage.steps.length);
      expect(applyMergeSteps(stage, 0).acceptor).toEqual(stage.tree);
      expect(acceptor.size).toBe(stage.mergedAcceptor.size);
      expect(areAcceptorsEquivalent(acceptor, stage.mergedAcceptor)).toBe(true);
    }
    expect(areAcceptorsEquivalent(intersection, PINTUPI)).toBe(true);
  });

  it('shows the same trees for a list', () => {
    const listSteps = replayMergeSteps(FORWARD_BACKWARD, { kind: 'words', words: listWords(PINTUPI, 9) }, 6);
    expect(listSteps.stages.map(({ tree }) => tree)).toEqual(stages.map(({ tree }) => tree));
  });

  it('truncates a large tree for display, but merges the complete tree', () => {
    const run = replayMergeSteps(FORWARD_BACKWARD, { kind: 'acceptor', acceptor: LEFTMOST_HEAVY }, 12, 30);
    expect(run.stages[0]).toMatchObject({ cutAt: 3, treeStateCount: 8202, tree: { size: 18 } });
    expect(areAcceptorsEquivalent(run.intersection, LEFTMOST_HEAVY)).toBe(true);
  });
});

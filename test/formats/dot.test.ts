import { describe, expect, it } from 'vitest';
import { writeDot } from '../../src-main/formats/dot.ts';
import { parseAcceptorSpec } from '../automata/brute-force.ts';

describe('DOT', () => {
  it('marks start and final states, and draws parallel transitions as one arrow', () => {
    expect(writeDot(parseAcceptorSpec('0 L1 1, 0 H1 1, 1 L 1', [1]), 'Initial')).toBe(`digraph "Initial" {
  rankdir=LR;
  node [shape=circle];
  0;
  1 [shape=doublecircle];
  start0 [shape=point, style=invis];
  start0 -> 0;
  0 -> 1 [label="H1, L1"];
  1 -> 1 [label="L"];
}
`);
  });

  it('escapes names and symbols', () => {
    const dot = writeDot(parseAcceptorSpec('0 "];\\N&lt; 1', [1]), 'a"\nb\\');
    expect(dot).toContain(String.raw`digraph "a\"\nb\\" {`);
    expect(dot).toContain(String.raw`[label="\"];\\N&amp;lt;"]`);
  });
});

import { describe, expect, it } from 'vitest';
import { evaluateCurve, hasOverlap, STATE_RADIUS, createSquare } from '../../src-main/automata/drawing/geometry.ts';
import { createArcLabel } from '../../src-main/automata/drawing/labels.ts';
import { computeAcceptorLayout } from '../../src-main/automata/drawing/layout.ts';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { resolveBuiltInLanguages } from '../../src-main/languages/catalogue.ts';
import { applyMergeSteps, replayMergeSteps } from '../../src-main/learners/automata/steps.ts';

function findLayoutErrors(acceptor) {
  const { states, arcs } = computeAcceptorLayout(acceptor);
  const boxes = [...states.map((state) => createSquare(state, 2 * STATE_RADIUS)), ...arcs.map(({ label }) => label)];
  const crossesState = ({ curve, from, to }, centre, state) =>
    state !== from &&
    state !== to &&
    Array.from({ length: 101 }, (_, index) => evaluateCurve(curve, index / 100)).some(
      ({ x, y }) => Math.hypot(x - centre.x, y - centre.y) < STATE_RADIUS,
    );
  return [
    ...boxes.flatMap((box, index) =>
      boxes.slice(0, index).some((otherBox) => hasOverlap(box, otherBox)) ? [`box ${index} overlaps another`] : [],
    ),
    ...arcs.flatMap((arc) =>
      states.some((centre, state) => crossesState(arc, centre, state))
        ? [`${arc.from} → ${arc.to} crosses a state`]
        : [],
    ),
  ];
}

describe('the layout of an acceptor', () => {
  it("has no overlapping states or labels, and no arrow through a state, for any of Heinz's patterns", () => {
    const layoutErrors = resolveBuiltInLanguages('heinz:all').flatMap(({ name, acceptor }) =>
      findLayoutErrors(minimizeAcceptor(acceptor)).map((layoutError) => `${name}: ${layoutError}`),
    );
    expect(layoutErrors).toEqual([]);
  });

  it('has no overlaps at any step of merging the prefix or suffix tree', () => {
    const [{ acceptor }] = resolveBuiltInLanguages('heinz:latin-classical');
    const { stages } = replayMergeSteps({ name: 'forward-backward' }, { kind: 'acceptor', acceptor }, 5, 40);
    const acceptors = stages.flatMap((stage) => [
      stage.tree,
      ...stage.steps.map((_, index) => applyMergeSteps(stage, index + 1).acceptor),
    ]);
    expect(acceptors.flatMap(findLayoutErrors)).toEqual([]);
  });

  it('positions the start state leftmost, and combines parallel transitions into one arc', () => {
    const transitions = [
      [2, 'L', 0],
      [2, 'H', 0],
      [0, 'L1', 1],
      [1, 'L', 2],
    ].map(([from, symbol, to]) => ({ from, symbol, to }));
    const { states, arcs, starts } = computeAcceptorLayout({ size: 3, starts: [2], finals: [1], transitions });
    expect(starts[0].tail.x).toBeLessThan(states[2].x);
    expect(states[2].x).toBeLessThan(states[0].x);
    expect(states[0].x).toBeLessThan(states[1].x);
    expect(arcs.map(({ label }) => label.lines)).toEqual([['H, L'], ['L1'], ['L']]);
  });

  it('wraps a long label', () => {
    expect(createArcLabel(['H', 'H2', 'L', 'L2', 'S', 'S2', 'T']).lines).toEqual(['H, H2, L, L2,', 'S, S2, T']);
  });
});

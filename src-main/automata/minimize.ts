import { groupTransitionsBy, type Acceptor } from './acceptor.ts';
import { determinizeAcceptor } from './determinize.ts';
import { buildReachableAcceptor } from './explore.ts';
import { trimAcceptor } from './trim.ts';

/**
 * Returns a class index for each state of a trim deterministic acceptor, equal for states with the same tails (Hopcroft
 * 1971). Both initial blocks are in the worklist, so missing transitions need no sink state.
 */
function computeTailClasses(acceptor: Acceptor): number[] {
  const incoming = groupTransitionsBy('to', acceptor);
  const blockByState = Array<number>(acceptor.size).fill(0);
  for (const state of acceptor.finals) blockByState[state] = 1;
  const blocks = [new Set<number>(), new Set<number>()];
  blockByState.forEach((blockIndex, state) => blocks[blockIndex].add(state));

  const worklist = new Set([0, 1]);
  for (const splitter of worklist) {
    worklist.delete(splitter);
    const incomingTransitions = [...blocks[splitter]].flatMap((state) => incoming[state]);
    for (const transitions of Map.groupBy(incomingTransitions, ({ symbol }) => symbol).values()) {
      for (const [blockIndex, splitTransitions] of Map.groupBy(transitions, ({ from }) => blockByState[from])) {
        if (splitTransitions.length === blocks[blockIndex].size) continue;
        const newBlockIndex = blocks.push(new Set()) - 1;
        for (const { from } of splitTransitions) {
          blocks[blockIndex].delete(from);
          blocks[newBlockIndex].add(from);
          blockByState[from] = newBlockIndex;
        }
        worklist.add(
          worklist.has(blockIndex) || splitTransitions.length <= blocks[blockIndex].size ? newBlockIndex : blockIndex,
        );
      }
    }
  }
  return blockByState;
}

/**
 * Returns the minimal deterministic (tail-canonical) acceptor of the language. States are numbered breadth first in
 * alphabetical order, so equal languages give structurally equal results. The empty language has no states.
 */
export function minimizeAcceptor(acceptor: Acceptor): Acceptor {
  const deterministicAcceptor = determinizeAcceptor(trimAcceptor(acceptor));
  const classes = computeTailClasses(deterministicAcceptor);
  const outgoing = groupTransitionsBy('from', deterministicAcceptor);
  const finals = new Set(deterministicAcceptor.finals);
  return buildReachableAcceptor({
    starts: deterministicAcceptor.starts,
    getSuccessors: (state) => outgoing[state].map(({ symbol, to }) => [symbol, to]),
    isFinal: (state) => finals.has(state),
    getKey: (state) => classes[state],
  });
}

/**
 * Returns whether two results of `minimizeAcceptor` accept the same language. Their numbering is canonical, so a
 * structural comparison suffices.
 */
export const areMinimalAcceptorsEqual = (first: Acceptor, second: Acceptor): boolean =>
  first.size === second.size && JSON.stringify(first) === JSON.stringify(second);

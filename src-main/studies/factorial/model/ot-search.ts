/**
 * Enumerates the full languages of OT, with their numbers of rankings. A state is each input's set of surviving
 * candidates, with the fixed rankings that remain. Its successors come from the constraints that still eliminate a
 * candidate or occur in a fixed ranking. A state in which no constraint eliminates anything is a full language.
 */
import { enumeratePaths } from '../../../grammar/lattice/lattice.ts';
import { buildCandidate } from '../../../grammar/problem.ts';
import { SurvivorTables } from '../../../grammar/survivors/survivor-tables.ts';
import { TransitionTable } from '../../../grammar/survivors/transition-table.ts';
import { computeFactorial } from '../../../numerics/factorial.ts';
import { growArray, SequenceTable } from '../../../numerics/sequence-table.ts';
import { buildPartialOrder, type PartialOrder } from './partial-order.ts';
import type { Search } from './search.ts';

/** Interns the survivors of √n inputs at a time, so that a state of the search is √n integers instead of n. */
class InputGroups {
  readonly table: TransitionTable;
  readonly initialStates: Int32Array;
  readonly #search: Search;
  readonly #groupSize: number;
  readonly #survivorTables: SurvivorTables;
  /** By survivor state, or -1 until it is first needed. */
  #winnerSetIndices: Int32Array = new Int32Array();

  constructor(search: Search) {
    const { lattice, inputs } = search.problem;
    const survivorTables = new SurvivorTables(lattice, inputs);
    const groupSize = Math.ceil(Math.sqrt(inputs.length));
    // The last group can be shorter.
    const buffers = Array.from({ length: groupSize + 1 }, (_, length) => new Int32Array(length));
    this.#groupSize = groupSize;
    this.#search = search;
    this.#survivorTables = survivorTables;
    this.table = new TransitionTable(lattice.constraintCount, {
      applyConstraint(states, constraintIndex) {
        const buffer = buffers[states.length];
        for (let index = 0; index < states.length; index++)
          buffer[index] = survivorTables.getNextState(states[index], constraintIndex);
        return buffer;
      },
      isFinal: (states) => states.every((state) => survivorTables.isDecided(state)),
    });
    const inputStates = Int32Array.from(inputs, (_, inputIndex) => survivorTables.getInitialState(inputIndex));
    this.initialStates = Int32Array.from({ length: Math.ceil(inputs.length / groupSize) }, (_, groupIndex) =>
      this.table.internState(groupIndex, inputStates.subarray(groupIndex * groupSize, (groupIndex + 1) * groupSize)),
    );
  }

  /** Writes the index of each input's winner set to `winners`. */
  readWinners(groupStates: Int32Array, winners: Int32Array): void {
    for (let groupIndex = 0; groupIndex < groupStates.length; groupIndex++)
      this.table.states.copySequence(groupStates[groupIndex], winners, groupIndex * this.#groupSize);
    this.#winnerSetIndices = growArray(this.#winnerSetIndices, this.#survivorTables.stateCount, -1);
    const winnerSetIndices = this.#winnerSetIndices;
    for (let inputIndex = 0; inputIndex < winners.length; inputIndex++) {
      const state = winners[inputIndex];
      if (winnerSetIndices[state] < 0) winnerSetIndices[state] = this.#internWinners(inputIndex, state);
      winners[inputIndex] = winnerSetIndices[state];
    }
  }

  #internWinners(inputIndex: number, state: number): number {
    const { problem, internWinners } = this.#search;
    const input = problem.inputs[inputIndex];
    const edges = new Set(this.#survivorTables.getSurvivors(state).edges);
    const paths = enumeratePaths(problem.lattice, input.root, (edge) => edges.has(edge));
    return internWinners(
      inputIndex,
      paths.map((path) => buildCandidate(problem, input, path)),
    );
  }
}

/** The acyclic graph of states. State 0 is the initial one. */
class StateGraph {
  readonly states = new SequenceTable();
  /** By id, which is a state's tag. */
  readonly orders: PartialOrder[] = [];
  /** In postorder, for each state: its edges as pairs of a constraint and a target, their number, and the state. */
  records: Int32Array = new Int32Array();
  recordLength = 0;
  /** The constraint and the source of the edge by which each state was first reached. */
  #parentEdges: Int32Array = new Int32Array();
  readonly #table: TransitionTable;
  readonly #countStep: () => void;
  /** By depth, the group states of the state that is being expanded. */
  readonly #pathStates: Int32Array[];

  constructor({ problem, countStep }: Search, { table, initialStates }: InputGroups, order: PartialOrder) {
    this.#table = table;
    this.#countStep = countStep;
    this.#pathStates = Array.from({ length: problem.constraints.length + 1 }, () => initialStates.slice());
    this.#expandState(this.states.internSequence(order.id, initialStates), 0, order, [...problem.constraints.keys()]);
  }

  /** Writes one-based ranks for the constraints on one path to `state`, and returns their number. */
  writePathRanks(state: number, ranks: Uint32Array): number {
    const parentEdges = this.#parentEdges;
    let length = 0;
    for (let current = state; current !== 0; current = parentEdges[2 * current + 1]) length++;
    for (let current = state, rank = length; current !== 0; current = parentEdges[2 * current + 1])
      ranks[parentEdges[2 * current]] = rank--;
    return length;
  }

  /** A constraint that eliminates nothing never will, so only the parent's active constraints are tried. */
  #expandState(state: number, depth: number, order: PartialOrder, parentConstraints: readonly number[]): void {
    this.#countStep();
    this.orders[order.id] = order;
    const table = this.#table;
    const groupStates = this.#pathStates[depth];
    const nextGroupStates = this.#pathStates[depth + 1];
    const activeConstraints: number[] = [];
    for (const constraintIndex of parentConstraints) {
      let index = groupStates.length - 1;
      while (index >= 0 && table.getNextState(groupStates[index], constraintIndex) === groupStates[index]) index--;
      if (index >= 0) activeConstraints.push(constraintIndex);
    }
    const nextConstraints =
      activeConstraints.length === 0 || order.members.size === 0
        ? activeConstraints
        : [...activeConstraints.filter((index) => !order.members.has(index)), ...order.successors.keys()];
    const record: number[] = [];
    for (const constraintIndex of nextConstraints) {
      for (let index = 0; index < groupStates.length; index++)
        nextGroupStates[index] = table.getNextState(groupStates[index], constraintIndex);
      const nextOrder = order.successors.get(constraintIndex)?.order ?? order;
      const { size } = this.states;
      const nextState = this.states.internSequence(nextOrder.id, nextGroupStates);
      record.push(constraintIndex, nextState);
      if (nextState < size) continue;
      this.#parentEdges = growArray(this.#parentEdges, 2 * nextState + 2);
      this.#parentEdges[2 * nextState] = constraintIndex;
      this.#parentEdges[2 * nextState + 1] = state;
      this.#expandState(nextState, depth + 1, nextOrder, activeConstraints);
    }
    record.push(nextConstraints.length, state);
    this.records = growArray(this.records, this.recordLength + record.length);
    for (const value of record) this.records[this.recordLength++] = value;
  }
}

/**
 * Passes the number of rankings forward, and calls `onLanguage` for each final state. With a free active constraints and
 * f members of the order, each free one is next in 1 / (a + f) of a state's rankings. The members share the other
 * f / (a + f) in proportion to the linear extensions that begin with them. Every quotient is an integer.
 */
function distributeRankings(
  { records, recordLength, states, orders }: StateGraph,
  totalCount: bigint,
  onLanguage: (state: number, rankingCount: bigint) => void,
): void {
  // A typed array spares the garbage collector millions of live BigInts.
  const counts = totalCount < 2n ** 64n ? new BigUint64Array(states.size) : Array<bigint>(states.size).fill(0n);
  counts[0] = totalCount;
  for (let end = recordLength; end > 0;) {
    const state = records[end - 1];
    const edgeCount = records[end - 2];
    const start = end - 2 - 2 * edgeCount;
    if (edgeCount === 0) onLanguage(state, counts[state]);
    else {
      const { members, successors, extensionCount } = orders[states.getTag(state)];
      const divisor = BigInt(edgeCount - successors.size + members.size);
      const freeShare = counts[state] / divisor;
      for (let offset = start; offset < end - 2; offset += 2) {
        const successor = successors.get(records[offset]);
        counts[records[offset + 1]] += successor
          ? (counts[state] * BigInt(members.size) * successor.extensionCount) / (divisor * extensionCount)
          : freeShare;
      }
    }
    counts[state] = 0n;
    end = start;
  }
}

export function searchOtLanguages(search: Search): void {
  const { problem, fixed } = search;
  const constraintCount = problem.constraints.length;
  const order = buildPartialOrder(fixed, search.countStep);
  const groups = new InputGroups(search);
  const graph = new StateGraph(search, groups, order);
  const totalCount = (order.extensionCount * computeFactorial(constraintCount)) / computeFactorial(order.members.size);
  // `fixed` is transitively closed, so sorting by the number of dominating constraints gives a linear extension.
  const countDominators = (index: number): number => fixed.filter(([, lower]) => lower === index).length;
  const defaultRanking = [...problem.constraints.keys()].sort((a, b) => countDominators(a) - countDominators(b));
  const winners = new Int32Array(problem.inputs.length);
  const groupStates = groups.initialStates.slice();
  const ranks = new Uint32Array(constraintCount);
  distributeRankings(graph, totalCount, (state, rankingCount) => {
    graph.states.copySequence(state, groupStates);
    groups.readWinners(groupStates, winners);
    let rank = graph.writePathRanks(state, ranks.fill(0));
    for (const index of defaultRanking) ranks[index] ||= ++rank;
    search.addStructure(winners, ranks, rankingCount);
  });
}

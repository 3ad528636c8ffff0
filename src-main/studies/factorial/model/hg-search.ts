/**
 * Enumerates the full languages of HG, in which each winner beats every rival with different violations strictly. Such
 * weights form an open cone, so it suffices to consider weights and margins of at least 1.
 */
import { listTableaux } from '../../../grammar/list-tableaux.ts';
import type { Tableau } from '../../../grammar/tableaux.ts';
import { sumValues } from '../../../numerics/vectors.ts';
import { InputError } from '../../../text/input-error.ts';
import { DualSimplex } from './dual-simplex.ts';
import type { Search, WinningCandidate } from './search.ts';
import { buildSparseRows, dropRows, findLeastRow, type SparseRows } from './sparse-rows.ts';

const MAX_WEIGHT = 2 ** 32 - 1;

/** The least margin of rounded weights. It exceeds the rounding error of fractional violations. */
const MIN_ROUNDED_MARGIN = 0.5;

/** Candidates with equal violations. */
interface CandidateClass {
  readonly violations: Float64Array;
  readonly candidates: readonly WinningCandidate[];
}

/** A class that some weights make optimal. */
interface Contender {
  readonly winnerSetIndex: number;
  /** The indices of the contenders whose cones share a facet with its cone. */
  readonly neighbors: readonly number[];
  /** For each neighbor, its violations minus this contender's. The rows of all other rivals are redundant. */
  readonly rows: SparseRows;
}

interface InputContenders {
  readonly contenders: readonly Contender[];
  /** A row for each contender. */
  readonly violations: SparseRows;
}

/** Lists the classes that no single other class harmonically bounds. */
function listUnboundedClasses({ outputs }: Tableau): CandidateClass[] {
  const candidates = outputs.flatMap(({ form, parses }) => parses.map((parse) => ({ ...parse, form })));
  const classes = Array.from(Map.groupBy(candidates, ({ violations }) => violations.join()).values(), (group) => ({
    violations: new Float64Array(group[0].violations),
    total: sumValues(group[0].violations),
    candidates: group,
  })).sort((a, b) => a.total - b.total);
  const unboundedClasses: CandidateClass[] = [];
  for (const candidateClass of classes) {
    const isBounded = unboundedClasses.some(({ violations }) =>
      violations.every((count, index) => count <= candidateClass.violations[index]),
    );
    if (!isBounded) unboundedClasses.push(candidateClass);
  }
  return unboundedClasses;
}

const buildRows = ({ violations }: CandidateClass, rivals: readonly CandidateClass[]): SparseRows =>
  buildSparseRows(
    rivals.length,
    violations.length,
    (row, column) => rivals[row].violations[column] - violations[column],
  );

function findContenders(
  { problem, countStep, internWinners }: Search,
  tableau: Tableau,
  inputIndex: number,
): InputContenders {
  const size = problem.constraints.length;
  const initialSimplex = new DualSimplex(size);
  const simplex = new DualSimplex(size);
  const isFeasible = (blocks: readonly SparseRows[]): boolean => {
    countStep();
    simplex.copyBasis(initialSimplex);
    return simplex.satisfyRows(blocks);
  };
  const classes = listUnboundedClasses(tableau).filter((winner, index, allClasses) =>
    isFeasible([buildRows(winner, allClasses.toSpliced(index, 1))]),
  );
  const neighborLists = classes.map((): number[] => []);
  const contenders = classes.map((winner, index) => {
    const neighbors = neighborLists[index];
    const laterRows = buildRows(winner, classes.slice(index + 1));
    const buildNeighborRows = (): SparseRows =>
      buildRows(
        winner,
        neighbors.map((neighbor) => classes[neighbor]),
      );
    let rows = buildNeighborRows();
    // A row is a facet if it can be violated while the facets found so far and the untested rows are satisfied.
    for (let rival = index + 1; rival < classes.length; rival++) {
      const untestedRows = dropRows(laterRows, rival - index);
      if (!isFeasible([untestedRows, rows, buildRows(classes[rival], [winner])])) continue;
      neighbors.push(rival);
      neighborLists[rival].push(index);
      rows = buildNeighborRows();
    }
    const winnerSetIndex = internWinners(inputIndex, winner.candidates);
    return { winnerSetIndex, neighbors, rows };
  });
  return {
    contenders,
    violations: buildSparseRows(classes.length, size, (row, column) => classes[row].violations[column]),
  };
}

/** Scales and rounds `weights` to integers, and verifies that those satisfy every row of `blocks`. */
function roundWeights(weights: Float64Array, blocks: readonly SparseRows[]): Float64Array {
  const integers = new Float64Array(weights.length);
  for (let scale = 1; weights.every((weight) => scale * weight <= MAX_WEIGHT); scale *= 2) {
    for (let index = 0; index < weights.length; index++) integers[index] = Math.round(scale * weights[index]);
    if (blocks.findLast((rows) => findLeastRow(rows, integers, MIN_ROUNDED_MARGIN) >= 0) === undefined) return integers;
  }
  throw new InputError(`A language needs weights above ${MAX_WEIGHT}. Rescale the violations.`);
}

/**
 * Searches depth first over the inputs. The contenders that are consistent with the earlier choices are connected by
 * facets, so only the neighbors of consistent ones are tested, starting from the winner under the parent's weights.
 */
export function searchHgLanguages(search: Search): void {
  const { problem, fixed, countStep } = search;
  const size = problem.constraints.length;
  const { tableaux } = listTableaux(problem);
  const contendersByInput: (InputContenders | undefined)[] = [];
  const simplexes = Array.from({ length: tableaux.length + 1 }, () => new DualSimplex(size));
  const blocks = [
    buildSparseRows(
      fixed.length,
      size,
      (row, column) => Number(column === fixed[row][0]) - Number(column === fixed[row][1]),
    ),
  ];
  const winners = new Int32Array(tableaux.length);

  const searchInput = (inputIndex: number): void => {
    const parent = simplexes[inputIndex];
    if (inputIndex === tableaux.length) {
      search.addStructure(winners, roundWeights(parent.weights, blocks));
      return;
    }
    const { contenders, violations } = (contendersByInput[inputIndex] ??= findContenders(
      search,
      tableaux[inputIndex],
      inputIndex,
    ));
    const simplex = simplexes[inputIndex + 1];
    const queue = new Set([findLeastRow(violations, parent.weights, Infinity)]);
    for (const contenderIndex of queue) {
      const { rows, neighbors, winnerSetIndex } = contenders[contenderIndex];
      countStep();
      simplex.copyBasis(parent);
      blocks.push(rows);
      if (simplex.satisfyRows(blocks)) {
        for (const neighbor of neighbors) queue.add(neighbor);
        winners[inputIndex] = winnerSetIndex;
        searchInput(inputIndex + 1);
      }
      blocks.pop();
    }
  };
  if (simplexes[0].satisfyRows(blocks)) searchInput(0);
}

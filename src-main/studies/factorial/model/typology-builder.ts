import type { Typology, WinnerSet } from '../../../languages/typology.ts';
import { growArray, SequenceTable } from '../../../numerics/sequence-table.ts';
import { formatCount, formatInteger } from '../../../text/format-text.ts';
import { InputError } from '../../../text/input-error.ts';
import type { WinningCandidate } from './search.ts';

const MAX_WINNER_SET_COUNT = 2 ** 16;
/** The maximum number of structures × (inputs + constraints), which bounds the memory of a typology. */
const MAX_CELL_COUNT = 150_000_000;
const MAX_TIED_CANDIDATE_COUNT = 10_000;

interface InputWinners {
  readonly input: string;
  readonly winnerSets: WinnerSet[];
  readonly indexByCandidates: Map<string, number>;
  readonly idByForms: Map<string, number>;
  /** For each winner set, an id that it shares with those that have the same overt forms. */
  readonly formIds: number[];
}

const compareCounts = (a: bigint, b: bigint): number => (a > b ? -1 : a < b ? 1 : 0);

/** Interns rows of 16-bit integers, two to an element of a `SequenceTable`. */
class RowTable {
  /** The input of `internRow` and the output of `readRow`. */
  readonly row: Uint16Array;
  readonly #packedRow: Int32Array;
  readonly #table = new SequenceTable();

  constructor(width: number) {
    this.#packedRow = new Int32Array(Math.ceil(width / 2));
    this.row = new Uint16Array(this.#packedRow.buffer, 0, width);
  }

  internRow(): number {
    return this.#table.internSequence(0, this.#packedRow);
  }

  readRow(id: number): Uint16Array {
    this.#table.copySequence(id, this.#packedRow);
    return this.row;
  }
}

/** Merges equal structures, and groups the structures into overt languages. */
export class TypologyBuilder {
  readonly #inputs: readonly InputWinners[];
  readonly #constraintCount: number;
  readonly #structures: RowTable;
  readonly #overtLanguages: RowTable;
  /** By structure. */
  readonly #rankingCounts: bigint[] = [];
  readonly #languageIndices: number[] = [];
  #grammars: Int32Array = new Int32Array();

  constructor(inputNames: readonly string[], constraintCount: number) {
    this.#constraintCount = constraintCount;
    this.#structures = new RowTable(inputNames.length);
    this.#overtLanguages = new RowTable(inputNames.length);
    this.#inputs = inputNames.map((input) => ({
      input,
      winnerSets: [],
      indexByCandidates: new Map(),
      idByForms: new Map(),
      formIds: [],
    }));
  }

  internWinners(inputIndex: number, winningCandidates: Iterable<WinningCandidate>): number {
    const { input, winnerSets, indexByCandidates, idByForms, formIds } = this.#inputs[inputIndex];
    const candidates = [...Iterator.from(winningCandidates).take(MAX_TIED_CANDIDATE_COUNT + 1)];
    if (candidates.length > MAX_TIED_CANDIDATE_COUNT)
      throw new InputError(`More than ${formatInteger(MAX_TIED_CANDIDATE_COUNT)} candidates of ${input} tie.`);
    const forms = [...new Set(candidates.map(({ form }) => form))].sort();
    const parses = candidates.map(({ parse }) => parse).sort();
    return indexByCandidates.getOrInsertComputed(JSON.stringify([forms, parses]), () => {
      if (winnerSets.length === MAX_WINNER_SET_COUNT)
        throw new InputError(`${input} has more than ${formatInteger(MAX_WINNER_SET_COUNT)} possible winners.`);
      formIds.push(idByForms.getOrInsert(JSON.stringify(forms), idByForms.size));
      return winnerSets.push({ forms, parses }) - 1;
    });
  }

  /** `grammar` has a value for each of the constraints `constraintIndices`. */
  addStructure(
    winners: Int32Array,
    constraintIndices: readonly number[],
    grammar: ArrayLike<number>,
    rankingCount = 0n,
  ): void {
    this.#structures.row.set(winners);
    const structureIndex = this.#structures.internRow();
    if (structureIndex < this.#rankingCounts.length) {
      this.#rankingCounts[structureIndex] += rankingCount;
      return;
    }
    if (structureIndex * (winners.length + this.#constraintCount) > MAX_CELL_COUNT) {
      throw new InputError(
        `With ${formatCount(winners.length, 'input')}, at most ${formatCount(structureIndex, 'full language')} fit in memory. Use fewer inputs or constraints, or a smaller sample.`,
      );
    }
    this.#rankingCounts.push(rankingCount);
    const formIds = this.#overtLanguages.row;
    for (let index = 0; index < formIds.length; index++) formIds[index] = this.#inputs[index].formIds[winners[index]];
    this.#languageIndices.push(this.#overtLanguages.internRow());
    const offset = structureIndex * this.#constraintCount;
    this.#grammars = growArray(this.#grammars, offset + this.#constraintCount);
    for (let index = 0; index < grammar.length; index++)
      this.#grammars[offset + constraintIndices[index]] = grammar[index];
  }

  buildTypology(hasRankingCounts: boolean): Typology {
    const inputCount = this.#inputs.length;
    const constraintCount = this.#constraintCount;
    const languages = this.#groupStructures();
    const structureIndices = languages.flat();
    const firstStructure = new Uint32Array(languages.length + 1);
    languages.forEach(({ length }, index) => (firstStructure[index + 1] = firstStructure[index] + length));
    const winners = new Uint16Array(structureIndices.length * inputCount);
    const grammars = new Uint32Array(structureIndices.length * constraintCount);
    structureIndices.forEach((structureIndex, rowIndex) => {
      winners.set(this.#structures.readRow(structureIndex), rowIndex * inputCount);
      for (let index = 0; index < constraintCount; index++)
        grammars[rowIndex * constraintCount + index] = this.#grammars[structureIndex * constraintCount + index];
    });
    return {
      inputs: this.#inputs.map(({ input, winnerSets }) => ({ input, winnerSets })),
      firstStructure,
      winners,
      grammars,
      rankingCounts: hasRankingCounts ? structureIndices.map((index) => String(this.#rankingCounts[index])) : [],
    };
  }

  /** Returns the structure indices of each overt language. Both levels are in descending order of ranking count. */
  #groupStructures(): number[][] {
    const counts = this.#rankingCounts;
    const languages: { structureIndices: number[]; rankingCount: bigint }[] = [];
    this.#languageIndices.forEach((languageIndex, structureIndex) => {
      const language = (languages[languageIndex] ??= { structureIndices: [], rankingCount: 0n });
      language.structureIndices.push(structureIndex);
      language.rankingCount += counts[structureIndex];
    });
    return languages
      .sort((a, b) => compareCounts(a.rankingCount, b.rankingCount))
      .map(({ structureIndices }) => structureIndices.sort((a, b) => compareCounts(counts[a], counts[b])));
  }
}

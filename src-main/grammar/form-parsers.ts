/** Finds the candidates that have a given overt form, among generated or listed candidates. */
import { memoizeByIdentity } from '../numerics/memoize.ts';
import type { ProsodicUnit } from '../prosody/parse.ts';
import { formatForm, formatShape, getShape, parseForm, type Form, type Shape } from '../prosody/word.ts';
import { copyEdge, DRAFT_END_NODE, NodeTable, type DraftNode } from './lattice/builder.ts';
import { END_NODE, listEdges, type Lattice } from './lattice/lattice.ts';

export interface ParsedForm {
  /** In canonical notation. */
  readonly form: string;
  /** The root of its parses, which has no edges if there are none. */
  readonly root: DraftNode<number>;
}

interface Input {
  readonly name: string;
  readonly root: number;
  readonly formatCandidate: (outputSymbols: readonly number[]) => { readonly form: string };
}

export interface FormParser {
  findParses(input: Input, form: string): ParsedForm;
}

interface Word {
  readonly syllables: Form;
  /** In canonical notation. */
  readonly form: string;
  readonly shape: Shape;
  readonly inputName: string;
}

/** The standard shapes have about 3,000 overt forms. */
const MAX_CACHED_FORM_COUNT = 10_000;

/** It is read for each form of each language, where an LruMap would take a tenth of the time of building a problem. */
const wordCache = new Map<string, Word>();

/** Reads an overt form in any notation. */
export function readWord(text: string): Word {
  if (wordCache.size > MAX_CACHED_FORM_COUNT) wordCache.clear();
  return wordCache.getOrInsertComputed(text, () => {
    const syllables = parseForm(text);
    const shape = getShape(syllables);
    return { syllables, form: formatForm(syllables), shape, inputName: formatShape(shape) };
  });
}

/** Finds the parses of overt forms in a lattice whose output symbols are indices into `units`, and caches them. */
class WordParser implements FormParser {
  readonly #lattice: Lattice;
  readonly #units: readonly ProsodicUnit[];
  readonly #nodeTable = new NodeTable<number>();
  /** Keyed by the form in canonical notation. */
  readonly #formCache = new Map<string, ParsedForm & Pick<Word, 'inputName'>>();

  constructor(lattice: Lattice, units: readonly ProsodicUnit[]) {
    this.#lattice = lattice;
    this.#units = units;
  }

  get isLarge(): boolean {
    return this.#formCache.size > MAX_CACHED_FORM_COUNT;
  }

  findParses(input: Input, text: string): ParsedForm {
    const cachedForm = this.#formCache.get(text);
    if (cachedForm?.inputName === input.name) return cachedForm;
    const { syllables, form, inputName } = readWord(text);
    if (inputName !== input.name) return { form, root: { edges: [] } };
    return this.#formCache.getOrInsertComputed(form, () => ({
      form,
      root: this.#filterByForm(input.root, syllables),
      inputName,
    }));
  }

  /** Returns the root of the parses under `root` whose overt form is `form`. */
  #filterByForm(root: number, form: Form): DraftNode<number> {
    const lattice = this.#lattice;
    const resultCache = new Map<number, DraftNode<number>>([[END_NODE, DRAFT_END_NODE]]);
    const filterNode = (node: number, position: number): DraftNode<number> =>
      resultCache.getOrInsertComputed(node, () => {
        const getStresses = (edge: number): ProsodicUnit['stresses'] =>
          this.#units[lattice.outputSymbol[edge]].stresses;
        return this.#nodeTable.internNode(
          listEdges(lattice, node)
            .filter((edge) => getStresses(edge).every((stress, offset) => form[position + offset].stress === stress))
            .map((edge) =>
              copyEdge(lattice, edge, filterNode(lattice.target[edge], position + getStresses(edge).length)),
            ),
        );
      });
    return filterNode(root, 0);
  }
}

/**
 * Returns a function that returns one WordParser until its cache is large, and then a new one. All forms of one problem
 * must use the same parser, so that the nodes that they share do not depend on earlier problems.
 */
export function createWordParserCache(lattice: Lattice, units: readonly ProsodicUnit[]): () => FormParser {
  let parser = new WordParser(lattice, units);
  return () => {
    if (parser.isLarge) parser = new WordParser(lattice, units);
    return parser;
  };
}

/** Returns the root of the listed candidates whose edges in `lattice` are `edges`. */
export const selectCandidates = (lattice: Lattice, edges: readonly number[]): DraftNode<number> => ({
  edges: edges.map((edge) => copyEdge(lattice, edge, DRAFT_END_NODE)),
});

/** Creates a parser for a lattice in which each candidate is one edge. */
export function createListParser(lattice: Lattice): FormParser {
  const getEdgesByForm = memoizeByIdentity(({ root, formatCandidate }: Input) =>
    Map.groupBy(listEdges(lattice, root), (edge) => formatCandidate([lattice.outputSymbol[edge]]).form),
  );
  return {
    findParses: (input, form) => ({ form, root: selectCandidates(lattice, getEdgesByForm(input).get(form) ?? []) }),
  };
}

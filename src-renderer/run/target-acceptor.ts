import type { Acceptor } from '../../src-main/automata/acceptor.ts';
import { createListedSample } from '../../src-main/automata/listed-sample.ts';
import { minimizeAcceptor } from '../../src-main/automata/minimize.ts';
import { truncateTree } from '../../src-main/automata/tree.ts';
import type { AutomatonSample } from '../../src-main/languages/sample.ts';

/** The maximum size of a word list's prefix tree. Minimizing a larger one is too slow. */
const MAX_STATE_COUNT = 20_000;

/**
 * Builds the minimal acceptor of the target language. For a word list it accepts exactly the listed words, and is
 * undefined above `MAX_STATE_COUNT`.
 */
export function buildTargetAcceptor(sample: AutomatonSample): Acceptor | undefined {
  if (sample.kind === 'acceptor') return minimizeAcceptor(sample.acceptor);
  const { acceptor, truncationDepth } = truncateTree(createListedSample(sample.words).getPrefixTree(), MAX_STATE_COUNT);
  return truncationDepth === null ? minimizeAcceptor(acceptor) : undefined;
}

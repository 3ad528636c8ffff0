/** The inference algorithms of the automaton learners, on a finite sample (Heinz 2009). */
import type { Acceptor } from '../../automata/acceptor.ts';
import { intersectAcceptors } from '../../automata/intersect.ts';
import { mergeByHistory, mergeByNeighborhood, type TreeMerge } from '../../automata/merge.ts';
import { minimizeAcceptor } from '../../automata/minimize.ts';
import {
  collectGrammar,
  type ExtensionGrammar,
  type StringExtension,
} from '../../automata/string-extension/grammar.ts';
import { buildScanner } from '../../automata/string-extension/scanner.ts';
import { inferTier } from '../../automata/string-extension/tier.ts';
import type { FiniteSample } from '../../automata/tree.ts';
import { buildPrimaryStressAcceptor, hasObligatoryPrimaryStress } from './primary-stress.ts';

interface LocalPiecewiseWidths {
  readonly order: number;
  readonly subsequenceLength: number;
}

export type InferenceMethod =
  | { readonly name: 'forward' | 'backward' | 'forward-backward' }
  | { readonly name: 'ngram'; readonly order: number }
  | { readonly name: 'strictly-piecewise'; readonly subsequenceLength: number }
  | { readonly name: 'tier-strictly-local'; readonly order: number; readonly tier?: readonly string[] }
  | ({ readonly name: 'local-piecewise' | 'neighborhood-local-piecewise' } & LocalPiecewiseWidths);

/** The hypothesis accepts a word if all its parts accept it. */
export interface AutomatonHypothesis {
  readonly merges?: readonly TreeMerge[];
  readonly grammars?: readonly ExtensionGrammar[];
  /** Present if a word must have a primary stress. */
  readonly primaryStress?: Acceptor;
}

/** Merges the states of the prefix tree that have the same neighborhood. */
const learnForward = (sample: FiniteSample): TreeMerge => mergeByNeighborhood(sample.getPrefixTree());

/** Merges the states of the suffix tree that have the same neighborhood. */
const learnBackward = (sample: FiniteSample): TreeMerge => mergeByNeighborhood(sample.getSuffixTree());

/** Retains only the generalizations made in both directions. */
const learnForwardBackward = (sample: FiniteSample): AutomatonHypothesis => ({
  merges: [learnForward(sample), learnBackward(sample)],
});

/** Accepts the words whose substrings, under each of `extensions`, all occur in `sample`. */
const learnExtensions = (sample: FiniteSample, ...extensions: StringExtension[]): AutomatonHypothesis => ({
  grammars: extensions.map((extension) => collectGrammar(sample.getPrefixTree(), extension)),
});

/** Requires attested factors, attested subsequences and, if every word of `sample` has one, a primary stress. */
function learnLocalPiecewise(sample: FiniteSample, widths: LocalPiecewiseWidths): AutomatonHypothesis {
  const tree = sample.getPrefixTree();
  return {
    ...learnExtensions(
      sample,
      { kind: 'factors', width: widths.order },
      { kind: 'subsequences', width: widths.subsequenceLength },
    ),
    primaryStress: hasObligatoryPrimaryStress(tree) ? buildPrimaryStressAcceptor(tree.alphabet) : undefined,
  };
}

export function inferHypothesis(method: InferenceMethod, sample: FiniteSample): AutomatonHypothesis {
  switch (method.name) {
    case 'forward':
      return { merges: [learnForward(sample)] };
    case 'backward':
      return { merges: [learnBackward(sample)] };
    case 'forward-backward':
      return learnForwardBackward(sample);
    case 'ngram':
      return learnExtensions(sample, { kind: 'factors', width: method.order });
    case 'strictly-piecewise':
      return learnExtensions(sample, { kind: 'subsequences', width: method.subsequenceLength });
    case 'tier-strictly-local': {
      const tier = method.tier ?? inferTier(sample.getPrefixTree(), method.order);
      return learnExtensions(sample, { kind: 'factors', width: method.order, tier });
    }
    case 'local-piecewise':
      return learnLocalPiecewise(sample, method);
    case 'neighborhood-local-piecewise':
      return { ...learnForwardBackward(sample), ...learnLocalPiecewise(sample, method) };
  }
}

/**
 * Returns the state merges that a run reports. Heinz presents the n-gram learner as merging the prefixes that end in
 * the same n − 1 symbols, which yields the language of its grammar.
 */
export const listReportedMerges = (
  method: InferenceMethod,
  sample: FiniteSample,
  { merges = [] }: AutomatonHypothesis,
): readonly TreeMerge[] =>
  method.name === 'ngram' ? [mergeByHistory(sample.getPrefixTree(method.order - 1), method.order - 1)] : merges;

/** Returns the minimal acceptor of the intersection. Minimizing each acceptor first keeps their product small. */
export function buildHypothesisAcceptor({ merges = [], grammars = [], primaryStress }: AutomatonHypothesis): Acceptor {
  // The subsequences come last in `grammars`, and are the likeliest to exceed a limit.
  const scanners = grammars.toReversed().map(buildScanner);
  return [
    ...merges.map(({ acceptor }) => acceptor),
    ...(primaryStress ? [primaryStress] : []),
    ...scanners.toReversed(),
  ]
    .map((acceptor) => minimizeAcceptor(acceptor))
    .reduce((first, second) => minimizeAcceptor(intersectAcceptors(first, second)));
}

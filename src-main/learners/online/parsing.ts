import type { StochasticGrammar } from './stochastic-grammar.ts';
import type { TrainingExample } from './training-examples.ts';

/** An EIP search fails after this many productions with a different overt form. */
const MAX_ATTEMPT_COUNT = 1000;

/** How the hidden structure of an example is found, after the grammar has produced a candidate for its input. */
export interface ParsingStrategy {
  /** Whether a production that has the observed form is still compared with the parse. */
  readonly comparesHiddenStructure: boolean;
  /** Makes `grammar` select a parse of `example`. Returns false if it finds none. */
  readonly findParse: (grammar: StochasticGrammar, example: TrainingExample) => boolean;
}

export const PARSING_STRATEGIES: Readonly<Record<'rip' | 'rrip' | 'eip', ParsingStrategy>> = {
  /**
   * Robust Interpretive Parsing (Tesar & Smolensky 2000): the optimal parse under the sample used for the production.
   */
  rip: {
    comparesHiddenStructure: true,
    findParse(grammar, example) {
      grammar.findOptimalParse(example);
      return true;
    },
  },

  /** Resampling RIP (Jarosz 2013): the optimal parse under a new sample. */
  rrip: {
    comparesHiddenStructure: false,
    findParse(grammar, example) {
      grammar.resampleValues();
      grammar.findOptimalParse(example);
      return true;
    },
  },

  /** Expected Interpretive Parsing (Jarosz 2013): the next production that has the observed form. */
  eip: {
    comparesHiddenStructure: false,
    findParse(grammar, example) {
      for (let attemptIndex = 0; attemptIndex < MAX_ATTEMPT_COUNT; attemptIndex++) {
        grammar.resampleValues();
        if (grammar.produceCandidate(example)) return true;
      }
      return false;
    },
  },
};

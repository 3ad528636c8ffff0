import { PARSING_STRATEGIES, type ParsingStrategy } from './parsing.ts';
import { computeRate, type RateSettings } from './rate-schedule.ts';
import type { StochasticGrammar } from './stochastic-grammar.ts';
import type { OnlineTrainer } from './train-online.ts';
import type { TrainingExample } from './training-examples.ts';
import type { UpdateRule } from './update-rules.ts';

export interface ErrorDrivenSettings extends RateSettings {
  readonly parse: keyof typeof PARSING_STRATEGIES;
  readonly maxFailedSearches?: number;
}

/**
 * The Gradual Learning Algorithm: updates the values to disfavor the learner's production and to favor its parse of the
 * training example.
 */
export class ErrorDrivenTrainer implements OnlineTrainer {
  readonly grammar: StochasticGrammar;
  isStuck = false;
  readonly #applyUpdate: UpdateRule;
  readonly #settings: ErrorDrivenSettings;
  readonly #parsing: ParsingStrategy;
  readonly #violationDifference: Float64Array;
  readonly #productionSample: Float64Array;
  /** The number of failed searches for a parse, minus the number of successful ones. */
  #excessFailureCount = 0;

  constructor(grammar: StochasticGrammar, applyUpdate: UpdateRule, settings: ErrorDrivenSettings) {
    this.grammar = grammar;
    this.#applyUpdate = applyUpdate;
    this.#settings = settings;
    this.#parsing = PARSING_STRATEGIES[settings.parse];
    this.#violationDifference = new Float64Array(grammar.values.length);
    this.#productionSample = new Float64Array(grammar.values.length);
  }

  processExample(example: TrainingExample, exampleCount: number): boolean {
    const { grammar } = this;
    grammar.sampleValues();
    const wasCorrect = grammar.produceCandidate(example);
    // A unique optimal candidate that has the observed form is also the optimal parse.
    if (!wasCorrect || (this.#parsing.comparesHiddenStructure && !grammar.hadUniqueWinner))
      this.#updateTowardsParse(example, exampleCount);
    return wasCorrect;
  }

  #updateTowardsParse(example: TrainingExample, exampleCount: number): void {
    const { grammar } = this;
    const violationDifference = this.#violationDifference;
    const productionSample = this.#productionSample;
    for (let index = 0; index < violationDifference.length; index++) {
      violationDifference[index] = 0;
      productionSample[index] = grammar.sampledValues[index];
    }
    grammar.addViolations(1, violationDifference);
    if (this.#parsing.findParse(grammar, example)) {
      this.#excessFailureCount--;
      grammar.addViolations(-1, violationDifference);
      const rate = computeRate(this.#settings, exampleCount);
      this.#applyUpdate(grammar.values, violationDifference, rate, productionSample);
    } else {
      this.isStuck = ++this.#excessFailureCount >= (this.#settings.maxFailedSearches ?? Infinity);
    }
  }
}

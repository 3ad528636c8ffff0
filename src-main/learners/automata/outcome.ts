import type { Acceptor, Word } from '../../automata/acceptor.ts';
import type { Neighborhood } from '../../automata/neighborhood.ts';
import type { Substring } from '../../automata/string-extension/forbidden.ts';
import type { StringExtension } from '../../automata/string-extension/grammar.ts';
import type { ReadingDirection } from '../../automata/tree.ts';
import type { InferenceMethod } from './inference.ts';
import type { ThresholdSummary } from './threshold.ts';

/** The maximum number of counterexamples of each kind that a run stores. */
export const MAX_COUNTEREXAMPLE_COUNT = 5;

/** The shortest words that a learned acceptor misclassifies. Both lists are empty if it is correct. */
export interface Counterexamples {
  /** False positives: words that are accepted but are not in the target. */
  readonly overgeneralised: readonly Word[];
  /** False negatives: words that are rejected but are in the target. */
  readonly undergeneralised: readonly Word[];
}

/** The size of an acceptor's error, which the stored counterexamples only illustrate. */
export interface AcceptorErrorCounts {
  /** The number of misclassified words. A finite count saturates at `Number.MAX_SAFE_INTEGER`. */
  readonly wrongWordCount: number | 'infinite';
  /** For a word list: the number of shapes, or of lengths, on which the acceptor was evaluated. */
  readonly listedShapeCount?: number;
}

export type AcceptorEvaluation = Counterexamples & AcceptorErrorCounts;

/** An equivalence class of tree states that were merged into one state. */
export interface MergeClass {
  /** The resulting state of the merged acceptor, and its neighborhood there. */
  readonly state: number;
  readonly neighborhood: Neighborhood;
  /** The number of states of the complete tree in this class. */
  readonly size: number;
}

export interface MergeSummary {
  readonly direction: ReadingDirection;
  readonly treeStates: number;
  readonly mergedStates: number;
  /** The largest classes of two or more states. `replayMergeSteps` recomputes all classes, with their members. */
  readonly largest: readonly MergeClass[];
}

/** What a string-extension grammar forbids. Its `tier`, if any, has only attested symbols. */
export interface GrammarSummary extends StringExtension {
  /** The attested symbols. Any other symbol is forbidden. */
  readonly alphabet: readonly string[];
  /** The number of minimal forbidden substrings over `alphabet`. */
  readonly forbiddenCount: number;
  /** The shortest of them. */
  readonly forbidden: readonly Substring[];
}

/** The result of an automaton learner, serializable for the archive. Release 0.1.0 stored no error counts. */
export interface AcceptorOutcome extends Counterexamples, Partial<AcceptorErrorCounts> {
  readonly kind: 'acceptor';
  readonly method: InferenceMethod;
  readonly success: boolean;
  /** Whether `success` was evaluated on words of every length, or only on the shapes or the lengths in a word list. */
  readonly judgedOn: 'language' | 'shapes' | 'lengths';
  /** The learned acceptor, minimized. */
  readonly acceptor: Acceptor;
  /** The minimum sufficient sample length among those tried. */
  readonly sampleSyllables: number | null;
  /** The sample length that produced this result: `sampleSyllables`, or the maximum length tried if learning failed. */
  readonly shownSyllables: number;
  /** A shortest misclassified word. */
  readonly witness: Word | null;
  readonly merges: readonly MergeSummary[];
  /** Present for a string-extension learner, except in the `ngram` outcomes of release 0.1.0. */
  readonly grammars?: readonly GrammarSummary[];
  readonly requiresPrimaryStress?: true;
  /** Present if a frequency threshold was applied to a word list or a drawn sample. */
  readonly threshold?: ThresholdSummary;
}

/** Replays a run of an automaton learner as a sequence of merge steps. */
import type { Acceptor, Word } from '../../automata/acceptor.ts';
import { createCompleteSampleFactory } from '../../automata/complete-sample.ts';
import { createListedSample } from '../../automata/listed-sample.ts';
import { buildQuotient, type TreeMerge } from '../../automata/merge.ts';
import { minimizeAcceptor } from '../../automata/minimize.ts';
import { createIdAllocator } from '../../automata/id-allocator.ts';
import type { StringExtension } from '../../automata/string-extension/grammar.ts';
import { buildScanner } from '../../automata/string-extension/scanner.ts';
import { truncateTree, type ReadingDirection } from '../../automata/tree.ts';
import type { AutomatonSample } from '../../languages/sample.ts';
import { buildHypothesisAcceptor, inferHypothesis, listReportedMerges, type InferenceMethod } from './inference.ts';
import { computeMergeClasses, countTreeStates } from './merge-classes.ts';
import type { MergeClass } from './outcome.ts';
import { selectTrainingWords, type FrequencyThreshold } from './threshold.ts';

export interface MergeStep extends MergeClass {
  /**
   * The states of this class in the displayed tree. If the tree is truncated, there may be fewer than `size`, or none.
   */
  readonly members: readonly number[];
}

/** The merge steps for one direction. */
export interface MergeStage {
  readonly direction: ReadingDirection;
  /** The prefix or suffix tree, whose root is state 0. Like every acceptor it reads from left to right. */
  readonly tree: Acceptor;
  /** For each state of `tree`, its prefix or suffix. */
  readonly affixes: readonly Word[];
  /** The depth at which the tree was truncated for display, or null if it is complete. */
  readonly cutAt: number | null;
  /** The number of states in the complete tree. */
  readonly treeStateCount: number;
  /** The classes of two or more states, those nearest the root first. */
  readonly steps: readonly MergeStep[];
  /** The complete tree after all merge steps. */
  readonly mergedAcceptor: Acceptor;
}

export interface RunSteps {
  readonly stages: readonly MergeStage[];
  /** The minimal acceptor of each string-extension grammar that no stage already shows. */
  readonly scanners: readonly { readonly extension: StringExtension; readonly acceptor: Acceptor }[];
  readonly primaryStress?: Acceptor;
  /** The minimal acceptor of the intersection of all the above. */
  readonly intersection: Acceptor;
}

function buildMergeStage(merge: TreeMerge, maxStateCount: number): MergeStage {
  const { acceptor: tree, nodes, affixes, truncationDepth } = truncateTree(merge.tree, maxStateCount);
  const membersByClass = Map.groupBy(nodes.keys(), (state) => merge.nodeClasses[nodes[state]]);
  const classes = computeMergeClasses(merge);
  const getFirstMember = (step: MergeStep): number => step.members.at(0) ?? tree.size;
  const steps = classes
    .filter(({ size }) => size > 1)
    .map((mergeClass) => ({ ...mergeClass, members: membersByClass.get(mergeClass.state) ?? [] }))
    .sort((first, second) => getFirstMember(first) - getFirstMember(second));
  const { direction } = merge.tree;
  return {
    direction,
    tree,
    affixes,
    cutAt: truncationDepth,
    treeStateCount: countTreeStates(classes),
    steps,
    mergedAcceptor: merge.acceptor,
  };
}

/**
 * Replays `method` on the words of `sample` of at most `maxLength` syllables that pass `threshold`, truncating each
 * tree to `maxStateCount` states.
 */
export function replayMergeSteps(
  method: InferenceMethod,
  sample: AutomatonSample,
  maxLength: number,
  maxStateCount = 120,
  threshold?: FrequencyThreshold,
): RunSteps {
  const finiteSample =
    sample.kind === 'words'
      ? createListedSample(selectTrainingWords(sample, maxLength, threshold).retained)
      : createCompleteSampleFactory(minimizeAcceptor(sample.acceptor))(maxLength);
  const hypothesis = inferHypothesis(method, finiteSample);
  const { grammars = [], primaryStress } = hypothesis;
  return {
    stages: listReportedMerges(method, finiteSample, hypothesis).map((merge) => buildMergeStage(merge, maxStateCount)),
    scanners: (method.name === 'ngram' ? [] : grammars).map((grammar) => ({
      extension: grammar.extension,
      acceptor: minimizeAcceptor(buildScanner(grammar)),
    })),
    primaryStress,
    intersection: buildHypothesisAcceptor(hypothesis),
  };
}

/** Returns the displayed tree after its first `stepCount` merge steps, and the merged state of each tree state. */
export function applyMergeSteps(
  { tree, steps }: MergeStage,
  stepCount: number,
): { acceptor: Acceptor; mergedStateByTreeState: number[] } {
  const representatives = Array.from({ length: tree.size }, (_, state) => state);
  for (const { members } of steps.slice(0, stepCount))
    for (const member of members) representatives[member] = members[0];
  const mergedStateByTreeState = representatives.map(createIdAllocator().getId);
  return { acceptor: buildQuotient(tree, mergedStateByTreeState), mergedStateByTreeState };
}

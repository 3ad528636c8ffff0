/** Converts an automaton learner's run to a sequence of frames: each tree, each merge, each scanner, and the result. */
import type { Acceptor } from '../../../src-main/automata/acceptor.ts';
import { computeNeighborhoods, type Neighborhood } from '../../../src-main/automata/neighborhood.ts';
import { countWeightLevels } from '../../../src-main/languages/weight-levels.ts';
import type { InferenceMethod } from '../../../src-main/learners/automata/inference.ts';
import { applyMergeSteps, type RunSteps, type MergeStage } from '../../../src-main/learners/automata/steps.ts';
import { formatTier } from '../../../src-main/presentation/format-forbidden.ts';
import { formatCount, formatInteger, formatList } from '../../../src-main/text/format-text.ts';
import type { DiagramAnnotations } from './scene.ts';

/** Describes the full automaton of which a diagram shows only a part. */
export interface AutomatonTruncation {
  /** The full automaton may accept a longer word that the displayed part rejects. */
  readonly maxDecidedLength: number;
  readonly weightLevelCount: number;
}

export interface AutomatonView extends Omit<DiagramAnnotations, 'path'> {
  readonly acceptor: Acceptor;
  /** Each state's neighborhood in the full tree, for a diagram of a truncated tree. */
  readonly stateNeighborhoods?: readonly (Neighborhood | undefined)[];
  readonly truncation?: AutomatonTruncation;
}

export interface MergeFrame {
  readonly title: string;
  readonly caption: string;
  /** For a merge: the index of its equivalence class, and the number of states in that class. */
  readonly merge?: { readonly classIndex: number; readonly size: number; readonly neighborhood: Neighborhood };
  /** A message about the tree's truncation, if it is truncated. */
  readonly truncationNotice?: string;
  readonly getView: () => AutomatonView;
}

const TREE_TITLES = { forward: 'Prefix tree', backward: 'Suffix tree' };

/**
 * The view of `stage` after `stepCount` merges. States are labelled with their tree indices, and a merged state with
 * the minimum of its members' indices.
 */
function buildViewAfterSteps(stage: MergeStage, stepCount: number, mergesByNeighborhood: boolean): AutomatonView {
  const { acceptor, mergedStateByTreeState } = applyMergeSteps(stage, stepCount);
  const stateLabels = Array.from({ length: acceptor.size }, (_, state) => mergedStateByTreeState.indexOf(state));
  const stateClasses = stateLabels
    .map((label) => stage.steps.findIndex(({ members }) => members.includes(label)))
    .map((classIndex) => (classIndex < 0 ? undefined : classIndex));
  const stateNeighborhoods = computeNeighborhoods(acceptor).map((visibleNeighborhood, state) => {
    const classIndex = stateClasses[state];
    if (mergesByNeighborhood && classIndex !== undefined) return stage.steps[classIndex].neighborhood;
    return stage.affixes[stateLabels[state]].length === stage.cutAt ? undefined : visibleNeighborhood;
  });
  return {
    acceptor,
    stateLabels,
    stateClasses,
    stateNeighborhoods,
    truncation:
      stage.cutAt === null
        ? undefined
        : {
            // A merged state also has the transitions of its members past the cut, which a word of any length may use.
            maxDecidedLength: stepCount === 0 ? stage.cutAt : 0,
            weightLevelCount: countWeightLevels(stage.mergedAcceptor),
          },
    highlightedStates: stepCount > 0 ? [stateClasses.indexOf(stepCount - 1)] : [],
  };
}

function buildStageFrames(stage: MergeStage, method: InferenceMethod): MergeFrame[] {
  const { direction, tree, treeStateCount, cutAt, steps, mergedAcceptor } = stage;
  const mergesByNeighborhood = method.name !== 'ngram';
  const criterionText = mergesByNeighborhood
    ? 'the same neighborhood'
    : `the same last ${formatCount(method.order - 1, 'symbol')}`;
  const truncationNotice =
    cutAt === null
      ? undefined
      : `The tree has ${formatInteger(treeStateCount)} states, so it is cut at depth ${cutAt}, where it has ${tree.size}.`;
  const mergeFrames = steps.flatMap(({ members, size, neighborhood }, classIndex): MergeFrame[] => {
    if (members.length < 2) return [];
    const truncatedCountText =
      size > members.length ? `, with ${formatInteger(size - members.length)} more past the cut,` : '';
    const caption = `States ${formatList(members.map(String), 8)}${truncatedCountText} become state ${members[0]}. They have ${criterionText}${mergesByNeighborhood ? ':' : '.'}`;
    const getView = (): AutomatonView => buildViewAfterSteps(stage, classIndex + 1, mergesByNeighborhood);
    return [
      {
        title: `Merge ${formatList(members.map(String), 3)}`,
        caption,
        merge: { classIndex, size, neighborhood },
        truncationNotice,
        getView,
      },
    ];
  });
  const hiddenMergeCount = steps.length - mergeFrames.length;
  const stateClasses: (number | undefined)[] = [];
  steps.forEach(({ state }, classIndex) => (stateClasses[state] = classIndex));
  return [
    {
      title: TREE_TITLES[direction],
      caption: `The whole tree accepts the sample and nothing else. States that share a letter have ${criterionText}.`,
      truncationNotice,
      getView: () => buildViewAfterSteps(stage, 0, mergesByNeighborhood),
    },
    ...mergeFrames,
    {
      title: `Merged ${TREE_TITLES[direction].toLowerCase()}`,
      caption: `The whole tree’s ${formatCount(treeStateCount, 'state')} make ${formatInteger(mergedAcceptor.size)} after ${formatCount(steps.length, 'merge')}${hiddenMergeCount > 0 ? `, ${formatInteger(hiddenMergeCount)} of them past the cut` : ''}.`,
      getView: () => ({ acceptor: mergedAcceptor, stateClasses }),
    },
  ];
}

function buildScannerFrame({ extension: { kind, width, tier }, acceptor }: RunSteps['scanners'][number]): MergeFrame {
  const tierText = tier ? ` on the tier ${formatTier(tier)}` : '';
  return {
    title: kind === 'factors' ? 'Attested factors' : 'Attested subsequences',
    caption: `The words whose ${kind} of up to ${formatCount(width, 'symbol')}${tierText} all occur in the sample.`,
    getView: () => ({ acceptor }),
  };
}

export function buildMergeFrames(runSteps: RunSteps, method: InferenceMethod): MergeFrame[] {
  const { stages, scanners, primaryStress, intersection } = runSteps;
  const frames = [...stages.flatMap((stage) => buildStageFrames(stage, method)), ...scanners.map(buildScannerFrame)];
  if (primaryStress) {
    frames.push({
      title: 'Primary stress',
      caption: 'The words that have a primary stress, as every word of the sample does.',
      getView: () => ({ acceptor: primaryStress }),
    });
  }
  // A scanner is already minimal.
  if (stages.length === 0 && frames.length === 1) return frames;
  const machinesText = scanners.length > 0 ? 'all these machines' : 'both merged machines';
  const finalFrameText =
    stages.length + scanners.length > 1
      ? { title: 'Intersection', caption: `The words that ${machinesText} accept, in as few states as will do.` }
      : { title: 'Minimal acceptor', caption: 'The same words as the merged machine, in as few states as will do.' };
  return [...frames, { ...finalFrameText, getView: () => ({ acceptor: intersection }) }];
}

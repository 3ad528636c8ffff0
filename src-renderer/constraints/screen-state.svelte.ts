import type { SolverModel } from '../../src-main/learners/solver/grammar-solver.ts';
import type { GeneratorName } from '../../src-main/grammar/generators.ts';
import type { ConstraintSet } from '../../src-main/grammar/constraints/constraint-set.ts';
import { getDraft } from '../components/drafts.svelte.ts';
import { showToast } from '../components/toasts.svelte.ts';
import { ConstraintSetDraft, getSetKey } from './constraint-set-draft.svelte.ts';

interface ConstraintScreenState {
  view: 'editor' | 'library' | 'search';
  examples: Record<GeneratorName, string[]>;
  candidateText: string;
  librarySearchText: string;
  /** The unparsed text of the Languages field. */
  languagesText: string;
  model: SolverModel;
  showsOnlyFailures: boolean;
}

const DEFAULT_EXAMPLES = {
  feet: ['(L1 L) L', 'L (L1 H)', '(L H1) (L2)', '(H2) (H1 L)', 'L L (H1) L L', '(L1 L) (L2 L) H', 'H (L L2) (L L1)'],
  grid: ['L1 L L', 'L L1 H', 'L H1 L2', 'H2 H1 L', 'L L H1 L L', 'L1 L L2 L H', 'H L L2 L L1'],
};

export const constraintScreenState = getDraft<ConstraintScreenState>('constraints/screen', () => ({
  view: 'editor',
  examples: structuredClone(DEFAULT_EXAMPLES),
  candidateText: '',
  librarySearchText: '',
  languagesText: 'st2:all',
  model: 'hg',
  showsOnlyFailures: false,
}));

const draftCache: Partial<Record<string, ConstraintSetDraft>> = {};

export const getOrCreateSetDraft = (set: ConstraintSet): ConstraintSetDraft =>
  (draftCache[getSetKey(set)] ??= new ConstraintSetDraft(set));

/** The draft to which each offered Undo applies. */
const undoTargets: { draft: ConstraintSetDraft }[] = [];

/** Shows `message` with an Undo action. `undoEdit` receives `draft`, or the draft of the set that it was saved as since. */
export function offerUndo(
  draft: ConstraintSetDraft,
  message: string,
  undoEdit: (currentDraft: ConstraintSetDraft) => void,
): void {
  const undoTarget = { draft };
  undoTargets.push(undoTarget);
  showToast(message, { action: { label: 'Undo', onClick: () => undoEdit(undoTarget.draft) } });
}

/** Discards the edits of `draft`, which are now stored as `savedSet`, and redirects its Undo actions to that set. */
export function markDraftSaved(draft: ConstraintSetDraft, savedSet: ConstraintSet): void {
  draft.revertEdits();
  for (const undoTarget of undoTargets)
    if (undoTarget.draft === draft) undoTarget.draft = getOrCreateSetDraft(savedSet);
}

/** Loads `set` into `draft`, opens the editor tab, and shows `message` with an Undo action. */
export function replaceDraftRows(draft: ConstraintSetDraft, set: ConstraintSet, message: string): void {
  const previousSet = draft.set;
  draft.loadSet(set);
  constraintScreenState.value.view = 'editor';
  offerUndo(draft, message, (currentDraft) => currentDraft.loadSet(previousSet));
}

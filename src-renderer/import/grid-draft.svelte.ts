/** The grid editor's language and undo history. The current grid is a draft, and the history lasts until a reload. */
import { canonicalizeStressForms } from '../../src-main/formats/lists/stress-forms.ts';
import { isBuiltInReference, createSlug } from '../../src-main/languages/catalogue.ts';
import { listForms } from '../../src-main/languages/conversions.ts';
import type { LanguageData } from '../../src-main/languages/language.ts';
import { InputError, addErrorContext } from '../../src-main/text/input-error.ts';
import { callOperation } from '../api.ts';
import { getDraft } from '../components/drafts.svelte.ts';
import { buildStressGrid, type GridPattern, type StressGrid } from './stress-grid.ts';

interface GridVersion {
  readonly grid: StressGrid;
  readonly examples?: LanguageData['examples'];
  /** The name of the saved language being edited. */
  readonly originalName?: string;
}

const EMPTY_VERSION: GridVersion = { grid: buildStressGrid([]) };
const MAX_VERSION_COUNT = 200;

/** A `GridVersion` as JSON. */
type StoredGridVersion = Omit<GridVersion, 'grid'> & { readonly grid: [string, readonly GridPattern[]][] };

const storedVersion = getDraft<StoredGridVersion>('import/grid', () => ({ grid: [] }), { isImmutable: true });

/** The grid editor's other fields. */
export const gridEditorState = getDraft('import/grid-editor', () => ({
  /** Whether the Import screen shows the grid editor instead of the file import. */
  isVisible: false,
  name: '',
  /** The shapes that the editor lists, in addition to those that have forms. */
  shapeRange: { weightLevelCount: 2, minLength: 2, maxLength: 4 },
}));

class GridDraft {
  #versions = $state.raw<readonly GridVersion[]>([
    {
      ...storedVersion.value,
      grid: new Map(storedVersion.value.grid),
    },
  ]);
  #versionIndex = $state(0);

  get currentVersion(): GridVersion {
    return this.#versions[this.#versionIndex];
  }

  get canUndo(): boolean {
    return this.#versionIndex > 0;
  }

  get canRedo(): boolean {
    return this.#versionIndex < this.#versions.length - 1;
  }

  undo(): void {
    if (this.canUndo) this.#selectVersion(this.#versionIndex - 1);
  }

  redo(): void {
    if (this.canRedo) this.#selectVersion(this.#versionIndex + 1);
  }

  updateGrid(grid: StressGrid): void {
    this.#pushVersion({ ...this.currentVersion, grid });
  }

  clearGrid(): void {
    this.#pushVersion(EMPTY_VERSION);
  }

  #pushVersion(version: GridVersion): void {
    this.#versions = [...this.#versions.slice(0, this.#versionIndex + 1), version].slice(-MAX_VERSION_COUNT);
    this.#selectVersion(this.#versions.length - 1);
  }

  #selectVersion(versionIndex: number): void {
    this.#versionIndex = versionIndex;
    storedVersion.value = { ...this.currentVersion, grid: [...this.currentVersion.grid] };
  }

  /** Loads the forms of the language `name` as a new version, so that `undo` restores the previous grid. */
  async loadLanguage(name: string): Promise<void> {
    const language = await callOperation('getLanguage', { name });
    const forms = canonicalizeStressForms(addErrorContext(name, () => listForms(language)));
    if (!forms) throw new InputError(`${name} is not made of forms such as [L H1 L], so the grid cannot show it.`);
    // Only the current version of a user's list of forms is fully represented by the grid and can be replaced. Any other language is loaded as
    // a copy of its short words.
    const originalName =
      name !== language.name || isBuiltInReference(name) || language.tableaux || language.acceptor ? undefined : name;
    this.#pushVersion({ grid: buildStressGrid(forms), examples: language.examples, originalName });
    const weights = [...this.currentVersion.grid.values()].flatMap(([{ form }]) => form.map(({ weight }) => weight));
    const weightLevelCount = weights.reduce((levelCount, weight) => Math.max(levelCount, weight + 1), 1);
    gridEditorState.value = {
      isVisible: true,
      name: originalName ?? `${createSlug(language.name)}-edited`,
      shapeRange: { weightLevelCount, minLength: 2, maxLength: 4 },
    };
  }
}

export const gridDraft = new GridDraft();

<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { countLanguageItems } from '../../src-main/formats/counts.ts';
  import { sumFormFrequencies } from '../../src-main/formats/lists/stress-forms.ts';
  import type { Stress } from '../../src-main/prosody/syllable.ts';
  import { listAllShapes, formatShape } from '../../src-main/prosody/word.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import ImportCounts from './ImportCounts.svelte';
  import { gridDraft, gridEditorState } from './grid-draft.svelte.ts';
  import { compareShapes, listGridForms, lacksPrimaryStress } from './stress-grid.ts';
  import GridOptions from './GridOptions.svelte';
  import SaveLanguageForm from './SaveLanguageForm.svelte';
  import TwoPaneLayout from './TwoPaneLayout.svelte';
  import ShapeGroup from './ShapeGroup.svelte';

  const STRESS_OPTIONS = [
    { value: 'primary', label: 'Primary' },
    { value: 'secondary', label: 'Secondary' },
  ] as const;
  let selectedStress = $state<Stress>('primary');

  const { grid, examples } = $derived(gridDraft.currentVersion);
  const forms = $derived(sumFormFrequencies(listGridForms(grid)));
  const hasFrequencies = $derived(forms.some(({ frequency }) => frequency !== 1));
  let showsCountsOverride = $state<boolean>();
  const showsCounts = $derived(showsCountsOverride ?? hasFrequencies);
  const missingPrimaryCount = $derived([...grid.values()].flat().filter(lacksPrimaryStress).length);

  const shapesInRange = $derived(
    listAllShapes(
      gridEditorState.value.shapeRange.weightLevelCount,
      gridEditorState.value.shapeRange.minLength,
      gridEditorState.value.shapeRange.maxLength,
    ).map(formatShape),
  );
  const shapesByLength = $derived(
    Map.groupBy([...new Set([...shapesInRange, ...grid.keys()])].sort(compareShapes), ({ length }) => (length - 1) / 2),
  );

  function onKeyDown(event: KeyboardEvent): void {
    if (
      !(event.ctrlKey || event.metaKey) ||
      (event.target as Element).matches('input:not([type=radio], [type=checkbox])')
    )
      return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) gridDraft.redo();
    else gridDraft.undo();
  }
</script>

<svelte:window onkeydown={onKeyDown} />

<TwoPaneLayout>
  {#snippet controls()}
    <section class="stack tight" aria-label="Marking">
      <h2>Click a syllable to give it stress</h2>
      <div class="row">
        <SegmentedControl label="Stress to give" options={STRESS_OPTIONS} bind:value={selectedStress} />
        <button
          class="quiet icon push"
          aria-label="Undo"
          title="Undo"
          data-repeatable
          disabled={!gridDraft.canUndo}
          onclick={() => gridDraft.undo()}
        >
          <Undo />
        </button>
        <button
          class="quiet icon"
          aria-label="Redo"
          title="Redo"
          data-repeatable
          disabled={!gridDraft.canRedo}
          onclick={() => gridDraft.redo()}
        >
          <Redo />
        </button>
      </div>
      <p class="muted small">
        Click again to take it away, or hold Shift for the other stress. By keyboard, move with the arrows and press 1,
        2 or 0. A shape with no stress is no part of the language.
      </p>
      <label class="row">
        <input type="checkbox" bind:checked={() => showsCounts, (isChecked) => (showsCountsOverride = isChecked)} />Show
        how often each form is heard
      </label>
    </section>
    <GridOptions />
  {/snippet}
  {#snippet footer()}
    <SaveLanguageForm
      submitLabel="Save"
      bind:name={gridEditorState.value.name}
      originalName={gridDraft.currentVersion.originalName}
      canSubmit={forms.length > 0}
      saveLanguage={(saveOptions) => callOperation('saveForms', { ...saveOptions, forms, examples })}
    />
  {/snippet}
  <div class="row">
    <ImportCounts counts={countLanguageItems({ forms })} />
    <span class="warning" role="status">
      {missingPrimaryCount > 0 ? `${formatCount(missingPrimaryCount, 'form has', 'forms have')} no primary stress` : ''}
    </span>
    <button class="quiet push" disabled={forms.length === 0} onclick={() => gridDraft.clearGrid()}>Clear all</button>
  </div>
  {#each shapesByLength as [syllableCount, shapes] (syllableCount)}
    <ShapeGroup title={formatCount(syllableCount, 'syllable')} {shapes} {selectedStress} {showsCounts} />
  {/each}
</TwoPaneLayout>

<style>
  .warning {
    margin: 5px 0 0 var(--space-4);
    color: var(--warning);
  }
</style>

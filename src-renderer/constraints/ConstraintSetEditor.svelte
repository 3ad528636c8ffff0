<script lang="ts">
  import LibraryBig from '@lucide/svelte/icons/library-big';
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import {
    MAX_NAME_LENGTH,
    MAX_TEXT_LENGTH,
    MAX_CONSTRAINT_COUNT,
  } from '../../src-main/grammar/constraints/validate-set.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Panel from '../components/Panel.svelte';
  import SegmentedField from './SegmentedField.svelte';
  import ConstraintRow from './ConstraintRow.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import ExampleViolations from './ExampleViolations.svelte';
  import { constraintScreenState } from './screen-state.svelte.ts';
  import NotationReference from './NotationReference.svelte';

  let { draft }: { draft: ConstraintSetDraft } = $props();
  let listElement = $state<HTMLElement>();

  const GENERATOR_OPTIONS = [
    { value: 'feet', label: 'Feet' },
    { value: 'grid', label: 'Grid' },
  ] as const;

  async function addEmptyConstraint(): Promise<void> {
    let nameSuffix = 1;
    while (draft.hasConstraint(`New${nameSuffix}`)) nameSuffix++;
    draft.addConstraint({ name: `New${nameSuffix}`, definition: '', description: '' });
    await tick();
    listElement?.querySelector<HTMLInputElement>('li:last-child input')?.select();
  }
</script>

<div class="editor">
  <div class="stack">
    <div class="facts">
      <label class="field">
        <span>{draft.isBuiltIn ? 'Name of your copy' : 'Name'}</span>
        <input
          spellcheck="false"
          maxlength={MAX_NAME_LENGTH}
          aria-invalid={draft.nameError !== undefined}
          bind:value={draft.edits.name}
          oninput={() => (draft.nameError = undefined)}
        />
      </label>
      <label class="field">
        <span>Description</span><input maxlength={MAX_TEXT_LENGTH} bind:value={draft.description} />
      </label>
      <SegmentedField label="Candidates" options={GENERATOR_OPTIONS} bind:value={draft.edits.candidates} />
    </div>
    {#if draft.nameError !== undefined}<ErrorMessage error={draft.nameError} />{/if}
    <Panel title="Constraints of the set" flush>
      {#snippet actions()}
        <button class="quiet small" onclick={() => (constraintScreenState.value.view = 'library')}>
          <LibraryBig />From the library
        </button>
        <button class="small" disabled={draft.edits.rows.length >= MAX_CONSTRAINT_COUNT} onclick={addEmptyConstraint}>
          <Plus />New constraint
        </button>
      {/snippet}
      {#if draft.edits.rows.length > 0}
        <div class="headings muted small" aria-hidden="true">
          <span>Name</span><span>Definition</span><span>One violation for</span>
        </div>
        <ul bind:this={listElement}>
          {#each draft.edits.rows as row, rowIndex (row)}<ConstraintRow {draft} {rowIndex} />{/each}
        </ul>
      {:else}
        <EmptyState title="No constraints yet" message="Write one, or take some from the library." />
      {/if}
    </Panel>
  </div>
  <div class="side stack">
    <ExampleViolations {draft} />
    <NotationReference />
  </div>
</div>

<style>
  .editor {
    --row-columns: minmax(110px, 150px) minmax(150px, 2fr) minmax(110px, 3.4fr) 24px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(280px, 28%, 400px);
    gap: var(--space-4);
    align-items: start;
  }
  .side {
    position: sticky;
    top: 0;
  }
  .facts {
    display: grid;
    grid-template-columns: 160px minmax(0, 1fr) auto;
    gap: var(--space-3);
  }
  .headings {
    display: grid;
    grid-template-columns: var(--row-columns);
    gap: var(--space-1);
    padding: 6px var(--space-1);
    font-weight: 500;
  }
  .headings span {
    padding-left: 9px;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
</style>

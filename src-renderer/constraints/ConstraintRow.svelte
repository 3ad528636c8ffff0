<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { MAX_TEXT_LENGTH } from '../../src-main/grammar/constraints/validate-set.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import type { ConstraintSetDraft } from './constraint-set-draft.svelte.ts';
  import { offerUndo } from './screen-state.svelte.ts';

  let { draft, rowIndex }: { draft: ConstraintSetDraft; rowIndex: number } = $props();

  const row = $derived(draft.edits.rows[rowIndex]);
  const errors = $derived(draft.getRowErrors(rowIndex));
  const isSelected = $derived(draft.edits.selectedIndex === rowIndex);
  // An empty definition is not reported as an error while its row is selected.
  const definitionError = $derived(isSelected && row.definition === '' ? undefined : errors.definition);
  const displayedError = $derived(errors.name ?? definitionError);

  function removeRow(): void {
    const removedRow = $state.snapshot(row);
    const removedIndex = rowIndex;
    if (removedRow.definition !== '') {
      offerUndo(draft, `Removed ${removedRow.name}.`, ({ edits }) => edits.rows.splice(removedIndex, 0, removedRow));
    }
    draft.removeConstraint(removedIndex);
  }
</script>

<li class={{ selected: isSelected }} onfocusin={() => (draft.edits.selectedIndex = rowIndex)}>
  <input
    class="constraint"
    aria-label="Name of constraint {rowIndex + 1}"
    aria-invalid={errors.name !== undefined}
    spellcheck="false"
    bind:value={row.name}
  />
  <input
    class="code"
    aria-label="Definition of {row.name}"
    aria-invalid={definitionError !== undefined}
    placeholder="Such as X' X'"
    spellcheck="false"
    maxlength={MAX_TEXT_LENGTH}
    bind:value={row.definition}
  />
  <input
    aria-label="Description of {row.name}"
    title={row.description}
    maxlength={MAX_TEXT_LENGTH}
    bind:value={row.description}
  />
  <button class="quiet small icon" aria-label="Remove {row.name}" onclick={removeRow}><X /></button>
  {#if displayedError !== undefined}<div class="row-error"><ErrorMessage error={displayedError} /></div>{/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: var(--row-columns);
    gap: var(--space-1);
    align-items: center;
    padding: 3px var(--space-1);
    border-top: 1px solid var(--border);
  }
  li:hover {
    background: var(--surface-hover);
  }
  li.selected {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  input {
    text-overflow: ellipsis;
  }
  input.constraint {
    font: small-caps 14px var(--font-forms);
  }
  input.code {
    font: var(--text-small) var(--font-code);
  }
  li:not(.selected) input:not([aria-invalid='true']) {
    border-color: transparent;
    background: none;
  }
  .row-error {
    grid-column: 1 / -1;
  }
</style>

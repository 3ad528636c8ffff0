<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import CopyPlus from '@lucide/svelte/icons/copy-plus';
  import X from '@lucide/svelte/icons/x';
  import { SELECTABLE_LEARNERS } from '../../src-main/learners/registry.ts';
  import Panel from '../components/Panel.svelte';
  import type { LearnerDraft } from './experiment-draft.ts';
  import { findSchemaError, type DraftFieldError } from './preview-draft.ts';
  import SettingsForm from './SettingsForm.svelte';

  interface Props {
    selectedLearners: LearnerDraft[];
    fieldError?: DraftFieldError;
    /** Whether to offer several values of a setting, and copies of a learner. */
    allowsSweep?: boolean;
  }
  let { selectedLearners = $bindable(), fieldError, allowsSweep = true }: Props = $props();

  const LEARNER_FAMILIES = [
    { inputKind: 'tableaux', title: 'Constraints' },
    { inputKind: 'sample', title: 'Automata' },
  ];

  const isLearnerSelected = (name: string): boolean => selectedLearners.some((draft) => draft.name === name);

  function toggleLearner(name: string): void {
    selectedLearners = isLearnerSelected(name)
      ? selectedLearners.filter((draft) => draft.name !== name)
      : [...selectedLearners, { name, fieldValues: {} }];
  }
</script>

<Panel
  title="Learners"
  note={allowsSweep ? 'To sweep a setting, separate its values by semicolons: 0.1; 1; 10' : undefined}
  flush
>
  <div class="families">
    {#each LEARNER_FAMILIES as { inputKind, title } (inputKind)}
      <span class="muted">{title}</span>
      <div class="row wrap" role="group" aria-label={title}>
        {#each SELECTABLE_LEARNERS.filter((learner) => learner.inputKind === inputKind) as { name, description } (name)}
          <label class="choice row" title={description}>
            <input type="checkbox" checked={isLearnerSelected(name)} onchange={() => toggleLearner(name)} />{name}
          </label>
        {/each}
      </div>
    {/each}
  </div>
  {#each selectedLearners as draft, index (draft)}
    {const learner = $derived(SELECTABLE_LEARNERS.find(({ name }) => name === draft.name))}
    {#if learner}
      <div class="learner" role="group" aria-label="Settings of {draft.name}">
        <details open>
          <summary class="row">
            <ChevronRight /><strong>{draft.name}</strong><span class="truncate" title={learner.description}>
              {learner.description}
            </span>
          </summary>
          <SettingsForm
            {allowsSweep}
            schema={learner.settings}
            bind:fieldValues={draft.fieldValues}
            error={findSchemaError(draft) ?? (fieldError?.learnerIndex === index ? fieldError.error : undefined)}
          />
        </details>
        <div class="tools">
          {#if allowsSweep}
            <button
              class="quiet icon small"
              aria-label="Add {draft.name} again, to compare settings"
              title="Add it again, to compare settings"
              onclick={() =>
                (selectedLearners = selectedLearners.toSpliced(index + 1, 0, {
                  name: draft.name,
                  fieldValues: { ...draft.fieldValues },
                }))}
            >
              <CopyPlus />
            </button>
          {/if}
          <button
            class="quiet icon small"
            aria-label="Remove {draft.name}"
            onclick={() => (selectedLearners = selectedLearners.toSpliced(index, 1))}
          >
            <X />
          </button>
        </div>
      </div>
    {/if}
  {/each}
</Panel>

<style>
  .families {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    line-height: 26px;
  }
  .choice {
    gap: 6px;
    padding: 0 10px 0 var(--space-2);
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px var(--border);
    cursor: pointer;
  }
  .choice:has(:checked) {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .learner {
    position: relative;
    padding: 0 var(--space-3);
    border-top: 1px solid var(--border);
  }
  summary {
    height: 38px;
    margin-right: 60px;
    outline-offset: -4px;
  }
  strong {
    color: var(--text);
    white-space: nowrap;
  }
  details > :global(div) {
    padding-left: 23px;
  }
  [open] {
    padding-bottom: var(--space-3);
  }
  [open] summary > :global(svg) {
    rotate: 90deg;
  }
  .tools {
    position: absolute;
    top: 7px;
    right: var(--space-2);
    display: flex;
  }
</style>

<!-- Edits one word shape, with a row of syllable buttons for each of its stress patterns. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { formatSyllable, type Stress } from '../../src-main/prosody/syllable.ts';
  import { parseShape, formatForm } from '../../src-main/prosody/word.ts';
  import { gridDraft } from './grid-draft.svelte.ts';
  import {
    createBlankPattern,
    lacksPrimaryStress,
    getShapePatterns,
    setShapePatterns,
    setSyllableStress,
    type GridPattern,
  } from './stress-grid.ts';

  let { name, selectedStress, showsCounts }: { name: string; selectedStress: Stress; showsCounts: boolean } = $props();

  const STRESS_BY_KEY: Partial<Record<string, Stress>> = { '0': 'unstressed', '1': 'primary', '2': 'secondary' };

  const shape = $derived(parseShape(name));
  const patterns = $derived(getShapePatterns(gridDraft.currentVersion.grid, shape));
  const setPatterns = (newPatterns: readonly GridPattern[]): void =>
    gridDraft.updateGrid(setShapePatterns(gridDraft.currentVersion.grid, shape, newPatterns));

  function setStress(patternIndex: number, syllableIndex: number, stress: Stress | undefined): void {
    if (stress)
      setPatterns(patterns.with(patternIndex, setSyllableStress(patterns[patternIndex], syllableIndex, stress)));
  }

  function onSyllableClick(patternIndex: number, syllableIndex: number, { shiftKey }: MouseEvent): void {
    const stress = shiftKey === (selectedStress === 'primary') ? 'secondary' : 'primary';
    setStress(
      patternIndex,
      syllableIndex,
      patterns[patternIndex].form[syllableIndex].stress === stress ? 'unstressed' : stress,
    );
  }

  function updateFrequency(patternIndex: number, input: HTMLInputElement): void {
    const frequency = input.valueAsNumber;
    if (frequency > 0 && input.checkValidity())
      setPatterns(patterns.with(patternIndex, { ...patterns[patternIndex], frequency }));
    else input.value = String(patterns[patternIndex].frequency);
  }
</script>

<div class="tile" role="group" aria-label={name}>
  {#each patterns as pattern, patternIndex (patternIndex)}
    {const isObserved = $derived(pattern.frequency > 0)}
    {const form = $derived(formatForm(pattern.form))}
    {const exampleWords = $derived(isObserved ? gridDraft.currentVersion.examples?.[form]?.join(', ') : undefined)}
    <div class="pattern row">
      <div class={['word', { heard: isObserved, unheaded: lacksPrimaryStress(pattern) }]}>
        {#each pattern.form as syllable, syllableIndex (syllableIndex)}
          <button
            data-repeatable
            class={['form', `is-${syllable.stress}`]}
            data-syllable
            tabindex={syllableIndex === 0 ? 0 : -1}
            aria-label="{formatSyllable(syllable)}, syllable {syllableIndex + 1}, {syllable.stress}"
            onclick={(event) => onSyllableClick(patternIndex, syllableIndex, event)}
            onkeydown={(event) =>
              setStress(
                patternIndex,
                syllableIndex,
                event.ctrlKey || event.metaKey ? undefined : STRESS_BY_KEY[event.key],
              )}
          >
            {formatSyllable(syllable)}
          </button>
        {/each}
      </div>
      {#if isObserved && showsCounts}
        <input
          type="number"
          min="0"
          max="1e15"
          step="any"
          aria-label="Count of {form}"
          value={pattern.frequency}
          onchange={(event) => updateFrequency(patternIndex, event.currentTarget)}
        />
      {/if}
      {#if patternIndex > 0}
        <button
          class="quiet small icon"
          aria-label="Remove this pattern"
          title="Remove this pattern"
          onclick={() => setPatterns(patterns.toSpliced(patternIndex, 1))}
        >
          <X />
        </button>
      {:else if isObserved}
        <button
          class="add quiet small icon"
          aria-label="Add another pattern"
          title="Add another pattern"
          onclick={() => setPatterns([...patterns, createBlankPattern(shape)])}
        >
          <Plus />
        </button>
      {/if}
    </div>
    {#if exampleWords}<p class="words form muted truncate" title={exampleWords}>{exampleWords}</p>{/if}
  {/each}
</div>

<style>
  .tile {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  .pattern {
    gap: var(--space-1);
  }
  .word {
    display: flex;
    padding: 1px;
    border: 1px dashed var(--border-strong);
    border-radius: var(--radius);
    color: var(--text-muted);
  }
  .heard {
    border-style: solid;
    color: var(--text);
  }
  .unheaded {
    border-color: var(--warning);
    background: var(--warning-soft);
  }
  .word button {
    width: 28px;
    height: 26px;
    padding: 0;
    border: none;
    border-radius: 4px;
    background: none;
    color: inherit;
    font-weight: 400;
    user-select: none;
  }
  .word button:hover {
    background: var(--surface-sunken);
  }
  .word button.is-secondary {
    background: var(--accent-soft);
    color: var(--accent);
  }
  .word button.is-primary {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  input {
    width: 50px;
    padding-inline: 6px;
    font-variant-numeric: tabular-nums;
    text-align: right;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  .tile:not(:hover, :focus-within) .add {
    opacity: 0;
  }
  .words {
    padding-left: var(--space-1);
    font-size: 13px;
    font-style: italic;
  }
</style>

<!-- A menu for each subregular class, which restricts a list of languages. -->
<script lang="ts">
  import { CLASSES_WITH_K, type ClassFilter } from '../../src-main/analysis/subregular/class-filter.ts';
  import { ANSWERS, CLASS_KEYS, CLASS_NAMES, type ClassKey } from '../../src-main/analysis/subregular/classes.ts';
  import { ANSWER_LABELS, formatClassTitle } from '../../src-main/presentation/format-classes.ts';

  let { filter = $bindable() }: { filter: ClassFilter } = $props();

  const MAX_K_CHOICES = [1, 2, 3, 4, 5, 6];

  function setCondition(classKey: ClassKey, condition: ClassFilter[ClassKey] | ''): void {
    const otherEntries = Object.entries(filter).filter(([key]) => key !== classKey);
    filter = Object.fromEntries(condition === '' ? otherEntries : [...otherEntries, [classKey, condition]]);
  }
</script>

<div class="row wrap" role="group" aria-label="Filter by subregular class">
  {#each CLASS_KEYS as classKey (classKey)}
    <label class="row" title={formatClassTitle(classKey)}>
      <span class="muted">{CLASS_NAMES[classKey].abbreviation}</span>
      <select
        aria-label="{CLASS_NAMES[classKey].abbreviation}: {CLASS_NAMES[classKey].name}"
        bind:value={() => filter[classKey] ?? '', (condition) => setCondition(classKey, condition)}
      >
        <option value="">Any</option>
        {#each ANSWERS as answer (answer)}<option value={answer}>{ANSWER_LABELS[answer]}</option>{/each}
        {#if CLASSES_WITH_K.includes(classKey)}
          {#each MAX_K_CHOICES as maxK (maxK)}<option value={maxK}>k ≤ {maxK}</option>{/each}
        {/if}
      </select>
    </label>
  {/each}
</div>

<style>
  div {
    column-gap: var(--space-3);
  }
  label {
    gap: var(--space-1);
  }
</style>

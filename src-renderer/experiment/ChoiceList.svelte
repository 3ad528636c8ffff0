<!-- A select for each of `values`, with buttons that add and remove the values of a sweep. The empty choice is "none". -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { HTMLSelectAttributes } from 'svelte/elements';

  /** The first select receives all other properties. */
  interface Props extends HTMLSelectAttributes {
    label: string;
    choices: readonly string[];
    values: readonly string[];
    allowsSeveral: boolean;
    onChange: (values: string[]) => void;
  }
  let { label, choices, values, allowsSeveral, onChange, ...selectAttributes }: Props = $props();

  const unusedChoice = $derived(choices.find((choice) => choice !== '' && !values.includes(choice)));
</script>

<div class="choices row wrap">
  {#each values as value, index (index)}
    <div class="choice row">
      <select
        {...index === 0 ? selectAttributes : {}}
        aria-label={index === 0 ? label : `${label} ${index + 1}`}
        bind:value={() => value, (choice) => onChange(values.with(index, choice))}
      >
        {#each new Set([...choices, value]) as choice (choice)}
          <option value={choice} disabled={choice !== value && values.includes(choice)}>{choice || 'none'}</option>
        {/each}
      </select>
      {#if index > 0}
        <button class="quiet icon small" onclick={() => onChange(values.toSpliced(index, 1))}>
          <X /><span class="visually-hidden">Remove {value}</span>
        </button>
      {:else if allowsSeveral}
        <button
          class="quiet icon small"
          title="Add a value, to sweep this setting"
          disabled={unusedChoice === undefined || value === ''}
          onclick={() => onChange([...values, unusedChoice ?? ''])}
        >
          <Plus /><span class="visually-hidden">Sweep {label.toLowerCase()}</span>
        </button>
      {/if}
    </div>
  {/each}
</div>

<style>
  .choices {
    gap: 2px var(--space-2);
  }
  .choice {
    flex: none;
    gap: 2px;
    width: 164px;
  }
  select {
    flex: 1;
    min-width: 0;
  }
</style>

<!-- Edits a list of constraint groups, such as fixed rankings. Each group is a row of menus. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Fieldset from '../components/Fieldset.svelte';

  interface Props {
    legend: string;
    /** The name of one group, in lower case. */
    groupName: string;
    /** Displayed between the constraints of a group. */
    separator: string;
    /** Displayed while there is no group. */
    hint: string;
    constraints: readonly string[];
    groups: string[][];
    /** Rendered below the groups. */
    children: Snippet;
  }
  let { legend, groupName, separator, hint, constraints, groups = $bindable(), children }: Props = $props();

  const listUnusedConstraints = (group: readonly string[]): string[] =>
    constraints.filter((name) => !group.includes(name));
</script>

<Fieldset {legend}>
  {#each groups as group, groupIndex (groupIndex)}
    {const label = $derived(`${groupName} ${groupIndex + 1}`)}
    {const unusedConstraints = $derived(listUnusedConstraints(group))}
    <div class="row wrap">
      {#each group as selectedName, memberIndex (memberIndex)}
        {#if memberIndex > 0}<span class="muted">{separator}</span>{/if}
        <select aria-label="Constraint {memberIndex + 1} of {label}" bind:value={group[memberIndex]}>
          {#each new Set([...constraints, selectedName]) as name (name)}<option>{name}</option>{/each}
        </select>
      {/each}
      <button
        type="button"
        class="quiet icon"
        aria-label="Extend {label}"
        title="Add a constraint"
        disabled={unusedConstraints.length === 0}
        onclick={() => group.push(unusedConstraints[0])}
      >
        <Plus />
      </button>
      <button type="button" class="quiet icon" aria-label="Remove {label}" onclick={() => groups.splice(groupIndex, 1)}>
        <X />
      </button>
    </div>
  {/each}
  <div class="row">
    <button
      type="button"
      class="small"
      disabled={constraints.length < 2}
      onclick={() => groups.push(constraints.slice(0, 2))}
    >
      <Plus />Add a {groupName}
    </button>
    {#if groups.length === 0}<span class="muted small">{hint}</span>{/if}
  </div>
  {@render children()}
</Fieldset>

<style>
  select {
    max-width: 170px;
  }
</style>

<!-- A checkbox for each constraint. `without` has the names of the unchecked ones. -->
<script lang="ts">
  import ConstraintName from './grammar/ConstraintName.svelte';

  let { constraints, without = $bindable() }: { constraints: readonly string[]; without: readonly string[] } = $props();

  function setEnabled(name: string, isEnabled: boolean): void {
    without = isEnabled ? without.filter((other) => other !== name) : [...without, name];
  }
</script>

<div>
  {#each constraints as name (name)}
    <label class="row" title={name}>
      <input type="checkbox" bind:checked={() => !without.includes(name), (isEnabled) => setEnabled(name, isEnabled)} />
      <span class="truncate"><ConstraintName {name} /></span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(145px, 1fr));
    gap: var(--space-1) var(--space-2);
  }
</style>

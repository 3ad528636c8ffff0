<!-- Selects two distinct constraints as the axes of a plot. Selecting the other axis's constraint swaps the axes. -->
<script lang="ts">
  let { constraints, axes = $bindable() }: { constraints: readonly string[]; axes: number[] } = $props();

  const setAxisConstraint = (axisIndex: number, constraintIndex: number): void => {
    axes = axes.includes(constraintIndex) ? axes.toReversed() : axes.with(axisIndex, constraintIndex);
  };
</script>

<div class="row wrap">
  {#each ['Across', 'Up'] as title, axisIndex (title)}
    <label class="row">
      <span class="muted">{title}</span>
      <select bind:value={() => axes[axisIndex], (constraintIndex) => setAxisConstraint(axisIndex, constraintIndex)}>
        {#each constraints as name, constraintIndex (constraintIndex)}<option value={constraintIndex}>
            {name}
          </option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  select {
    max-width: 170px;
  }
</style>

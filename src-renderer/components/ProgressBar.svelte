<script lang="ts">
  let { label, completedCount, totalCount }: { label: string; completedCount: number; totalCount: number } = $props();
</script>

<div
  class="track"
  role="progressbar"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={totalCount}
  aria-valuenow={completedCount}
>
  <div class="done" style:width="{totalCount > 0 ? (100 * completedCount) / totalCount : 0}%"></div>
</div>

<style>
  .track {
    width: 100%;
    min-width: 60px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }
  .done {
    height: 100%;
    background: var(--accent);
  }
</style>

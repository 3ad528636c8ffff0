<script lang="ts">
  import type { PaperCell } from '../../src-main/studies/papers/model/paper.ts';

  let { low, high, measured, published }: NonNullable<PaperCell['estimate']> = $props();

  const scaleX = (proportion: number): number => 4 + 100 * proportion;
</script>

<!-- Hidden from assistive technology, since the adjacent cells contain the same values. -->
<svg width="108" height="14" aria-hidden="true">
  <path class="scale" d="M{scaleX(0)} 4v6m0-3H{scaleX(1)}m0-3v6" />
  <path class="interval" d="M{scaleX(low)} 7H{scaleX(high)}" />
  {#if published !== undefined}<path class="published" d="M{scaleX(published)} 0v14" />{/if}
  <circle cx={scaleX(measured)} cy="7" r="3" />
</svg>

<style>
  svg {
    flex: none;
    fill: none;
  }
  .scale {
    stroke: var(--border-strong);
  }
  .interval {
    stroke: var(--accent);
    stroke-width: 4;
    stroke-linecap: round;
    opacity: 0.4;
  }
  .published {
    stroke: var(--text);
    stroke-width: 1.5;
  }
  circle {
    fill: var(--accent);
  }
</style>

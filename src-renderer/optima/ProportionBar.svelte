<!-- A bar for `proportion`, with whiskers for `interval`. -->
<script lang="ts">
  import type { Interval } from '../../src-main/numerics/interval.ts';
  import { formatProportion } from '../../src-main/studies/optima/format.ts';
  import { formatPercent } from '../../src-main/text/format-text.ts';

  let { proportion, interval, color }: { proportion: number; interval?: Interval; color: string } = $props();
</script>

<span class="row">
  <span class="number">{formatProportion(proportion)}</span>
  <span class="track" aria-hidden="true">
    <span class="bar" style:width={formatPercent(proportion, 1)} style:background={color}></span>
    {#if interval}
      <span
        class="whisker"
        style:left={formatPercent(interval.low, 1)}
        style:right={formatPercent(1 - interval.high, 1)}
      ></span>
    {/if}
  </span>
</span>

<style>
  .number {
    flex: none;
    width: 46px;
  }
  .track {
    position: relative;
    flex: none;
    width: 84px;
    height: 10px;
    background: var(--surface-sunken);
  }
  .bar {
    position: absolute;
    inset: 0 auto 0 0;
  }
  .whisker {
    position: absolute;
    top: 4px;
    min-width: 2px;
    height: 2px;
    background: var(--text);
  }
</style>

<!-- "37 of 50" next to a bar. Each count links to its runs. -->
<script lang="ts">
  import { formatInteger, formatPercent } from '../../src-main/text/format-text.ts';
  import { formatHref, type RunsQuery } from '../routes.ts';

  let { successCount, runCount, query }: { successCount: number; runCount: number; query: RunsQuery } = $props();
  const successRate = $derived(runCount > 0 ? successCount / runCount : 0);
</script>

<span class="share">
  <span class="track" aria-hidden="true"><span style:width={formatPercent(successRate, 1)}></span></span>
  <span class="counts">
    <a href={formatHref({ screen: 'runs', ...query, success: true })}>{formatInteger(successCount)}</a>
    <span class="muted">of</span>
    <a href={formatHref({ screen: 'runs', ...query })}>{formatInteger(runCount)}</a>
  </span>
</span>

<style>
  .share {
    display: inline-flex;
    align-items: center;
    gap: var(--space-2);
    white-space: nowrap;
  }
  .track {
    display: flex;
    width: 72px;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--border);
  }
  .track span {
    background: var(--success);
  }
  .counts {
    font-variant-numeric: tabular-nums;
  }
</style>

<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import type { Run } from '../../src-main/archive/runs.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import StatisticsWarnings from './StatisticsWarnings.svelte';
  import BootstrapPanel from './BootstrapPanel.svelte';
  import ConstraintTests from './ConstraintTests.svelte';
  import CrossValidationPanel from './CrossValidationPanel.svelte';
  import FitMeasuresTable from './FitMeasuresTable.svelte';
  import PredictionsFigure from './PredictionsFigure.svelte';

  let { run, shouldScroll }: { run: Run; shouldScroll: boolean } = $props();

  const id = $derived(run.id);
  const fitQuery = createQuery(() => callOperation('getFitStatistics', { id }, getAbortSignal()));

  const scrollToElement = (element: HTMLElement): void =>
    element.scrollIntoView({ block: 'start', behavior: 'smooth' });
</script>

<Await query={fitQuery}>
  {#snippet children(fit)}
    <div class="stack" {@attach shouldScroll && scrollToElement}>
      <div class="columns"><FitMeasuresTable {fit} /><PredictionsFigure {fit} /></div>
      <StatisticsWarnings warnings={fit.warnings} />
      <ConstraintTests {id} {fit} />
      <BootstrapPanel {id} seed={run.seed} />
      <CrossValidationPanel {id} seed={run.seed} />
    </div>
  {/snippet}
</Await>

<style>
  .stack {
    gap: var(--space-4);
    scroll-margin-top: var(--space-4);
  }
</style>

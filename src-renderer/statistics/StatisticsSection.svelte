<!-- Shows the statistics of a MaxEnt run, computed on request. Renders nothing for other runs. -->
<script lang="ts">
  import Sigma from '@lucide/svelte/icons/sigma';
  import { hasStatistics } from '../../src-main/studies/statistics/model/settings.ts';
  import type { Run } from '../../src-main/archive/runs.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';

  let { run }: { run: Run } = $props();

  const isRequested = $derived(getDraft(`run/${run.id}/statistics`, () => false));
  /** Results that are restored after Back or a reload must not move the page. */
  let clickedRunId = $state<string>();

  function showStatistics(): void {
    clickedRunId = run.id;
    isRequested.value = true;
  }
</script>

{#if hasStatistics(run)}
  {#if isRequested.value}
    {#await import('./StatisticsResults.svelte') then { default: StatisticsResults }}{#key run.id}<StatisticsResults
          {run}
          shouldScroll={clickedRunId === run.id}
        />{/key}{/await}
  {:else}
    <Panel title="Statistics">
      <div class="row">
        <p class="muted">
          Predicted against observed, AIC and BIC, a test of each constraint, the weights that the data cannot fix,
          bootstrap intervals and cross-validation.
        </p>
        <button class="push" onclick={showStatistics}><Sigma />Show statistics</button>
      </div>
    </Panel>
  {/if}
{/if}

<script lang="ts">
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import type { RestartJob } from './restart-job.svelte.ts';

  let { job }: { job: RestartJob } = $props();
</script>

{#if job.progress}
  <div class="row">
    <div class="bar">
      <ProgressBar label="Restarts" completedCount={job.progress.saved} totalCount={job.progress.planned} />
    </div>
    <span class="muted number">{formatInteger(job.progress.saved)} of {formatInteger(job.progress.planned)}</span>
    <button type="button" class="small" onclick={() => runWithErrorToast(job.cancel)}>Stop here</button>
  </div>
{/if}

<style>
  .bar {
    flex: 1;
  }
</style>

<!-- Cancel for a running experiment, and otherwise Restore and Resume for the runs that it lacks. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Square from '@lucide/svelte/icons/square';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Experiment } from '../../src-main/archive/experiments.ts';
  import { callOperation } from '../api.ts';
  import { reloadAllQueries } from '../components/query.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';

  let { experiment }: { experiment: Pick<Experiment, 'id' | 'status' | 'trashed' | 'missing'> } = $props();
  const { id, status, trashed, missing } = $derived(experiment);

  async function runAction(action: () => Promise<unknown>): Promise<void> {
    await runWithErrorToast(action);
    reloadAllQueries();
  }
</script>

{#if status === 'running'}
  <button onclick={() => runAction(() => callOperation('cancelExperiment', { id }))}><Square />Cancel</button>
{:else}
  {#if trashed > 0}
    <button onclick={() => runAction(() => callOperation('restoreRuns', { filter: { experiment: id } }))}>
      <Undo />Restore
    </button>
  {/if}
  {#if missing > 0}
    <button class="primary" onclick={() => runAction(() => callOperation('resumeExperiment', { id }))}>
      <Play />Resume
    </button>
  {/if}
{/if}

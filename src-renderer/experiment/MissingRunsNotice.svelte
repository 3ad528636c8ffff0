<script lang="ts">
  import type { Experiment } from '../../src-main/archive/experiments.ts';
  import { formatMissingRuns } from '../../src-main/presentation/format-missing-runs.ts';

  let { experiment }: { experiment: Pick<Experiment, 'status' | 'planned' | 'trashed' | 'missing'> } = $props();
  const text = $derived(experiment.status === 'running' ? '' : formatMissingRuns(experiment));
</script>

{#if text}<p class="notice" role="note">{text}</p>{/if}

<script lang="ts">
  import type { Experiment } from '../../src-main/archive/experiments.ts';

  let { experiment }: { experiment: Pick<Experiment, 'status' | 'saved' | 'planned'> } = $props();
  const { status, saved, planned } = $derived(experiment);

  const STATUS_LABELS = {
    running: 'Running',
    done: 'Done',
    cancelled: 'Cancelled',
    interrupted: 'Interrupted',
    incomplete: 'Incomplete',
  };
</script>

<span class={['badge', status]}>
  {STATUS_LABELS[status]}{status === 'done' ? '' : `, ${Math.floor((100 * saved) / planned)}%`}
</span>

<style>
  .badge {
    font-variant-numeric: tabular-nums;
  }
  .running {
    background: var(--accent-soft);
    box-shadow: none;
    color: var(--accent);
  }
  .cancelled,
  .incomplete,
  .interrupted {
    background: var(--warning-soft);
    box-shadow: none;
    color: var(--warning);
  }
</style>

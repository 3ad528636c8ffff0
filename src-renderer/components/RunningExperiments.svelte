<!-- Progress bars of the running experiments and factorial typologies, visible on every screen. -->
<script lang="ts">
  import { callOperation } from '../api.ts';
  import { getCurrentRoute } from '../router.svelte.ts';
  import { formatHref, type Route } from '../routes.ts';
  import { createQuery } from './query.svelte.ts';
  import ProgressBar from './ProgressBar.svelte';

  const MAX_VISIBLE_COUNT = 3;

  interface RunningTask {
    readonly route: Route;
    readonly title: string;
    readonly completedCount: number;
    readonly totalCount: number;
  }

  async function listRunningTasks(): Promise<RunningTask[]> {
    const [experiments, typologies] = await Promise.all([
      callOperation('listExperiments', {}),
      callOperation('listFactorialTypologies', { trashed: false }),
    ]);
    const isRunning = ({ status }: { status: string }): boolean => status === 'running';
    return [
      ...typologies.filter(isRunning).map(({ id, title, stepCount, stepLimit }): RunningTask => ({
        route: { screen: 'factorial', id },
        title,
        completedCount: stepCount ?? 0,
        totalCount: stepLimit,
      })),
      ...experiments.filter(isRunning).map(({ id, title, saved, planned }): RunningTask => ({
        route: { screen: 'experiment', id },
        title,
        completedCount: saved,
        totalCount: planned,
      })),
    ];
  }

  const runningTasks = createQuery(listRunningTasks, {
    getRevision: getCurrentRoute,
    // An experiment can also be resumed on this screen, or started by another process.
    shouldPoll: () => true,
    pollIntervalMs: 1000,
  });
</script>

{#each runningTasks.value?.slice(0, MAX_VISIBLE_COUNT) ?? [] as { route, title, ...counts } (formatHref(route))}
  <a class="small" href={formatHref(route)} {title}>
    <span class="truncate">{title}</span>
    <ProgressBar label="Progress of {title}" {...counts} />
  </a>
{/each}

<style>
  a {
    --border: var(--border-strong);
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) 10px;
    color: var(--text-muted);
  }
  a :global([role='progressbar']) {
    min-width: 0;
  }
</style>

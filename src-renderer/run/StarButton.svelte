<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { Run } from '../../src-main/archive/runs.ts';
  import { callOperation } from '../api.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';

  let { run }: { run: Run } = $props();

  let isStarred = $derived(run.starred);

  async function toggleStar(): Promise<void> {
    const shouldStar = !isStarred;
    await callOperation('annotateRuns', { filter: { ids: [run.id] }, starred: shouldStar });
    isStarred = shouldStar;
  }
</script>

<button
  class="icon"
  aria-label="Star"
  title="Star"
  aria-pressed={isStarred}
  onclick={() => runWithErrorToast(toggleStar)}
>
  <Star fill={isStarred ? 'currentColor' : 'none'} />
</button>

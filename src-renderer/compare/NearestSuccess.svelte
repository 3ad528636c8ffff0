<!-- Finds the successful run nearest to run `id`, and navigates to their comparison. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { getAbortSignal } from 'svelte';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import { callOperation } from '../api.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import { formatHref } from '../routes.ts';
  import FailureDiagnosis from '../verdict/FailureDiagnosis.svelte';

  let { id }: { id: string } = $props();

  const searchQuery = createQuery(() => callOperation('findNearestSuccess', { id }, getAbortSignal()));

  const searchResult = $derived(searchQuery.value);

  $effect(() => {
    if (searchResult?.status === 'found')
      navigateToRoute({ screen: 'compare', a: id, b: searchResult.id }, { replace: true });
  });
</script>

{#if searchQuery.error !== undefined}
  <ErrorMessage error={searchQuery.error} onRetry={searchQuery.reload} />
{:else if searchResult && searchResult.status !== 'found'}
  <div>
    <EmptyState
      title={searchResult.status === 'no-grammar' ? 'No grammar exists' : 'No run succeeded'}
      message={searchResult.status === 'no-grammar'
        ? 'No grammar of this run’s model gets every word right, so no restart can succeed.'
        : `The archive has no success on this problem, after ${formatCount(searchResult.attemptedRunCount, 'attempt')} to find one.`}
      icon={SearchX}
    >
      <a class="button primary" href={formatHref({ screen: 'compare', a: id, b: 'target' })}>Compare with the target</a>
      <a class="button" href={formatHref({ screen: 'run', id })}>Back to the run</a>
    </EmptyState>
  </div>
  <FailureDiagnosis {id} />
{:else}
  <EmptyState
    title="Looking for the nearest success"
    message="If the archive has none on this problem, Ictus checks that a grammar exists, and then tries more runs."
    icon={Search}
  >
    <a class="button" href={formatHref({ screen: 'run', id })}>Cancel</a>
  </EmptyState>
{/if}

<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import { DEFAULT_CONSTRAINT_SET } from '../../src-main/grammar/constraints/constraint-set.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import Page from '../components/Page.svelte';
  import { formatHref } from '../routes.ts';
  import { getOrCreateSetDraft } from './screen-state.svelte.ts';
  import ConstraintSetPage from './ConstraintSetPage.svelte';

  let { set: name = DEFAULT_CONSTRAINT_SET }: { set?: string } = $props();

  const setsQuery = createQuery(() => callOperation('listConstraintSets', {}));
  const constraintSet = $derived(setsQuery.value?.find((availableSet) => availableSet.name === name));
</script>

{#if constraintSet && setsQuery.value}
  <ConstraintSetPage draft={getOrCreateSetDraft(constraintSet)} sets={setsQuery.value} onsaved={setsQuery.reload} />
{:else}
  <Page title="Constraints">
    <Await query={setsQuery}>
      <EmptyState title="There is no set “{name}”" message="It is not saved in this archive." icon={SearchX}>
        <a class="button primary" href={formatHref({ screen: 'constraints' })}>Open the default set</a>
      </EmptyState>
    </Await>
  </Page>
{/if}

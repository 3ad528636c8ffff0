<script lang="ts">
  import ChainView from './ChainView.svelte';
  import IteratedForm from './IteratedForm.svelte';
  import IteratedReport from './IteratedReport.svelte';
  import StudyList from './StudyList.svelte';

  /** `id` is an experiment id or its prefix, or `new` for the form. `chain` is the id of one of its runs. */
  let { id, chain }: { id?: string; chain?: string } = $props();
</script>

{#if chain !== undefined}
  <ChainView id={chain} />
{:else if id === 'new'}
  <IteratedForm />
{:else if id !== undefined}
  <IteratedReport {id} />
{:else}
  <StudyList />
{/if}

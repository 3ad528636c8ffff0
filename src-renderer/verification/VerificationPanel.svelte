<!-- States the scope and result of a run's verification, and lists the words that it added to the training data. -->
<script lang="ts">
  import { hasGrammar, type Outcome } from '../../src-main/learners/outcome.ts';
  import {
    ADDED_WORD_COLUMNS,
    ADDED_WORDS_CAPTION,
    describeVerification,
    listAddedWordRows,
  } from '../../src-main/presentation/format-verification.ts';
  import DataTable from '../components/DataTable.svelte';
  import Panel from '../components/Panel.svelte';

  let { run }: { run: { readonly outcome: Outcome } } = $props();

  // A grammar's summary already has the description.
  const description = $derived(hasGrammar(run.outcome) ? '' : describeVerification(run.outcome));
  const rows = $derived(listAddedWordRows(run.outcome));
</script>

{#if description}<Panel title="Verification"><p class="prose">{description}</p></Panel>{/if}
{#if rows.length > 0}<DataTable title={ADDED_WORDS_CAPTION} columns={ADDED_WORD_COLUMNS} {rows} maxHeight={340} />{/if}

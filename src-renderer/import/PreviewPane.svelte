<script lang="ts">
  import type { ImportPreview } from '../../src-main/formats/preview.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import AutomatonFigure from '../components/automaton/AutomatonFigure.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Panel from '../components/Panel.svelte';
  import Tabs from '../components/Tabs.svelte';
  import ColumnRolesTable from './ColumnRolesTable.svelte';
  import PriorTable from './PriorTable.svelte';
  import ImportCounts from './ImportCounts.svelte';
  import FormsTable from './FormsTable.svelte';
  import TableauxTable from './TableauxTable.svelte';
  import WordsTable from './WordsTable.svelte';

  /** `isStale` is true while a newer preview is loading. */
  let { preview, isStale }: { preview: ImportPreview; isStale: boolean } = $props();

  const { label, counts, notes, tableaux, forms, examples, variableShapes, acceptor, words, isTruncated } =
    $derived(preview);
  const skippedWordCount = $derived(counts.find(({ key }) => key === 'wordsLeftOut')?.count ?? 0);
  const tabs = $derived([
    ...(words ? [{ value: 'words', label: 'Words' }] : []),
    { value: 'forms', label: 'Forms' },
    ...(variableShapes.length > 0
      ? [{ value: 'variable', label: `Several patterns (${formatInteger(variableShapes.length)})` }]
      : []),
    ...(skippedWordCount > 0 ? [{ value: 'skipped', label: `Left out (${formatInteger(skippedWordCount)})` }] : []),
  ]);
  const selectedTab = getDraft('import/tab', () => '');
  const activeTab = $derived((tabs.find(({ value }) => value === selectedTab.value) ?? tabs[0]).value);
</script>

{#snippet renderTabContent(tabName: string)}
  {#if tabName === 'forms'}
    <FormsTable title="Forms" forms={forms ?? []} {examples} />
  {:else if tabName === 'variable'}
    <FormsTable title="Shapes with several patterns" forms={variableShapes.flatMap(([, group]) => group)} {examples} />
  {:else}
    <WordsTable status={tabName === 'skipped' ? 'skipped' : 'parsed'} words={words ?? []} />
  {/if}
{/snippet}

<div class={['stack', { stale: isStale }]} aria-busy={isStale}>
  <Panel title={label} note={isTruncated ? 'The counts are of the whole file. Below is its first part.' : undefined}>
    <ImportCounts {counts} />
    {#if notes.length > 0}
      <ul class="notes" aria-label="Notes">
        {#each notes as note, index (index)}<li>{note.text}</li>{/each}
      </ul>
    {/if}
  </Panel>
  {#if preview.table}<ColumnRolesTable table={preview.table} />{/if}
  {#if preview.prior}<PriorTable prior={preview.prior} />{/if}
  {#if tableaux}
    <TableauxTable {tableaux} />
  {:else if acceptor}
    <AutomatonFigure title="Acceptor" name={preview.name} {acceptor} />
  {:else if tabs.length > 1}
    <Tabs
      label="Views of the list"
      {tabs}
      bind:value={() => activeTab, (value) => (selectedTab.value = value)}
      children={renderTabContent}
    />
  {:else}
    {@render renderTabContent('forms')}
  {/if}
</div>

<style>
  .stale {
    opacity: 0.5;
    transition: opacity 0.15s 0.3s;
  }
  .notes {
    margin: var(--space-2) 0 0;
    padding-left: var(--space-4);
    color: var(--text-muted);
    overflow-wrap: anywhere;
  }
</style>

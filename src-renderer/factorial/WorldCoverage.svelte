<!-- The attested patterns that a typology generates and misses, and the languages that it overgenerates. -->
<script lang="ts">
  import { toBlockCell, type Block, type BlockCell } from '../../src-main/presentation/blocks.ts';
  import { buildCoverageBlocks } from '../../src-main/studies/factorial/format.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import BlockPanels from './BlockPanels.svelte';
  import type { TypologyOverview } from './language-query.ts';

  let { typology, onListUnattested }: { typology: TypologyOverview; onListUnattested: () => void } = $props();

  const coverageQuery = createQuery(() => callOperation('getFactorialCoverage', { id: typology.id }));

  /** The cells of kind `code` in these tables are language references. */
  const addLanguageLink = (cell: BlockCell): BlockCell =>
    cell.kind === 'code' ? { ...cell, link: { screen: 'languages', name: cell.text } } : cell;

  const addLanguageLinks = (block: Block): Block =>
    typeof block === 'string'
      ? block
      : { ...block, body: block.body.map((row) => row.map(toBlockCell).map(addLanguageLink)) };
</script>

<Await query={coverageQuery}>
  {#snippet children(coverage)}
    {const blocks = $derived(buildCoverageBlocks(coverage, typology.isSample).map(addLanguageLinks))}
    {const totalsEndIndex = $derived(blocks.findIndex((block) => typeof block !== 'string') + 1)}
    <BlockPanels blocks={blocks.slice(0, totalsEndIndex)} defaultCaption="The typology’s languages" />
    <div><button class="primary" onclick={onListUnattested}>List the overgenerated languages</button></div>
    <BlockPanels blocks={blocks.slice(totalsEndIndex)} />
  {/snippet}
</Await>

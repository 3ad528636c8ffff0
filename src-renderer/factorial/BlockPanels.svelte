<!-- Renders each table of `blocks` in a panel with a CSV export, and each paragraph between the panels. -->
<script lang="ts">
  import type { Block } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import Blocks from '../components/Blocks.svelte';
  import CsvButton from '../components/CsvButton.svelte';
  import Panel from '../components/Panel.svelte';

  /** `defaultCaption` is the title of a table that has no caption. */
  let { blocks, defaultCaption = '' }: { blocks: readonly Block[]; defaultCaption?: string } = $props();
</script>

{#each blocks as block, blockIndex (blockIndex)}
  {#if typeof block === 'string'}
    <Blocks blocks={[block]} />
  {:else}
    {const caption = $derived(block.caption || defaultCaption)}
    <Panel title={caption} maxHeight={340} flush>
      {#snippet actions()}<CsvButton name={caption} getRows={() => listTableValues(block)} />{/snippet}
      <Blocks blocks={[{ ...block, caption }]} />
    </Panel>
  {/if}
{/each}

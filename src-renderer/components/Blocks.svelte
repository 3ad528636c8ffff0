<!-- The window's writer of presentation blocks. -->
<script lang="ts">
  import { toBlockCell, type Block } from '../../src-main/presentation/blocks.ts';
  import CellContent from './CellContent.svelte';

  let { blocks }: { blocks: readonly Block[] } = $props();
</script>

{#each blocks as block, blockIndex (blockIndex)}
  {#if typeof block === 'string'}
    <p class="prose">{block}</p>
  {:else}
    <table class="data" aria-label={block.caption}>
      {#each [block.head, block.body] as rows, sectionIndex (sectionIndex)}
        <svelte:element this={sectionIndex === 0 ? 'thead' : 'tbody'}>
          {#each rows as row, rowIndex (rowIndex)}
            <tr>
              {#each row.map(toBlockCell) as cell, columnIndex (columnIndex)}
                <svelte:element
                  this={sectionIndex === 0 ? 'th' : 'td'}
                  class={cell.kind}
                  style:text-align={block.columns[columnIndex].align}
                >
                  <CellContent {cell} />
                </svelte:element>
              {/each}
            </tr>
          {/each}
        </svelte:element>
      {/each}
    </table>
  {/if}
{/each}

<script lang="ts">
  import { toBlockCell, type TableBlock } from '../../src-main/presentation/blocks.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import Word from '../components/grammar/Word.svelte';
  import '../components/grammar/tableau.css';

  let { table }: { table: TableBlock } = $props();

  const PAGE_SIZE = 100;
  let visibleRowCount = $state(PAGE_SIZE);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div class="scroller" tabindex="0">
  <table class="tableau" aria-label={table.caption}>
    <thead>
      <tr>
        {#each table.head[0].map(toBlockCell) as { text, kind }, index (index)}
          <th scope="col">
            {#if kind}<ConstraintName name={text} isHeading />{:else}{text}{/if}
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each table.body.slice(0, visibleRowCount) as row, rowIndex (rowIndex)}
        <tr>
          {#each row.map(toBlockCell) as { text, kind }, index (index)}
            {#if kind}<td class="word"><Word {text} /></td>{:else}<td data-preference={text}>{text}</td>{/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if table.body.length > visibleRowCount}
  <button class="quiet small" data-repeatable onclick={() => (visibleRowCount += PAGE_SIZE)}>
    Show more ({formatInteger(table.body.length - visibleRowCount)} left)
  </button>
{/if}

<style>
  .scroller {
    overflow-x: auto;
  }
  .word {
    padding-inline: 8px;
    text-align: left;
  }
  [data-preference='W'] {
    background: var(--success-soft);
    color: var(--success);
    font-weight: 700;
  }
  [data-preference='L'] {
    background: var(--failure-soft);
    color: var(--failure);
  }
</style>

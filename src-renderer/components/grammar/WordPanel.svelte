<!-- A table of words with single selection, by click or arrow keys. Its height matches that of the adjacent panel. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import type { CellValue } from '../../../src-main/presentation/blocks.ts';
  import CsvButton from '../CsvButton.svelte';
  import Panel from '../Panel.svelte';
  import Word from './Word.svelte';

  interface Props {
    note: string;
    rows: readonly Row[];
    getInputName: (row: Row) => string;
    selectedInput: string | undefined;
    head: Snippet;
    row: Snippet<[Row]>;
    /** Returns the rows for CSV export, header first. */
    getCsvRows: () => CellValue[][];
    footer?: Snippet;
  }
  let { note, rows, getInputName, selectedInput = $bindable(), head, row, getCsvRows, footer }: Props = $props();

  const ROW_HEIGHT = 26;
  const OVERSCAN = 2;
  /** The maximum height, in rows, of the scrollable spacer below the rendered rows. */
  const MAX_SPACER_ROW_COUNT = 64;

  let scrollOffset = $state(0);
  let height = $state(240);
  // Rows below the viewport are not rendered, since dragging a weight slider would update them all.
  const renderedRowCount = $derived(Math.ceil((scrollOffset + height) / ROW_HEIGHT) + OVERSCAN);
  const spacerRowCount = $derived(Math.max(0, Math.min(MAX_SPACER_ROW_COUNT, rows.length - renderedRowCount)));
  const groupName = $props.id();
</script>

<Panel title="Words" {note} flush>
  {#snippet actions()}<CsvButton name="Words" getRows={getCsvRows} />{/snippet}
  <div class="whole">
    <div
      class="rows"
      bind:clientHeight={height}
      onscroll={({ currentTarget }) => (scrollOffset = currentTarget.scrollTop)}
    >
      <table class="data" aria-label="Words" aria-rowcount={rows.length + 1} style:--row-height="{ROW_HEIGHT}px">
        <thead><tr><th scope="col">Input</th>{@render head()}</tr></thead>
        <tbody>
          {#each rows.slice(0, renderedRowCount) as word (getInputName(word))}
            {const input = $derived(getInputName(word))}
            <tr class={{ selected: input === selectedInput }} onclick={() => (selectedInput = input)}>
              <th scope="row">
                <input
                  class="visually-hidden"
                  type="radio"
                  name={groupName}
                  aria-label={input}
                  checked={input === selectedInput}
                  onchange={() => (selectedInput = input)}
                />
                <span class="muted"><Word text={input} /></span>
              </th>
              {@render row(word)}
            </tr>
          {/each}
        </tbody>
      </table>
      <div style:height="{spacerRowCount * ROW_HEIGHT}px"></div>
    </div>
    {#if footer}<div class="footer">{@render footer()}</div>{/if}
  </div>
</Panel>

<style>
  .whole {
    display: flex;
    flex-direction: column;
    height: 100%;
    min-height: 240px;
  }
  .rows {
    flex: 1;
    overflow: auto;
    contain: strict;
  }
  .footer {
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
  table :global(:is(th, td)) {
    padding-inline: var(--space-3) 0;
  }
  table :global(:is(th, td):last-child) {
    padding-right: var(--space-3);
  }
  tbody tr {
    cursor: pointer;
  }
  th {
    position: relative;
  }
  input {
    scroll-margin-block: 30px;
  }
  .selected th {
    box-shadow: inset 2px 0 var(--accent);
  }
  tr:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
</style>

<!-- A table of the words that two languages stress differently, with one row for each language. -->
<script lang="ts">
  import type { StressDifference } from '../../src-main/analysis/patterns/disagreement.ts';
  import Word from '../components/grammar/Word.svelte';

  interface Props {
    differences: readonly Pick<StressDifference, 'first' | 'second'>[];
    labels: readonly [string, string];
  }
  let { differences, labels }: Props = $props();

  const MAX_FORM_COUNT = 3;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
<div tabindex="0">
  <table>
    <tbody>
      {#each ['first', 'second'] as const as side, sideIndex (side)}
        <tr>
          <th scope="row" class="muted">{labels[sideIndex]}</th>
          {#each differences as difference, columnIndex (columnIndex)}
            <td>
              {#each difference[side].slice(0, MAX_FORM_COUNT) as text, formIndex (formIndex)}
                {formIndex > 0 ? ' ~ ' : ''}<Word {text} />
              {/each}{difference[side].length > MAX_FORM_COUNT ? ' …' : ''}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  div {
    overflow-x: auto;
  }
  table {
    border-spacing: 0;
  }
  th,
  td {
    padding: 1px var(--space-4) 1px 0;
    font-weight: inherit;
    text-align: left;
    white-space: nowrap;
  }
</style>

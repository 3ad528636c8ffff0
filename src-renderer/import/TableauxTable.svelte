<!-- Shows the parsed candidates, so that the user can compare them with the source file. -->
<script lang="ts">
  import type { Tableaux } from '../../src-main/grammar/tableaux.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import Word from '../components/grammar/Word.svelte';
  import Panel from '../components/Panel.svelte';

  let { tableaux }: { tableaux: Tableaux } = $props();

  const CELLS_PER_PAGE = 2000;
  const pageSize = $derived(Math.max(5, Math.floor(CELLS_PER_PAGE / (tableaux.constraints.length + 4))));
  let visibleRowCount = $derived(pageSize);

  const rows = $derived(
    tableaux.tableaux.flatMap(({ input, outputs }) =>
      outputs.flatMap(({ form, frequency, parses }, outputIndex) =>
        parses.map((parse, parseIndex) => ({
          input,
          form,
          frequency,
          ...parse,
          startsForm: parseIndex === 0,
          startsInput: parseIndex + outputIndex === 0,
        })),
      ),
    ),
  );
  const hasHiddenStructure = $derived(rows.some(({ form, parse }) => form !== parse));
</script>

<Panel title="Candidates" maxHeight={520} flush>
  <table class="data" aria-label="Candidates">
    <thead>
      <tr>
        <th scope="col">Input</th>
        <th scope="col">{hasHiddenStructure ? 'Overt form' : 'Candidate'}</th>
        <th scope="col" class="number">Frequency</th>
        {#if hasHiddenStructure}<th scope="col">Parse</th>{/if}
        {#each tableaux.constraints as name (name)}<th scope="col" class="marks">
            <span class="constraint">{name}</span>
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, visibleRowCount) as row, index (index)}
        <tr class={{ first: row.startsInput && index > 0 }}>
          <td class="form">{row.startsInput ? row.input : ''}</td>
          <td>
            {#if row.startsForm}<Word text={row.form} />{/if}
          </td>
          <td class="number"><strong>{row.startsForm && row.frequency > 0 ? row.frequency : ''}</strong></td>
          {#if hasHiddenStructure}<td><Word text={row.parse} /></td>{/if}
          {#each row.violations as violationCount, constraintIndex (constraintIndex)}<td class="marks">
              {violationCount || ''}
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > visibleRowCount}
    <button class="quiet small" onclick={() => (visibleRowCount += pageSize)}>
      Show more ({formatInteger(rows.length - visibleRowCount)} left)
    </button>
  {/if}
</Panel>

<style>
  td {
    height: 26px;
    border-bottom: none;
  }
  .first td {
    border-top: 1px solid var(--border-strong);
  }
  .marks {
    padding-inline: var(--space-2);
    border-left: 1px solid var(--border);
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  button {
    margin: var(--space-1);
  }
</style>

<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { findPrimaryColumns } from '../../src-main/studies/learnability/model/associations.ts';
  import { addLanguageProperties } from '../../src-main/studies/learnability/model/table.ts';
  import { callOperation } from '../api.ts';
  import Await from '../components/Await.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import { createQuery } from '../components/query.svelte.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import CorrelationTable from './CorrelationTable.svelte';
  import DifficultyFigure from './DifficultyFigure.svelte';
  import LearnabilityTable from './LearnabilityTable.svelte';

  let { id, savedRunCount }: { id: string; savedRunCount: number } = $props();

  const experimentId = $derived(id);
  const currentRunCount = $derived(savedRunCount);
  const resultsQuery = createQuery(() => callOperation('getLearnabilityTable', { id: experimentId }), {
    getRevision: () => currentRunCount,
  });
  const propertiesQuery = createQuery(() =>
    callOperation('getLearnabilityProperties', { id: experimentId }, getAbortSignal()),
  );

  const fullTable = $derived(
    resultsQuery.value && addLanguageProperties(resultsQuery.value, propertiesQuery.value ?? []),
  );
  const suites = $derived([...new Set(fullTable?.rows.map(({ suite }) => suite))]);
  /** `columnByFamily` holds the index of the selected column for each `inputKind`. */
  const selection = $derived(
    getDraft<{ suite?: string; columnByFamily: Partial<Record<string, number>> }>(
      `learnability/${id}/selection`,
      () => ({
        columnByFamily: {},
      }),
    ),
  );
  const activeSuite = $derived(selection.value.suite ?? suites[0]);

  const LEARNER_FAMILIES = [
    { inputKind: 'tableaux', label: 'Constraint learner' },
    { inputKind: 'sample', label: 'Automaton learner' },
  ];
</script>

{#if propertiesQuery.error !== undefined}<ErrorMessage
    error={propertiesQuery.error}
    onRetry={propertiesQuery.reload}
  />{/if}
<Await query={resultsQuery}>
  {#snippet children({ columns })}
    {const learnability = $derived({ columns, rows: fullTable?.rows.filter((row) => row.suite === activeSuite) ?? [] })}
    {const selectedColumns = $derived(
      findPrimaryColumns(learnability).map(
        (defaultColumn, familyIndex) =>
          selection.value.columnByFamily[LEARNER_FAMILIES[familyIndex].inputKind] ?? defaultColumn,
      ),
    )}
    <div class="row wrap choices">
      <SegmentedControl
        label="Suite"
        options={suites.map((value) => ({ value, label: value }))}
        bind:value={() => activeSuite, (value) => (selection.value.suite = value)}
      />
      {#each LEARNER_FAMILIES as { inputKind, label }, familyIndex (inputKind)}
        {#if selectedColumns[familyIndex] >= 0}
          <label class="row">
            <span class="muted">{label}</span>
            <select
              bind:value={
                () => selectedColumns[familyIndex],
                (columnIndex) => (selection.value.columnByFamily[inputKind] = columnIndex)
              }
            >
              {#each columns as column, columnIndex (columnIndex)}
                {#if column.inputKind === inputKind}<option value={columnIndex}>{column.label}</option>{/if}
              {/each}
            </select>
          </label>
        {/if}
      {/each}
    </div>
    <div class="columns" style:--column="480px">
      {#if !selectedColumns.includes(-1)}<DifficultyFigure {learnability} {selectedColumns} />{/if}
      <CorrelationTable {learnability} {selectedColumns} />
    </div>
    <LearnabilityTable {id} {learnability} exportTable={fullTable ?? learnability} />
  {/snippet}
</Await>

<style>
  .choices {
    gap: var(--space-2) var(--space-5);
  }
</style>

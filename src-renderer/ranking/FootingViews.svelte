<script lang="ts">
  import type { Snippet } from 'svelte';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import {
    BOUNDED_COLUMNS,
    buildBasisColumns,
    buildEvidenceTable,
    buildFootingTable,
    describeRankingCount,
    describeWinners,
    formatCondition,
    formatSupport,
    listBoundedRows,
    summarizeAnalysis,
  } from '../../src-main/studies/ranking/format.ts';
  import type {
    BasisCondition,
    FootingAnalysis,
    RankingAnalysis,
  } from '../../src-main/studies/ranking/model/analysis.ts';
  import { formatCount } from '../../src-main/text/format-text.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import DataTable from '../components/DataTable.svelte';
  import { getDraft } from '../components/drafts.svelte.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import Sentence from '../components/grammar/Sentence.svelte';
  import Panel from '../components/Panel.svelte';
  import Tabs from '../components/Tabs.svelte';
  import ComparativeTableau from './ComparativeTableau.svelte';
  import HasseFigure from './HasseFigure.svelte';

  interface Props {
    analysis: RankingAnalysis;
    /** The language's name, for exported files. */
    name: string;
    draftKey: string;
    strata: Snippet<[FootingAnalysis]>;
  }
  let { analysis, name, draftKey, strata }: Props = $props();

  const TABS = [
    { value: 'argument', label: 'Selected argument' },
    { value: 'tableau', label: 'Comparative tableau' },
    { value: 'bounded', label: 'Harmonically bounded' },
  ];

  const view = $derived(
    getDraft(`${draftKey}/view`, () => ({ footingIndex: 0, conditionKey: '', tab: 'argument' })).value,
  );
  const footing = $derived(analysis.footings.at(view.footingIndex) ?? analysis.footings[0]);
  const getConditionKey = (condition: BasisCondition): string => condition.higher.join();
  const selectedCondition = $derived(
    footing.basis.find((condition) => getConditionKey(condition) === view.conditionKey) ?? footing.basis.at(0),
  );
  const [conditionColumn, supportColumn] = $derived(buildBasisColumns(analysis));

  function selectCondition(condition: BasisCondition | undefined): void {
    if (condition) Object.assign(view, { conditionKey: getConditionKey(condition), tab: 'argument' });
  }

  const selectConstraint = (index: number): void =>
    selectCondition(
      footing.basis.find(({ higher }) => higher.join() === String(index)) ??
        footing.basis.find(({ higher, lower }) => [...higher, ...lower].includes(index)),
    );
</script>

{#snippet conditionCell(condition: BasisCondition)}
  <button class="condition" aria-pressed={condition === selectedCondition} onclick={() => selectCondition(condition)}>
    <ConstraintName name={formatCondition(analysis, condition)} />
  </button>
{/snippet}

{#snippet supportCell(condition: BasisCondition)}<Sentence text={formatSupport(analysis, condition)} />{/snippet}

<div class="stack tight">
  <p><strong>{summarizeAnalysis(analysis)}</strong> {describeRankingCount(analysis, footing)}</p>
  {#if analysis.footings.length > 1}
    <select aria-label="Footing" bind:value={view.footingIndex}>
      {#each analysis.footings as option, index (index)}
        <option value={index}>Footing {index + 1}. {describeWinners(analysis, option)}</option>
      {/each}
    </select>
  {/if}
</div>
<div class="columns" style:--column="720px">
  <HasseFigure {analysis} {footing} {name} {selectedCondition} onSelect={selectConstraint} />
  <DataTable
    title="Skeletal basis"
    name="{name} skeletal basis"
    note={formatCount(footing.basis.length, 'condition')}
    columns={[
      { ...conditionColumn, cell: conditionCell },
      { ...supportColumn, cell: supportCell },
    ]}
    rows={footing.basis}
    maxHeight={460}
  />
</div>
<Tabs label="Evidence" tabs={TABS} bind:value={view.tab}>
  {#snippet children(tab)}
    {#if tab === 'bounded'}
      {const rows = $derived(listBoundedRows(analysis))}
      <DataTable
        title="Harmonically bounded candidates"
        note="{formatCount(rows.length, 'candidate')} that no ranking selects"
        columns={BOUNDED_COLUMNS}
        {rows}
        maxHeight={460}
      />
    {:else if tab === 'tableau' || selectedCondition}
      {const condition = $derived(tab === 'argument' ? selectedCondition : undefined)}
      {const table = $derived(
        condition
          ? buildEvidenceTable(
              analysis,
              `Argument for ${formatCondition(analysis, condition)}`,
              condition,
              footing.strata.flat(),
            )
          : buildFootingTable(analysis, footing),
      )}
      <Panel
        title={condition ? 'Argument' : table.caption}
        note={condition
          ? `${formatCondition(analysis, condition)}: ${formatSupport(analysis, condition)}`
          : formatCount(table.body.length, 'row')}
        maxHeight={460}
      >
        {#snippet actions()}<CsvButton name="{name} {table.caption}" getRows={() => listTableValues(table)} />{/snippet}
        <ComparativeTableau {table} />
      </Panel>
    {:else}
      <p class="muted">The winners impose no ranking condition.</p>
    {/if}
  {/snippet}
</Tabs>
{@render strata(footing)}

<style>
  .condition {
    height: auto;
    margin: 3px 0 3px -6px;
    padding: 2px 6px;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }
  .condition[aria-pressed='false'] {
    border-color: transparent;
    background: none;
  }
  select {
    width: 100%;
  }
</style>

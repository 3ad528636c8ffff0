<script lang="ts">
  import type { LearnedAnalysis } from '../../src-main/studies/optima/model/analyses.ts';
  import {
    computeProportionChanges,
    type ProportionChange,
  } from '../../src-main/studies/optima/model/proportion-changes.ts';
  import {
    getAnalysisResult,
    getComparedAnalysis,
    PROPORTION_CHANGE_COLUMNS,
    PROPORTION_CHANGE_TITLE,
  } from '../../src-main/studies/optima/format.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import type { TableColumn } from '../components/columns.ts';
  import DataTable from '../components/DataTable.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { formatHref } from '../routes.ts';
  import AnalysisBadge from './AnalysisBadge.svelte';
  import { getAnalysisColor, DISTINCT_STYLE_COUNT } from './analysis-styles.ts';
  import ProportionBar from './ProportionBar.svelte';

  /** `modifiedMap` holds the restarts with modified frequencies or constraints. */
  let { map, modifiedMap }: { map: OptimaMap; modifiedMap: OptimaMap } = $props();

  const getAnalysisIndex = ({ original }: ProportionChange): number =>
    original ? map.analyses.indexOf(original) : DISTINCT_STYLE_COUNT;

  const { analysis, result, original, changed, change, interval } = PROPORTION_CHANGE_COLUMNS;
  const columns: TableColumn<ProportionChange>[] = [
    { ...analysis, cell: renderAnalysisCell },
    { ...result, cell: renderResultCell },
    { ...original, kind: undefined, cell: renderOriginalCell },
    { ...changed, kind: undefined, cell: renderModifiedCell },
    { ...change, cell: renderChangeCell },
    interval,
  ];
</script>

{#snippet renderAnalysisCell(row: ProportionChange)}
  <span class="summary row">
    {#if row.original}<AnalysisBadge {map} analysisIndex={getAnalysisIndex(row)} />{:else}<span class="badge">
        new
      </span>{/if}
    <a
      class="truncate"
      title={getComparedAnalysis(row).summary}
      href={formatHref({ screen: 'run', id: getComparedAnalysis(row).typicalRunId })}
    >
      {getComparedAnalysis(row).summary || 'Its typical run'}
    </a>
  </span>
{/snippet}
{#snippet renderResultCell(row: ProportionChange)}
  {const { success, text } = $derived(getAnalysisResult(getComparedAnalysis(row)))}
  <ResultIndicator {success} label={text} />
{/snippet}
{#snippet renderProportionBar(row: ProportionChange, analysis?: LearnedAnalysis)}
  <ProportionBar
    proportion={analysis?.proportion ?? 0}
    interval={analysis?.interval}
    color={getAnalysisColor(getAnalysisIndex(row))}
  />
{/snippet}
{#snippet renderOriginalCell(row: ProportionChange)}{@render renderProportionBar(row, row.original)}{/snippet}
{#snippet renderModifiedCell(row: ProportionChange)}{@render renderProportionBar(row, row.changed)}{/snippet}
{#snippet renderChangeCell(row: ProportionChange)}
  <svelte:element this={row.interval.low > 0 || row.interval.high < 0 ? 'strong' : 'span'}>
    {change.formatText(row)}
  </svelte:element>
{/snippet}

<DataTable
  title={PROPORTION_CHANGE_TITLE}
  name="Shifts on {map.condition.language}"
  {columns}
  rows={computeProportionChanges(map, modifiedMap)}
  maxHeight={360}
>
  {#snippet actions()}
    <a
      class="button small"
      href={formatHref({ screen: 'optima', language: map.condition.language, condition: modifiedMap.condition.key })}
    >
      Map the changed runs
    </a>
  {/snippet}
</DataTable>

<style>
  /* Takes the width that the other columns leave, without widening the table. */
  .summary {
    contain: inline-size;
  }
  :global(td):has(> .summary) {
    width: 100%;
  }
  a.truncate {
    color: inherit;
  }
</style>

<script lang="ts">
  import {
    ANALYSIS_EXPORT_COLUMNS,
    buildAnalysisColumns,
    getAnalysisResult,
  } from '../../src-main/studies/optima/format.ts';
  import { formatCount, formatInteger, formatList } from '../../src-main/text/format-text.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { buildCell, buildTable } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import CsvButton from '../components/CsvButton.svelte';
  import Panel from '../components/Panel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { formatHref } from '../routes.ts';
  import AnalysisBadge from './AnalysisBadge.svelte';
  import { getAnalysisColor, getTypicalRunPoint, type RunPoint } from './analysis-styles.ts';
  import ProportionBar from './ProportionBar.svelte';

  /** `pair` holds the two selected runs, which the other views of the screen display. */
  let { map, pair = $bindable() }: { map: OptimaMap; pair: RunPoint[] } = $props();

  const MAX_ROW_COUNT = 200;
  const PAIR_LABELS = ['First', 'Second'];
  const radioNamePrefix = $props.id();

  const columns = $derived(buildAnalysisColumns(map));
</script>

<Panel title="Analyses" note="Runs that give every word the same parse" maxHeight={226} flush>
  {#snippet actions()}
    <CsvButton
      name="Optima of {map.condition.language}"
      getRows={() => listTableValues(buildTable('Optima', ANALYSIS_EXPORT_COLUMNS, map.analyses))}
    />
  {/snippet}
  <table class="data" aria-label="Analyses">
    <thead>
      <tr>
        {#each PAIR_LABELS as pairLabel (pairLabel)}<th scope="col" class="selector">{pairLabel}</th>{/each}
        <th scope="col">{columns.label.title}</th>
        <th scope="col">{columns.proportion.title}</th>
        <th scope="col" class="number">{columns.interval.title}</th>
        <th scope="col" class="number">{columns.loss.title}</th>
        <th scope="col">{columns.result.title}</th>
      </tr>
    </thead>
    <tbody>
      {#each map.analyses.slice(0, MAX_ROW_COUNT) as analysis, analysisIndex (analysis.label)}
        {const { label, summary, proportion, interval, incorrectInputs, runIds, typicalRunId } = $derived(analysis)}
        {const result = $derived(getAnalysisResult(analysis))}
        <tr class={{ selected: pair[0].analysisIndex === analysisIndex }}>
          {#each PAIR_LABELS as pairLabel, pairIndex (pairLabel)}
            <td class="selector">
              <input
                type="radio"
                name="{radioNamePrefix}-{pairLabel}"
                aria-label="{pairLabel}: analysis {label}"
                checked={pair[pairIndex].analysisIndex === analysisIndex}
                onchange={() => (pair = pair.with(pairIndex, getTypicalRunPoint(map, analysisIndex)))}
              />
            </td>
          {/each}
          <th scope="row" class="summary">
            <span class="row">
              <AnalysisBadge {map} {analysisIndex} /><span class="truncate" title={summary}>{summary}</span>
            </span>
          </th>
          <td title={formatCount(runIds.length, 'run')}>
            <ProportionBar {proportion} {interval} color={getAnalysisColor(analysisIndex)} />
          </td>
          <td class="number muted">{buildCell(columns.interval, analysis).text}</td>
          <td class="number">
            <a href={formatHref({ screen: 'run', id: typicalRunId })} title="Open its typical run">
              {buildCell(columns.loss, analysis).text}
            </a>
          </td>
          <td title={formatList(incorrectInputs, 12)}>
            <ResultIndicator success={result.success} label={result.text} />
          </td>
        </tr>
      {/each}
      {#if map.analyses.length > MAX_ROW_COUNT}
        <tr>
          <td colspan="7" class="muted">The CSV has {formatInteger(map.analyses.length - MAX_ROW_COUNT)} more.</td>
        </tr>
      {/if}
    </tbody>
  </table>
</Panel>

<style>
  td {
    white-space: nowrap;
  }
  .selector {
    padding: 0 0 0 var(--space-3);
    text-align: center;
  }
  .selector input {
    vertical-align: middle;
  }
  .summary {
    width: 100%;
    max-width: 0;
  }
</style>

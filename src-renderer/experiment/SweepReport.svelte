<!-- The plot and table of a measure against a swept setting. -->
<script lang="ts">
  import { formatSettingName } from '../../src-main/learners/setting-fields.ts';
  import type { SvgNode } from '../../src-main/presentation/svg.ts';
  import { getPointLink, listSweepColumns, listSweepNotes } from '../../src-main/studies/sweep/format.ts';
  import { drawSweepPlot, PRINT_STYLE, type PlotStyle } from '../../src-main/studies/sweep/model/plot.ts';
  import type { SweepView } from '../../src-main/studies/sweep/model/settings.ts';
  import { formatSweepTitle, MEASURE_WORDING } from '../../src-main/studies/sweep/model/wording.ts';
  import { callOperation } from '../api.ts';
  import DataTable from '../components/DataTable.svelte';
  import ErrorMessage from '../components/ErrorMessage.svelte';
  import Figure from '../components/figures/Figure.svelte';
  import { getSeriesColourVariable } from '../components/figures/series.ts';
  import { createSvgElement } from '../components/figures/svg.ts';
  import { createQuery } from '../components/query.svelte.ts';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { formatHref, type Route } from '../routes.ts';

  interface Props {
    experimentId: string;
    /** The sweep is reloaded when this changes. */
    savedRunCount: number;
    hasSeveralLanguages: boolean;
  }
  let { experimentId, savedRunCount, hasSeveralLanguages }: Props = $props();

  const MAX_PLOT_WIDTH = 960;

  const view = getScreenDraft<SweepView>('sweep', { byLanguage: false });
  const sweepQuery = createQuery(() => callOperation('getSweep', { ...view.value, id: experimentId }), {
    getRevision: () => savedRunCount,
  });

  let availableWidth = $state(0);
  const screenStyle: PlotStyle = $derived({
    width: Math.min(availableWidth, MAX_PLOT_WIDTH),
    font: 'inherit',
    background: 'var(--surface)',
    text: 'var(--text)',
    mutedText: 'var(--text-muted)',
    grid: 'var(--border)',
    getSeriesColour: (seriesIndex) => `var(${getSeriesColourVariable(seriesIndex)})`,
    getHref: (point) => formatHref(getPointLink(point) as Route),
  });

  const renderNode = ({ tag, attributes, children }: SvgNode): SVGElement =>
    createSvgElement(
      tag,
      attributes,
      ...children.map((child) => (typeof child === 'string' ? child : renderNode(child))),
    );
</script>

{#if sweepQuery.error !== undefined}
  <ErrorMessage error={sweepQuery.error} onRetry={sweepQuery.reload} />
{:else if sweepQuery.value?.sweep}
  {const { settings, measures } = $derived(sweepQuery.value)}
  {const sweep = $derived(sweepQuery.value.sweep)}
  {const title = $derived(formatSweepTitle(sweep))}
  <Figure title="Sweep" name={title} renderSvg={() => renderNode(drawSweepPlot(sweep, PRINT_STYLE)) as SVGSVGElement}>
    <div class="stack">
      <div class="controls row wrap">
        <SegmentedControl
          label="Measure"
          options={measures.map((measure) => ({ value: measure, label: MEASURE_WORDING[measure].name }))}
          bind:value={() => sweep.measure, (measure) => (view.value.measure = measure)}
        />
        <label class="row">
          Against
          <select bind:value={() => sweep.setting, (setting) => (view.value.against = setting)}>
            {#each settings as setting (setting)}<option value={setting}>{formatSettingName(setting)}</option>{/each}
          </select>
        </label>
        {#if hasSeveralLanguages}
          <label class="row"><input type="checkbox" bind:checked={view.value.byLanguage} />Each language</label>
        {/if}
      </div>
      <div
        class="plot"
        bind:clientWidth={availableWidth}
        {@attach availableWidth > 0 && ((plot) => plot.replaceChildren(renderNode(drawSweepPlot(sweep, screenStyle))))}
      ></div>
      {#each listSweepNotes(sweep) as note (note)}<p class="muted small">{note}</p>{/each}
    </div>
  </Figure>
  <DataTable {title} name="{title}, table" columns={listSweepColumns(sweep)} rows={sweep.points} maxHeight={400} />
{/if}

<style>
  .stack {
    gap: var(--space-1);
  }
  .controls {
    gap: var(--space-2) var(--space-4);
  }
  .plot :global(svg) {
    display: block;
    max-width: 100%;
  }
  p {
    padding: 0 var(--space-3);
  }
</style>

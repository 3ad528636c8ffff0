<script lang="ts">
  import { untrack } from 'svelte';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import { getDraft } from '../components/drafts.svelte.ts';
  import Tabs from '../components/Tabs.svelte';
  import AnalysisRuns from './AnalysisRuns.svelte';
  import AnalysisTable from './AnalysisTable.svelte';
  import RestartOverrides from './RestartOverrides.svelte';
  import LossProfileFigure from './LossProfileFigure.svelte';
  import ProjectionFigure from './ProjectionFigure.svelte';
  import { getTypicalRunPoint, type RunPoint } from './analysis-styles.ts';
  import { getConditionId } from './restart-job.svelte.ts';
  import PairPanel from './PairPanel.svelte';
  import LossContourFigure from './LossContourFigure.svelte';
  import InitialWeightFigures from './InitialWeightFigures.svelte';

  let { map, modifiedConditionKey = $bindable() }: { map: OptimaMap; modifiedConditionKey?: number } = $props();

  /**
   * Returns a run of the most frequent analysis and a run of the most frequent analysis with the opposite `success`, or
   * any other run if there is no such analysis.
   */
  function selectInitialPair({ analyses, points }: OptimaMap): RunPoint[] {
    const contrastingIndex = analyses.findIndex(({ success }) => success !== analyses[0].success);
    const secondRun =
      analyses.length > 1 ? getTypicalRunPoint(map, Math.max(1, contrastingIndex)) : (points.at(1) ?? points[0]);
    return [points[0], secondRun];
  }

  const viewState = untrack(() =>
    getDraft(`optima/view/${getConditionId(map.condition)}`, () => ({
      runIds: selectInitialPair(map).map(({ id }) => id),
      activeTab: modifiedConditionKey === undefined ? 'map' : 'changes',
    })),
  );
  // A stored run may have been deleted since.
  const pair = $derived(
    selectInitialPair(map).map(
      (initialPoint, index) => map.points.find(({ id }) => id === viewState.value.runIds[index]) ?? initialPoint,
    ),
  );
  const getPair = (): RunPoint[] => pair;
  const setPair = (points: RunPoint[]): void => void (viewState.value.runIds = points.map(({ id }) => id));

  const tabs = $derived([
    { value: 'map', label: 'Map' },
    { value: 'between', label: 'What lies between' },
    { value: 'starts', label: 'Starting weights' },
    { value: 'changes', label: 'Frequencies and constraints' },
    { value: 'runs', label: `Runs of ${map.analyses[pair[0].analysisIndex].label}` },
  ]);
</script>

<AnalysisTable {map} bind:pair={getPair, setPair} />
<Tabs label="Views of the optima" {tabs} bind:value={viewState.value.activeTab}>
  {#snippet children(view)}
    {#if view === 'map'}
      <div class="map-view"><ProjectionFigure {map} bind:pair={getPair, setPair} /><PairPanel {map} {pair} /></div>
    {:else if view === 'between'}
      <div class="columns">
        <LossProfileFigure {map} {pair} />
        {#if map.condition.constraints.length > 1}<LossContourFigure {map} {pair} />{/if}
      </div>
    {:else if view === 'starts'}
      <InitialWeightFigures {map} analysisIndex={pair[0].analysisIndex} />
    {:else if view === 'changes'}
      <RestartOverrides {map} analysisIndex={pair[0].analysisIndex} bind:modifiedConditionKey />
    {:else}
      <AnalysisRuns {map} bind:pair={getPair, setPair} />
    {/if}
  {/snippet}
</Tabs>

<style>
  .map-view {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-4);
  }
  @media (width < 1050px) {
    .map-view {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>

<!-- A run's trajectory and learning curve. The replay slider copies the values at an earlier time into `draft`. -->
<script lang="ts">
  import type { Trajectory } from '../../src-main/learners/trajectory.ts';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import CurveFigure from '../components/grammar/CurveFigure.svelte';
  import { getAxisLabels } from '../components/grammar/axis-labels.ts';
  import TrajectoryFigure from '../components/grammar/TrajectoryFigure.svelte';
  import type { GrammarDraft } from './draft.svelte.ts';

  interface Props {
    draft: GrammarDraft;
    constraints: readonly string[];
    trajectory: Trajectory;
  }
  let { draft, constraints, trajectory }: Props = $props();

  const axisLabels = $derived(getAxisLabels(draft.outcome));
  const lastIndex = $derived(trajectory.length - 1);
  const pointIndex = $derived(
    draft.time === undefined ? lastIndex : trajectory.findIndex(({ time }) => time === draft.time),
  );

  function seekToPoint(index: number): void {
    if (index === lastIndex) draft.setValues(draft.originalValues);
    else draft.setValues(trajectory[index].values, trajectory[index].time);
  }
</script>

{#snippet slider()}
  <label class="row">
    <span class="muted">Replay</span>
    <input type="range" max={lastIndex} bind:value={() => pointIndex, seekToPoint} />
    <span class="time number">{axisLabels.time} {formatInteger(trajectory[pointIndex].time)}</span>
  </label>
{/snippet}

<TrajectoryFigure
  {constraints}
  {trajectory}
  {axisLabels}
  time={draft.time}
  footer={draft.isOrdinal ? undefined : slider}
/>
<CurveFigure
  curves={[{ label: '', trajectory, dataToCriterion: draft.outcome.dataToCriterion }]}
  {axisLabels}
  time={draft.time}
/>

<style>
  input[type='range'] {
    flex: 1;
  }
  .time {
    min-width: 130px;
  }
</style>

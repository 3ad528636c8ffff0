<!-- Compares two grammars, or one grammar with the observed forms. -->
<script lang="ts">
  import { compareInputEvaluations } from '../../src-main/analysis/comparison.ts';
  import { hasVariableData } from '../../src-main/analysis/summary.ts';
  import CurveFigure from '../components/grammar/CurveFigure.svelte';
  import { getAxisLabels } from '../components/grammar/axis-labels.ts';
  import Predictions from '../components/grammar/Predictions.svelte';
  import RankingProbabilities from '../components/grammar/RankingProbabilities.svelte';
  import TrajectoryFigure from '../components/grammar/TrajectoryFigure.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import AlignedValues from './AlignedValues.svelte';
  import type { GrammarSide } from './sides.ts';
  import WinnerLoser from './WinnerLoser.svelte';
  import WordDifferences from './WordDifferences.svelte';

  let { first, second }: { first: GrammarSide; second?: GrammarSide } = $props();

  const sides = $derived(second ? [first, second] : [first]);
  const words = $derived(compareInputEvaluations(first.evaluations, second?.evaluations ?? []));
  const selectedInput = $derived(getScreenDraft<string | undefined>('input', words[0].name));

  const sidesWithTrajectory = $derived(sides.filter(({ trajectory }) => trajectory.length > 1));
  /** Curves share a chart if they have the same loss label. */
  const curveGroups = $derived([
    ...Map.groupBy(sidesWithTrajectory, ({ outcome }) => getAxisLabels(outcome).loss).values(),
  ]);
</script>

<div class={{ pair: second, alone: !second }}>
  {#if second}<AlignedValues sides={[first, second]} />{/if}
  <WordDifferences labels={sides.map(({ label }) => label)} {words} bind:selectedInput={selectedInput.value} />
</div>
<div class="columns" style:--column="760px">
  {#each sides as side, sideIndex (sideIndex)}
    {const input = $derived(side.problem.inputs.find(({ name }) => name === selectedInput.value))}
    {#if input}<WinnerLoser {side} otherSide={sides[1 - sideIndex]} {input} />{/if}
  {/each}
</div>
{#each sides as { label, evaluations } (label)}
  {#if hasVariableData(evaluations)}<Predictions {evaluations} {label} />{/if}
{/each}
{#if sidesWithTrajectory.length > 0}
  <div class="charts">
    {#each sidesWithTrajectory as { label, problem, trajectory, outcome } (label)}
      <TrajectoryFigure
        title="Trajectory of {label}"
        constraints={problem.constraints}
        {trajectory}
        axisLabels={getAxisLabels(outcome)}
      />
    {/each}
    {#each curveGroups as curves, index (index)}
      <CurveFigure
        title={curves.length > 1 ? 'Learning curves' : `Learning curve of ${curves[0].label}`}
        curves={curves.map((side) => ({ ...side, dataToCriterion: side.outcome.dataToCriterion }))}
        axisLabels={getAxisLabels(curves[0].outcome)}
      />
    {/each}
  </div>
{/if}
{#each sides as { label, problem, outcome } (label)}
  {#if outcome.kind === 'ranking-probabilities'}
    <RankingProbabilities title="Ranking probabilities of {label}" constraints={problem.constraints} {outcome} />
  {/if}
{/each}

<style>
  .pair {
    display: grid;
    grid-template-columns: minmax(420px, 4fr) minmax(0, 5fr);
    gap: var(--space-4);
  }
  @media (width < 1250px) {
    .pair {
      grid-template: auto 320px / minmax(0, 1fr);
    }
  }
  .charts {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4);
  }
  .charts > :global(*) {
    flex: 1 1 480px;
  }
  .alone {
    display: grid;
    height: 320px;
  }
</style>

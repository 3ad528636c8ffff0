<!-- Describes the analyses of the two selected runs, and links to the Compare screen. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import {
    describeAnalysisResult,
    describeDerivatives,
    explainTermination,
    TERMINATION_LABELS,
  } from '../../src-main/studies/optima/format.ts';
  import { formatCount, formatInteger } from '../../src-main/text/format-text.ts';
  import type { OptimaMap } from '../../src-main/studies/optima/operations.ts';
  import Word from '../components/grammar/Word.svelte';
  import Panel from '../components/Panel.svelte';
  import { formatHref } from '../routes.ts';
  import AnalysisBadge from './AnalysisBadge.svelte';
  import type { RunPoint } from './analysis-styles.ts';

  let { map, pair }: { map: OptimaMap; pair: RunPoint[] } = $props();

  const MAX_EXAMPLE_COUNT = 3;
  const makeSpacesNonBreaking = (word: string): string => word.replaceAll(' ', '\u00a0');

  const [firstAnalysis, secondAnalysis] = $derived(pair.map(({ analysisIndex }) => map.analyses[analysisIndex]));
  const differingInputIndices = $derived(
    [...map.inputs.keys()].filter(
      (inputIndex) => firstAnalysis.parses[inputIndex] !== secondAnalysis.parses[inputIndex],
    ),
  );
  /** Inputs on which either analysis is incorrect are sorted first. */
  const exampleInputIndices = $derived(
    differingInputIndices
      .toSorted(
        (inputIndex, otherInputIndex) =>
          Number(isInputIncorrect(otherInputIndex)) - Number(isInputIncorrect(inputIndex)),
      )
      .slice(0, MAX_EXAMPLE_COUNT),
  );
  const isInputIncorrect = (inputIndex: number): boolean =>
    [firstAnalysis, secondAnalysis].some(({ incorrectInputs }) => incorrectInputs.includes(map.inputs[inputIndex]));
</script>

<Panel
  title="The chosen pair"
  note={firstAnalysis === secondAnalysis
    ? 'One analysis'
    : `${formatCount(differingInputIndices.length, 'word')} parsed differently`}
>
  {#snippet actions()}
    {#if pair[0] !== pair[1]}
      <a class="button small" href={formatHref({ screen: 'compare', a: pair[0].id, b: pair[1].id })}>
        <Columns />Compare
      </a>
    {/if}
  {/snippet}
  <div class="stack">
    {#each new Set(pair) as point (point.id)}
      {const analysis = $derived(map.analyses[point.analysisIndex])}
      {const { summary, termination, success, parses, runIds, typicalRunId } = $derived(analysis)}
      <div class="side">
        <AnalysisBadge {map} analysisIndex={point.analysisIndex} />
        <div class="stack tight">
          <div>
            <a href={formatHref({ screen: 'run', id: point.id })}>
              {point.id === typicalRunId ? 'Typical run' : `Run ${point.runIndex + 1}`}
            </a>
            <span class="muted">among {formatInteger(runIds.length)}</span>
          </div>
          <p>{summary} {describeAnalysisResult(analysis, map.inputs.length, makeSpacesNonBreaking)}</p>
          {#if exampleInputIndices.length > 0}
            <div class="examples row wrap">
              {#each exampleInputIndices as inputIndex (inputIndex)}
                <Word
                  text={parses[inputIndex]}
                  referenceParse={(point === pair[0] ? secondAnalysis : firstAnalysis).parses[inputIndex]}
                />
              {/each}
            </div>
          {/if}
          {#if termination}
            <p class="muted">
              <strong>{TERMINATION_LABELS[termination.kind]}.</strong>
              {explainTermination(termination, map.condition.constraints, success)}
            </p>
            <p class="muted small">
              {describeDerivatives(termination)}
            </p>
          {/if}
        </div>
      </div>
    {/each}
  </div>
</Panel>

<style>
  .side {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: var(--space-2);
    align-items: start;
    overflow-wrap: anywhere;
  }
  .side + .side {
    padding-top: var(--space-4);
    border-top: 1px solid var(--border);
  }
  .side .stack {
    gap: var(--space-1);
  }
  .examples {
    column-gap: var(--space-4);
  }
</style>

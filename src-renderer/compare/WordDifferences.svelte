<script lang="ts">
  import type { InputComparison } from '../../src-main/analysis/comparison.ts';
  import { hasVariableData } from '../../src-main/analysis/summary.ts';
  import { computeObservedProbability } from '../../src-main/analysis/tableau.ts';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import {
    buildAllWinnersTable,
    formatDifferenceCounts,
    formatObservedHeading,
    getObservedForms,
    listObservedSideIndices,
    MISSING_INPUT_TEXT,
  } from '../../src-main/presentation/format-comparison.ts';
  import { getInputResult } from '../components/grammar/input-results.ts';
  import ObservedForms from '../components/grammar/ObservedForms.svelte';
  import Winner from '../components/grammar/Winner.svelte';
  import WordPanel from '../components/grammar/WordPanel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';

  interface Props {
    /** One label or two. */
    labels: readonly string[];
    words: readonly InputComparison[];
    selectedInput: string | undefined;
  }
  let { labels, words, selectedInput = $bindable() }: Props = $props();

  const isVariableBySide = $derived(
    labels.map((_, sideIndex) => hasVariableData(words.flatMap(({ sides }) => sides[sideIndex] ?? []))),
  );
  const observedSideIndices = $derived(listObservedSideIndices(words));
</script>

<WordPanel
  note={labels.length > 1 ? formatDifferenceCounts(words) : 'The wrong ones first'}
  rows={words}
  getInputName={({ name }) => name}
  getCsvRows={() => listTableValues(buildAllWinnersTable(words, labels))}
  bind:selectedInput
>
  {#snippet head()}
    {#each observedSideIndices as sideIndex (sideIndex)}
      <th scope="col" class="observed">{formatObservedHeading(labels, sideIndex)}</th>
    {/each}
    {#each labels as label (label)}<th scope="col">{label}</th>{/each}
  {/snippet}
  {#snippet row(word)}
    {#each observedSideIndices as sideIndex (sideIndex)}
      <td><ObservedForms observed={getObservedForms(word, sideIndex)} /></td>
    {/each}
    {#each labels.keys() as sideIndex (sideIndex)}
      {const evaluation = $derived(word.sides[sideIndex])}
      {const probability = $derived(evaluation && computeObservedProbability(evaluation))}
      <td>
        {#if evaluation}
          {const result = $derived(getInputResult(evaluation, isVariableBySide[sideIndex]))}
          <div class="row">
            <ResultIndicator {...result} compact />
            <Winner {evaluation} referenceParse={word.sides[1 - sideIndex]?.winner.parse} />
            {#if !result.success && !isVariableBySide[sideIndex] && probability !== undefined}<span
                class="muted small"
                title="The probability of what was observed"
              >
                {formatDecimal(probability)}
              </span>{/if}
          </div>
        {:else}<span class="muted">{MISSING_INPUT_TEXT}</span>{/if}
      </td>
    {/each}
  {/snippet}
</WordPanel>

<style>
  .observed::first-letter {
    text-transform: uppercase;
  }
</style>

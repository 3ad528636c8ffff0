<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasVariableData } from '../../src-main/analysis/summary.ts';
  import { computeObservedProbability, type InputEvaluation } from '../../src-main/analysis/tableau.ts';
  import type { CellValue } from '../../src-main/presentation/blocks.ts';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import { getInputResult, sortInputsByResult } from '../components/grammar/input-results.ts';
  import ObservedForms from '../components/grammar/ObservedForms.svelte';
  import Winner from '../components/grammar/Winner.svelte';
  import WordPanel from '../components/grammar/WordPanel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';

  interface Props {
    evaluations: readonly InputEvaluation[];
    /** Each input's winner before the user's changes. */
    originalWinners: ReadonlyMap<string, string>;
    selectedInput: string | undefined;
    footer: Snippet;
  }
  let { evaluations, originalWinners, selectedInput = $bindable(), footer }: Props = $props();

  const isVariable = $derived(hasVariableData(evaluations));
  const { rows, countText } = $derived(sortInputsByResult(evaluations));
  const changedCount = $derived(
    evaluations.filter(({ input, winner }) => (originalWinners.get(input) ?? winner.parse) !== winner.parse).length,
  );
  const note = $derived(countText + (changedCount > 0 ? ` · ${changedCount} with a new winner` : ''));
  const hasProbabilities = $derived(
    evaluations.some((evaluation) => computeObservedProbability(evaluation) !== undefined),
  );

  const buildCsvRow = (evaluation: InputEvaluation): CellValue[] => {
    const { input, observed, winner, isCorrect, hasCorrectWinner } = evaluation;
    return [
      input,
      observed.map(({ form }) => form).join(' '),
      winner.parse,
      computeObservedProbability(evaluation),
      isCorrect,
      hasCorrectWinner,
    ];
  };
  const getCsvRows = (): CellValue[][] => [
    ['Input', 'Observed', 'Winner', 'P(observed)', 'Right', 'Winner is right'],
    ...rows.map(buildCsvRow),
  ];
</script>

<WordPanel {note} {rows} getInputName={({ input }) => input} {getCsvRows} {footer} bind:selectedInput>
  {#snippet head()}
    <th scope="col">Observed</th>
    <th scope="col">Winner</th>
    <th scope="col" class="number" title={hasProbabilities ? 'The probability of what was observed' : undefined}>
      {hasProbabilities ? 'P(obs.)' : 'Right'}
    </th>
  {/snippet}
  {#snippet row(evaluation)}
    {const probability = $derived(computeObservedProbability(evaluation))}
    <td><ObservedForms observed={evaluation.observed} showsPrediction /></td>
    <td><Winner {evaluation} referenceParse={originalWinners.get(evaluation.input)} /></td>
    <td class="number verdict">
      {probability === undefined ? '' : formatDecimal(probability)}
      <ResultIndicator {...getInputResult(evaluation, isVariable)} compact />
    </td>
  {/snippet}
</WordPanel>

<style>
  .verdict {
    white-space: nowrap;
  }
</style>

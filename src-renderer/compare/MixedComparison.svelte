<!--
  Compares a grammar with an acceptor. Only overt forms are common to both, so the acceptor is run on the overt form of
  each winner.
-->
<script lang="ts">
  import type { Acceptor } from '../../src-main/automata/acceptor.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { buildWinnerAcceptanceTable, listWinnerAcceptances } from '../../src-main/presentation/format-comparison.ts';
  import AutomatonFigure from '../components/automaton/AutomatonFigure.svelte';
  import ObservedForms from '../components/grammar/ObservedForms.svelte';
  import Winner from '../components/grammar/Winner.svelte';
  import WordPanel from '../components/grammar/WordPanel.svelte';
  import ResultIndicator from '../components/ResultIndicator.svelte';
  import { getScreenDraft } from '../components/screen-draft.ts';
  import type { GrammarSide } from './sides.ts';

  let { side, label, acceptor }: { side: GrammarSide; label: string; acceptor: Acceptor } = $props();

  const words = $derived(listWinnerAcceptances(side.evaluations, acceptor));
  const table = $derived(buildWinnerAcceptanceTable(words, side.label, label));
  const selectedInput = $derived(getScreenDraft<string | undefined>('input', words[0].input));
  let word = $derived(words.find(({ input }) => input === selectedInput.value)?.winner.form ?? '');
</script>

<div class="columns" style:--column="480px">
  <WordPanel
    note={table.caption}
    rows={words}
    getInputName={({ input }) => input}
    getCsvRows={() => listTableValues(table)}
    bind:selectedInput={selectedInput.value}
  >
    {#snippet head()}
      <th scope="col">Observed</th>
      <th scope="col">{side.label}</th>
      <th scope="col">{label}</th>
    {/snippet}
    {#snippet row(evaluation)}
      <td><ObservedForms observed={evaluation.observed} /></td>
      <td><Winner {evaluation} /></td>
      <td><ResultIndicator success={evaluation.isAccepted} label={evaluation.isAccepted ? 'Accepts' : 'Rejects'} /></td>
    {/snippet}
  </WordPanel>
  <AutomatonFigure title="Acceptor {label}" {acceptor} heightRange={[340, 460]} bind:word />
</div>

<script lang="ts">
  import { buildInputTableau } from '../../../src-main/analysis/tableau.ts';
  import type { Grammar } from '../../../src-main/grammar/grammar.ts';
  import { EMPTY_ROOT } from '../../../src-main/grammar/lattice/lattice.ts';
  import type { ProblemInput, Problem } from '../../../src-main/grammar/problem.ts';
  import { isSampledModel, type OutputModel } from '../../../src-main/learners/distribution/output-model.ts';
  import { formatCount, formatList } from '../../../src-main/text/format-text.ts';
  import CopyTableau from '../../export/CopyTableau.svelte';
  import Figure from '../figures/Figure.svelte';
  import { buildSpreadsheetRows } from '../../../src-main/analysis/tableau-cells.ts';
  import { getScreenDraft } from '../screen-draft.ts';
  import Tableau from './Tableau.svelte';

  interface Props {
    problem: Problem;
    grammar: Grammar;
    /** Gives the probabilities of a grammar with evaluation noise. */
    outputModel?: OutputModel;
    input: ProblemInput;
    strata?: readonly (readonly number[])[];
  }
  let { problem, grammar, outputModel, input, strata }: Props = $props();

  const MAX_ROW_COUNT_OPTIONS = [4, 12, 40];

  const options = getScreenDraft('tableau', { maxRowCount: MAX_ROW_COUNT_OPTIONS[0], showsAllConstraints: false });
  const { maxRowCount, showsAllConstraints } = $derived(options.value);
  const tableau = $derived(buildInputTableau(problem, grammar, input, maxRowCount, outputModel));
  const weights = $derived(grammar.model === 'ot' ? undefined : grammar.weights);
  const violatedConstraints = $derived(
    tableau.order.filter(
      (constraintIndex) =>
        (tableau.expected?.[constraintIndex] ?? 0) >= 0.005 ||
        tableau.rows.some(({ violations }) => violations[constraintIndex] !== 0),
    ),
  );
  const unviolatedCount = $derived(
    violatedConstraints.length > 0 ? tableau.order.length - violatedConstraints.length : 0,
  );
  const unparsableForms = $derived(input.observed.filter(({ root }) => root === EMPTY_ROOT).map(({ form }) => form));
  const winnerQualifier = $derived.by(() => {
    if (!outputModel || !isSampledModel(outputModel)) return '';
    return outputModel.model === 'pairwise' ? ' under the most probable ranking' : ' without noise';
  });
</script>

<Figure
  title="Tableau"
  name="Tableau {input.name}"
  note="{tableau.rows.length} of {formatCount(tableau.candidateCount, 'candidate')}"
  getRows={() => buildSpreadsheetRows(tableau, weights)}
>
  {#snippet actions()}
    <select class="small" aria-label="Candidates shown" bind:value={options.value.maxRowCount}>
      {#each MAX_ROW_COUNT_OPTIONS as rowCount (rowCount)}<option value={rowCount}>Best {rowCount}</option>{/each}
    </select>
    <CopyTableau {tableau} {weights} {strata} allConstraints={showsAllConstraints} />
  {/snippet}
  <Tableau
    {tableau}
    columns={showsAllConstraints || unviolatedCount === 0 ? tableau.order : violatedConstraints}
    {weights}
    {strata}
  />
  {#snippet footer()}
    <div class="row wrap muted small">
      <p>
        ☞ wins{winnerQualifier}. ✓ sounds like an observed form{tableau.expected
          ? ', and in parentheses is its share among that form’s parses'
          : ''}.
        {#if unparsableForms.length > 0}<strong>No candidate sounds like {formatList(unparsableForms, 3)}.</strong>{/if}
      </p>
      {#if unviolatedCount > 0}
        <label class="row push">
          <input type="checkbox" bind:checked={options.value.showsAllConstraints} />Show {formatCount(
            unviolatedCount,
            'constraint',
          )} that none of these violates
        </label>
      {/if}
    </div>
  {/snippet}
</Figure>

<style>
  select {
    height: 24px;
  }
</style>

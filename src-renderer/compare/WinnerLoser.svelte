<!--
  The comparative tableau of one grammar for `input`: Pater & Prickett's (1), with each constraint's weighted violation
  difference.
-->
<script lang="ts">
  import {
    buildWinnerLoserPairs,
    explainWinnerLoserPair,
    formatPairMargins,
    remapViolations,
    type WinnerLoserPair,
  } from '../../src-main/analysis/winner-loser-pairs.ts';
  import { buildInputTableau } from '../../src-main/analysis/tableau.ts';
  import type { ProblemInput } from '../../src-main/grammar/problem.ts';
  import type { CellValue } from '../../src-main/presentation/blocks.ts';
  import Figure from '../components/figures/Figure.svelte';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import Sentence from '../components/grammar/Sentence.svelte';
  import '../components/grammar/tableau.css';
  import Word from '../components/grammar/Word.svelte';
  import WeightContributionBars from './WeightContributionBars.svelte';
  import type { GrammarSide } from './sides.ts';

  let { side, otherSide, input }: { side: GrammarSide; otherSide?: GrammarSide; input: ProblemInput } = $props();

  const { grammar, problem, label } = $derived(side);
  const { constraints } = $derived(problem);
  const tableau = $derived(buildInputTableau(problem, grammar, input));
  const pairs = $derived.by(() => {
    const otherWinner = otherSide?.evaluations.find((evaluation) => evaluation.input === input.name)?.winner;
    return buildWinnerLoserPairs(
      grammar,
      tableau,
      otherSide && otherWinner && remapViolations(otherWinner, otherSide.problem.constraints, constraints),
    );
  });
  const findPreference = ({ preferences }: WinnerLoserPair, constraintIndex: number) =>
    preferences.find(({ constraint }) => constraint === constraintIndex);
  const columns = $derived(
    tableau.order.filter((constraintIndex) => pairs.some((pair) => findPreference(pair, constraintIndex))),
  );
  const explainedPairs = $derived(
    pairs.filter(({ outweighedPreference }, index) => index === 0 || outweighedPreference),
  );
  const roleLabels = $derived({
    'other-winner': `${otherSide?.label}’s winner`,
    observed: 'observed form',
    rival: 'best other form',
  });
  const isWrong = $derived(input.observed.length > 0 && tableau.rows[0].observedProportion === 0);
  const formatPreference = (margin?: number): string => (margin === undefined ? '' : margin > 0 ? 'W' : 'L');

  const getCsvRows = (): CellValue[][] => [
    ['Winner', 'Loser', 'Constraint', 'Prefers', 'Violations', 'Weighted'],
    ...pairs.flatMap(({ winner, loser, preferences }) =>
      preferences.map(({ constraint, margin, weightedMargin }) => [
        winner.parse,
        loser.parse,
        constraints[constraint],
        formatPreference(margin),
        margin,
        weightedMargin,
      ]),
    ),
  ];
</script>

<Figure title="Winner and losers under {label}" name="{label} {input.name}" note={input.name} getRows={getCsvRows}>
  <div class="stack">
    {#if pairs.length === 0}
      <p class="muted">Every candidate has the same form, so the winner has no rival.</p>
    {:else}
      <table class="tableau" aria-label="Winner and losers under {label}">
        <thead>
          <tr>
            <th scope="col" class="corner">Winner ~ Loser</th>
            {#each columns as constraintIndex (constraintIndex)}
              <th scope="col">
                <ConstraintName name={constraints[constraintIndex]} isHeading />
                {#if grammar.model !== 'ot'}<span class="beneath">
                    {formatDecimal(grammar.weights[constraintIndex], 2)}
                  </span>{/if}
              </th>
            {/each}
            {#if grammar.model !== 'ot'}<th scope="col" class="total">Lead</th>{/if}
          </tr>
        </thead>
        <tbody>
          {#each pairs as pair (pair.role)}
            {const { margins, total } = $derived(formatPairMargins(pair))}
            <tr>
              <th scope="row">
                <Word text={pair.winner.parse} {isWrong} /> ~ <Word text={pair.loser.parse} />
                <span class="beneath">
                  against {pair.role === 'other-winner' ? '' : 'the '}{roleLabels[pair.role]}
                </span>
              </th>
              {#each columns.map((constraintIndex) => findPreference(pair, constraintIndex)) as cell, index (index)}
                <td class={[formatPreference(cell?.margin), { idle: cell?.weightedMargin === 0 }]}>
                  <strong>{formatPreference(cell?.margin)}</strong>
                  {#if cell?.weightedMargin !== undefined}<span class="beneath">
                      {margins.get(cell.constraint)}
                    </span>{/if}
                </td>
              {/each}
              {#if pair.harmonyDifference !== undefined}<td class="total">
                  {total}
                </td>{/if}
            </tr>
          {/each}
        </tbody>
      </table>
    {/if}
    {#each explainedPairs as pair (pair.role)}
      <div class="stack tight">
        <p>
          {#if pair.outweighedPreference}<strong>Gang effect.</strong>{/if}
          <Sentence text={explainWinnerLoserPair(pair, constraints)} />
        </p>
        {#if pair.harmonyDifference !== undefined}<WeightContributionBars {pair} {constraints} />{/if}
      </div>
    {/each}
  </div>
</Figure>

<style>
  .W:not(.idle) {
    background: color-mix(in srgb, var(--series-3) 14%, var(--surface));
  }
  .L:not(.idle) {
    background: color-mix(in srgb, var(--series-4) 18%, var(--surface));
  }
  .idle {
    color: var(--text-muted);
  }
</style>

<script lang="ts">
  import type { RankingProbabilitiesOutcome } from '../../../src-main/learners/outcome.ts';
  import Figure from '../figures/Figure.svelte';
  import ConstraintName from './ConstraintName.svelte';
  import { formatDecimal } from '../../../src-main/text/format-numbers.ts';
  import './tableau.css';

  interface Props {
    title?: string;
    constraints: readonly string[];
    outcome: RankingProbabilitiesOutcome;
  }
  let { title = 'Ranking probabilities', constraints, outcome }: Props = $props();

  const order = $derived(outcome.strata.flat());
  const getDominanceProbability = (rowConstraint: number, columnConstraint: number): number | undefined =>
    rowConstraint === columnConstraint ? undefined : outcome.probabilities[rowConstraint][columnConstraint];
  const rows = $derived([
    ['', ...order.map((constraintIndex) => constraints[constraintIndex])],
    ...order.map((rowConstraint) => [
      constraints[rowConstraint],
      ...order.map((columnConstraint) => getDominanceProbability(rowConstraint, columnConstraint)),
    ]),
  ]);

  const getCellColour = (probability: number): string =>
    `color-mix(in srgb, var(--series-1) ${Math.round(42 * probability)}%, var(--surface))`;
</script>

<Figure {title} note="The chance that the row dominates the column" getRows={() => rows} maxHeight={560}>
  <table class="tableau" aria-label={title}>
    <thead>
      <tr>
        <th scope="col" class="corner">row ≫ column</th>
        {#each order as constraintIndex (constraintIndex)}<th scope="col">
            <ConstraintName name={constraints[constraintIndex]} isHeading />
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each order as rowConstraint (rowConstraint)}
        <tr>
          <th scope="row"><ConstraintName name={constraints[rowConstraint]} /></th>
          {#each order.map( (columnConstraint) => getDominanceProbability(rowConstraint, columnConstraint) ) as probability, index (index)}
            {#if probability === undefined}<td></td>{:else}<td style:background={getCellColour(probability)}>
                {formatDecimal(probability)}
              </td>{/if}
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</Figure>

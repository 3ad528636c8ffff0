<!--
  Two grammars' constraint values as mirrored bars, in descending order of the first bar's length minus the second's.
-->
<script lang="ts">
  import { getConstraintValues } from '../../src-main/analysis/comparison.ts';
  import { toBlockCell } from '../../src-main/presentation/blocks.ts';
  import { listTableValues } from '../../src-main/presentation/csv.ts';
  import { buildSideValuesTable } from '../../src-main/presentation/format-comparison.ts';
  import Figure from '../components/figures/Figure.svelte';
  import Bar from '../components/grammar/Bar.svelte';
  import { formatSigned } from '../../src-main/text/format-numbers.ts';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import { getSideColour, type GrammarSide } from './sides.ts';

  let { sides }: { sides: readonly [GrammarSide, GrammarSide] } = $props();

  const valuesBySide = $derived(sides.map(({ outcome }) => getConstraintValues(outcome)));
  const areBothWeighted = $derived(valuesBySide.every(({ unit }) => unit === 'weight'));

  /**
   * For each side, a function from a value to a bar length from 0 to 1. Weights share a scale, and the first stratum
   * has the longest bar.
   */
  const barScales = $derived(
    valuesBySide.map(({ unit, values }) => {
      const domainValues = areBothWeighted ? valuesBySide.flatMap((side) => side.values) : values;
      const [minValue, maxValue] = [Math.min(...domainValues), Math.max(...domainValues)];
      const baseline = unit === 'weight' ? Math.min(0, minValue) : minValue - (maxValue - minValue) / 10;
      return (value?: number): number =>
        value === undefined
          ? 0
          : unit === 'stratum'
            ? (maxValue + 1 - value) / maxValue
            : (value - baseline) / (maxValue - baseline || 1);
    }),
  );

  const table = $derived(
    buildSideValuesTable(
      sides.map(({ label, outcome, problem }) => ({ label, outcome, constraints: problem.constraints })),
      1,
    ),
  );
  const rows = $derived(
    table.body
      .map((row) => {
        const [{ text: name }, ...cells] = row.map(toBlockCell);
        const values = cells.map(({ value }) => (typeof value === 'number' ? value : undefined));
        const texts = cells.map(({ text }) => text || 'absent');
        return { name, values, texts, lengthDifference: barScales[0](values[0]) - barScales[1](values[1]) };
      })
      .sort((a, b) => b.lengthDifference - a.lengthDifference),
  );
  const headings = $derived(table.head[0].slice(1).map((cell) => toBlockCell(cell).text));
  const title = $derived(areBothWeighted ? 'Weights' : 'Constraints');
</script>

<Figure
  {title}
  note="From {sides[0].label}’s favourites to {sides[1].label}’s"
  maxHeight={400}
  getRows={() => listTableValues(table)}
>
  <table aria-label={title}>
    <thead class="small muted">
      <tr>
        <th scope="col" colspan="2" class="number">{headings[0]}</th>
        <th scope="col"><span class="visually-hidden">Constraint</span></th>
        <th scope="col" colspan="2" class="left">{headings[1]}</th>
        {#if areBothWeighted}<th scope="col" class="number">{sides[1].label} − {sides[0].label}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each rows as { name, values: [a, b], texts } (name)}
        <tr>
          <td class="number">{texts[0]}</td>
          <td class="bar"><Bar value={barScales[0](a)} max={1} colour={getSideColour(0)} mirrored /></td>
          <th scope="row"><div class="name truncate" title={name}><ConstraintName {name} /></div></th>
          <td class="bar"><Bar value={barScales[1](b)} max={1} colour={getSideColour(1)} /></td>
          <td class="number">{texts[1]}</td>
          {#if areBothWeighted}<td class="number muted">
              {a === undefined || b === undefined ? '' : formatSigned(b - a, 1)}
            </td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</Figure>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    height: 24px;
    padding: 0 var(--space-1);
    font-weight: 400;
    white-space: nowrap;
  }
  thead th {
    font-weight: 600;
  }
  .left {
    text-align: left;
  }
  .bar {
    width: 50%;
  }
  .name {
    max-width: 150px;
    margin: auto;
  }
</style>

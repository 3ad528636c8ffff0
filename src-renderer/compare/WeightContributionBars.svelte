<!--
  Stacked bars, on one scale, of the weighted violation differences that favour the winner and those that favour the
  loser.
-->
<script lang="ts">
  import { formatPairMargins, type WinnerLoserPair } from '../../src-main/analysis/winner-loser-pairs.ts';
  import { sumValues } from '../../src-main/numerics/vectors.ts';
  import { formatDecimal } from '../../src-main/text/format-numbers.ts';
  import Word from '../components/grammar/Word.svelte';

  let { pair, constraints }: { pair: WinnerLoserPair; constraints: readonly string[] } = $props();

  const CHARACTER_WIDTH = 7;

  /** The sizes are the rounded numbers of the winner–loser table, so that the totals agree with it. */
  const { margins } = $derived(formatPairMargins(pair));
  const getMagnitude = (constraint: number): number => Number(margins.get(constraint)?.replace(/^[+−]/, ''));

  const bars = $derived(
    [pair.winner, pair.loser].map(({ parse }, barIndex) => {
      const contributions = pair.preferences
        .map(({ constraint, weightedMargin = 0 }) => ({
          name: constraints[constraint],
          size: weightedMargin > 0 === (barIndex === 0) ? getMagnitude(constraint) : 0,
        }))
        .filter(({ size }) => size > 0)
        .sort((a, b) => b.size - a.size);
      return { parse, contributions, total: sumValues(contributions.map(({ size }) => size)) };
    }),
  );
  const maxTotal = $derived(Math.max(...bars.map(({ total }) => total)));
  let width = $state(0);

  const chooseSegmentLabel = (name: string, size: number): string | undefined =>
    [`${name} ${formatDecimal(size, 2)}`, name, formatDecimal(size, 2)].find(
      (text) => CHARACTER_WIDTH * text.length + 6 < (width * size) / maxTotal,
    );
</script>

<div class="balance">
  {#each bars as { parse, contributions, total }, barIndex (barIndex)}
    <span><span class="muted small">for</span> <Word text={parse} /></span>
    <div class="shares" bind:clientWidth={width}>
      {#each contributions as { name, size } (name)}
        <span
          class={['share small', { against: barIndex > 0 }]}
          style:width="{(100 * size) / maxTotal}%"
          title="{name} {formatDecimal(size)}"
        >
          {chooseSegmentLabel(name, size)}
        </span>
      {/each}
    </div>
    <strong class="number">{formatDecimal(total, 2)}</strong>
  {/each}
</div>

<style>
  .balance {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr) max-content;
    gap: 3px var(--space-3);
    align-items: center;
  }
  .shares {
    display: flex;
    height: 22px;
  }
  .share {
    overflow: hidden;
    border-right: 2px solid var(--surface);
    background: color-mix(in srgb, var(--series-3) 30%, var(--surface));
    line-height: 22px;
    text-align: center;
    white-space: nowrap;
  }
  .against {
    background: color-mix(in srgb, var(--series-4) 35%, var(--surface));
  }
</style>

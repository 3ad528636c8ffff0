<!-- A bar from zero to `value`, on a scale from `min` to `max`. -->
<script lang="ts">
  interface Props {
    value: number;
    min?: number;
    max: number;
    colour?: string;
    /** The scale runs from right to left. */
    mirrored?: boolean;
    /** Another value, marked by a tick. */
    tick?: number;
  }
  let { value, min = 0, max, colour = 'var(--accent)', mirrored = false, tick }: Props = $props();

  const computePercentOffset = (point: number): number =>
    100 * Math.min(1, Math.max(0, (point - min) / (max - min || 1)));
  const [startPercent, endPercent] = $derived([
    computePercentOffset(Math.min(0, value)),
    computePercentOffset(Math.max(0, value)),
  ]);
</script>

<div class="track" style:direction={mirrored ? 'rtl' : undefined}>
  <div
    class="bar"
    style:inset-inline-start="{startPercent}%"
    style:width="{endPercent - startPercent}%"
    style:background={colour}
  ></div>
  {#if tick !== undefined}<div class="tick" style:inset-inline-start="{computePercentOffset(tick)}%"></div>{/if}
</div>

<style>
  .track {
    position: relative;
    min-width: 36px;
    height: 8px;
    border-radius: 2px;
    background: var(--surface-sunken);
  }
  .bar {
    position: absolute;
    height: 100%;
    border-radius: 2px;
  }
  .tick {
    position: absolute;
    top: -3px;
    width: 1.5px;
    height: 14px;
    background: var(--text);
  }
</style>

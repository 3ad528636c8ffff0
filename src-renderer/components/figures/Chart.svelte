<!-- An Observable Plot that fills its container's width and follows the theme. Colours may be `var(--token)`. -->
<script lang="ts">
  import { plot, type PlotOptions } from '@observablehq/plot';

  interface Props {
    /** The accessible description of the chart. */
    label: string;
    options: PlotOptions | ((width: number) => PlotOptions);
    /** Called on a click with the datum under the pointer. The chart needs a mark with a tip or a pointer transform. */
    onDatumClick?: (datum: unknown) => void;
  }
  let { label, options, onDatumClick }: Props = $props();

  let width = $state(0);

  function attachChart(container: HTMLElement): (() => void) | undefined {
    if (width === 0) return undefined;
    const chart = plot({ width, ...(typeof options === 'function' ? options(width) : options) });
    chart.ariaHidden = 'true';
    chart.addEventListener(
      'click',
      () => chart.value !== null && chart.value !== undefined && onDatumClick?.(chart.value),
    );
    container.append(chart);
    return () => chart.remove();
  }
</script>

<div
  role="img"
  aria-label={label}
  class={{ pickable: onDatumClick }}
  bind:clientWidth={width}
  {@attach attachChart}
></div>

<style>
  div {
    min-width: 0;
  }
  .pickable {
    cursor: pointer;
  }
  div :global(svg) {
    --plot-background: var(--surface);
    overflow: visible;
    font: 11px var(--font);
  }
  div :global(:is([aria-label*='-axis'], [aria-label$='-grid'])) {
    color: var(--text-muted);
  }
</style>

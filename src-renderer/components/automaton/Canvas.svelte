<!-- The Cytoscape canvas. It is a separate module so that Cytoscape loads only when an automaton is shown. -->
<script lang="ts">
  import Maximize from '@lucide/svelte/icons/maximize';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import cytoscape from 'cytoscape';
  import { untrack } from 'svelte';
  import type { Acceptor } from '../../../src-main/automata/acceptor.ts';
  import { getCurrentTheme } from '../theme.svelte.ts';
  import { buildCytoscapeElements, buildCytoscapeStylesheet } from './canvas-elements.ts';
  import { computeAcceptorLayout } from '../../../src-main/automata/drawing/layout.ts';
  import { renderSceneSvg } from './render-svg.ts';
  import { buildScene, type DiagramAnnotations } from './scene.ts';

  interface Props {
    acceptor: Acceptor;
    label: string;
    annotations: DiagramAnnotations;
    /** The minimum and maximum height of the canvas, in pixels. */
    heightRange: readonly [number, number];
    onSelect: (state: number | undefined) => void;
  }
  let { acceptor, label, annotations, heightRange, onSelect }: Props = $props();

  const MAX_FIT_ZOOM = 1.25;
  const MAX_EXPANDED_HEIGHT = 1600;
  const ZOOM_STEP = 1.4;

  let container: HTMLElement;
  let graph = $state.raw<cytoscape.Core>();
  let width = $state(0);
  const drawing = $derived(computeAcceptorLayout(acceptor));
  const widthZoom = $derived(Math.min(MAX_FIT_ZOOM, width / drawing.bounds.width));
  const fullHeight = $derived(Math.round(widthZoom * drawing.bounds.height));
  let isExpanded = $state(false);
  const height = $derived(
    Math.max(heightRange[0], Math.min(fullHeight, isExpanded ? MAX_EXPANDED_HEIGHT : heightRange[1])),
  );

  export const renderSvg = (): SVGSVGElement => renderSceneSvg(buildScene(drawing, annotations, container));

  function fitViewport(): void {
    const { x, y } = drawing.bounds;
    const zoomLevel = Math.min(widthZoom, height / drawing.bounds.height);
    graph?.resize().viewport({ zoom: zoomLevel, pan: { x: width / 2 - zoomLevel * x, y: height / 2 - zoomLevel * y } });
  }

  function scaleViewport(factor: number, renderedPosition: cytoscape.Position = { x: width / 2, y: height / 2 }): void {
    graph?.zoom({ level: graph.zoom() * factor, renderedPosition });
  }

  /** Zooms if Ctrl or Meta is held, which is also how a pinch is reported. Other wheel events scroll the page. */
  function onWheel(event: WheelEvent): void {
    event.stopPropagation();
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    scaleViewport(ZOOM_STEP ** -Math.max(-1, Math.min(1, event.deltaY / 30)), { x: event.offsetX, y: event.offsetY });
  }

  $effect(() => {
    const newGraph = cytoscape({
      container,
      pixelRatio: Math.max(2, devicePixelRatio),
      minZoom: 0.02,
      maxZoom: 4,
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
    });
    newGraph.on('tap', ({ target }) => onSelect(target === newGraph ? undefined : target.data('state')));
    newGraph.on(
      'mouseover mouseout',
      'node',
      ({ type }) => (container.style.cursor = type === 'mouseover' ? 'pointer' : ''),
    );
    graph = newGraph;
    return () => newGraph.destroy();
  });

  $effect(() => {
    container.dataset.theme = getCurrentTheme();
    const scene = buildScene(drawing, annotations, container);
    delete container.dataset.theme;
    graph?.batch(() => {
      graph?.elements().remove();
      graph?.style(buildCytoscapeStylesheet(scene));
      graph?.add(buildCytoscapeElements(scene));
    });
  });

  $effect(() => {
    if (graph && drawing && width > 0 && height > 0) untrack(fitViewport);
  });
</script>

<div class="frame" bind:clientWidth={width} onwheelcapture={onWheel}>
  <div class="canvas" role="img" aria-label={label} style:height="{height}px" bind:this={container}></div>
  <div class="zoom row">
    {#if fullHeight > 1.25 * heightRange[1]}<button class="quiet small" onclick={() => (isExpanded = !isExpanded)}>
        {isExpanded ? 'Shorter' : 'Taller'}
      </button>{/if}
    <button
      class="quiet small icon"
      aria-label="Zoom out"
      title="Zoom out"
      onclick={() => scaleViewport(1 / ZOOM_STEP)}
    >
      <Minus />
    </button>
    <button
      class="quiet small icon"
      aria-label="Zoom in"
      title="Zoom in (Ctrl and scroll)"
      onclick={() => scaleViewport(ZOOM_STEP)}
    >
      <Plus />
    </button>
    <button class="quiet small icon" aria-label="Fit" title="Fit" onclick={fitViewport}><Maximize /></button>
  </div>
</div>

<style>
  .frame,
  .canvas {
    position: relative;
    overflow: hidden;
  }
  .canvas {
    cursor: grab;
  }
  .zoom {
    position: absolute;
    right: var(--space-2);
    top: var(--space-1);
    gap: 0;
    border-radius: var(--radius);
    background: var(--surface);
  }
</style>

<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import cytoscape from 'cytoscape';
  import { getNames, listDisjunctions } from '../../src-main/studies/ranking/format.ts';
  import type {
    BasisCondition,
    FootingAnalysis,
    RankingAnalysis,
  } from '../../src-main/studies/ranking/model/analysis.ts';
  import { writeHasseSvg, writeHasseTikz } from '../../src-main/studies/ranking/model/hasse-export.ts';
  import { computeHasseLayout } from '../../src-main/studies/ranking/model/hasse-layout.ts';
  import Figure from '../components/figures/Figure.svelte';
  import ConstraintName from '../components/grammar/ConstraintName.svelte';
  import { saveFile } from '../components/save-file.ts';
  import { getCurrentTheme } from '../components/theme.svelte.ts';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { copyText } from '../export/clipboard.ts';
  import { buildHasseElements, buildHasseStylesheet } from './hasse-elements.ts';

  interface Props {
    analysis: RankingAnalysis;
    footing: FootingAnalysis;
    name: string;
    selectedCondition?: BasisCondition;
    onSelect: (constraintIndex: number) => void;
  }
  let { analysis, footing, name, selectedCondition, onSelect }: Props = $props();

  const MIN_ZOOM = 0.6;
  const MAX_ZOOM = 1.1;

  let availableWidth = $state(0);
  const layout = $derived(computeHasseLayout(analysis.constraints, footing.dominations));
  const zoom = $derived(Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, availableWidth / layout.bounds.width)));
  const disjunctions = $derived(listDisjunctions(analysis, footing));
  const description = $derived(
    layout.edges.map(({ domination }) => getNames(analysis, domination).join(' dominates ')).join('; ') ||
      'no dominations',
  );
  const figureName = $derived(`${name} Hasse diagram`);

  function drawGraph(container: HTMLElement): () => void {
    const { x, y, width, height } = layout.bounds;
    container.style.width = `${Math.floor(zoom * width)}px`;
    container.style.height = `${Math.floor(zoom * height)}px`;
    container.dataset.theme = getCurrentTheme();
    const graph = cytoscape({
      container,
      elements: buildHasseElements(layout, selectedCondition),
      style: buildHasseStylesheet(getComputedStyle(container)),
      layout: { name: 'preset', fit: false },
      zoom,
      pan: { x: zoom * (width / 2 - x), y: zoom * (height / 2 - y) },
      pixelRatio: Math.max(2, devicePixelRatio),
      userZoomingEnabled: false,
      userPanningEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    });
    graph.on('tap', 'node.constraint', ({ target }) => onSelect(target.data('index')));
    return () => graph.destroy();
  }

  function renderSvg(): SVGSVGElement {
    const svgDocument = new DOMParser().parseFromString(writeHasseSvg(layout, disjunctions), 'image/svg+xml');
    return svgDocument.querySelector('svg') as SVGSVGElement;
  }

  const copyTikz = (): Promise<void> => copyText(Promise.resolve(writeHasseTikz(layout, disjunctions, true)), false);
  const saveTikz = (): void => saveFile(`${figureName}.tex`, new Blob([writeHasseTikz(layout, disjunctions)]));
</script>

<Figure title="Hasse diagram" name={figureName} {renderSvg}>
  {#snippet actions()}
    <button class="quiet small" aria-label="Copy the diagram as LaTeX" onclick={() => runWithErrorToast(copyTikz)}>
      <Copy />LaTeX
    </button>
    <button class="quiet small" aria-label="Save {figureName} as TikZ" onclick={saveTikz}>TikZ</button>
  {/snippet}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div
    class="frame"
    tabindex="0"
    role="img"
    aria-label="Hasse diagram: {description}"
    bind:clientWidth={availableWidth}
  >
    <!-- A canvas does not redraw when a font finishes loading. -->
    {#await document.fonts.load('15px "Charis SIL"', analysis.constraints.join('')) then}
      <div class="canvas" {@attach drawGraph}></div>
    {/await}
  </div>
  {#snippet footer()}
    <p class="muted small">
      Each line holds in every consistent ranking.
      {#if layout.nodes.some(({ isIsolated }) => isIsolated)}Dashed constraints are in no such domination.{/if}
      {#if disjunctions.length > 0}These conditions also hold, and have no line:{/if}
    </p>
    {#each disjunctions as text (text)}<p><ConstraintName name={text} /></p>{/each}
  {/snippet}
</Figure>

<style>
  .frame {
    overflow-x: auto;
  }
  .canvas {
    position: relative;
    margin: auto;
    overflow: hidden;
  }
</style>

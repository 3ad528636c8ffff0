<script lang="ts">
  import cytoscape from 'cytoscape';
  import type { Snippet } from 'svelte';
  import { ATTESTATION_SCOPE } from '../../src-main/studies/iterated/format.ts';
  import { computeGraphLayout } from '../../src-main/studies/iterated/model/graph-layout.ts';
  import type { ChainReport, LanguageReport } from '../../src-main/studies/iterated/model/report.ts';
  import Figure from '../components/figures/Figure.svelte';
  import { getCurrentTheme } from '../components/theme.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import {
    buildTransitionElements,
    buildTransitionScene,
    buildTransitionStylesheet,
    formatEdgeLabel,
    formatNodeName,
    renderTransitionSvg,
  } from './transition-scene.ts';

  interface Props {
    report: ChainReport;
    languages: readonly LanguageReport[];
    actions: Snippet;
  }
  let { report, languages, actions }: Props = $props();

  const MIN_WIDTH = 490;
  const MAX_WIDTH = 760;

  let availableWidth = $state(0);
  const layout = $derived(
    computeGraphLayout(report, languages, Math.max(MIN_WIDTH, Math.min(MAX_WIDTH, availableWidth))),
  );
  const description = $derived(
    layout.edges
      .map(
        ({ source, target, proportion }) =>
          `${formatNodeName(source)} to ${formatNodeName(target)}, ${formatEdgeLabel(proportion)}`,
      )
      .join('; '),
  );

  function drawGraph(container: HTMLElement): () => void {
    container.style.width = `${layout.width}px`;
    container.style.height = `${layout.height}px`;
    container.dataset.theme = getCurrentTheme();
    const scene = buildTransitionScene(layout, report.generation, container);
    const graph = cytoscape({
      container,
      elements: buildTransitionElements(scene),
      style: buildTransitionStylesheet(scene),
      layout: { name: 'preset', fit: false },
      pixelRatio: Math.max(2, devicePixelRatio),
      zoomingEnabled: false,
      panningEnabled: false,
      boxSelectionEnabled: false,
      autoungrabify: true,
      autounselectify: true,
    });
    graph.on('tap', 'node[reference]', ({ target }) =>
      navigateToRoute({ screen: 'languages', name: target.data('reference') }),
    );
    return () => graph.destroy();
  }

  const listEdgeRows = () => [
    ['From', 'To', 'Attestation', 'Proportion'],
    ...layout.edges.map(({ source, target, proportion }) => [
      formatNodeName(source),
      formatNodeName(target),
      target.pattern?.attestation?.status,
      proportion,
    ]),
  ];
</script>

<Figure
  title="Transitions"
  getRows={listEdgeRows}
  renderSvg={(content) => renderTransitionSvg(buildTransitionScene(layout, report.generation, content))}
  {actions}
>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a region that scrolls must be reachable by keyboard) -->
  <div class="frame" tabindex="0" role="img" aria-label="Transitions: {description}" bind:clientWidth={availableWidth}>
    <div class="canvas" {@attach drawGraph}></div>
  </div>
  {#snippet footer()}
    <p class="muted small">
      An arrow gives the share of a language's chains.
      {#if report.patterns.some(({ attestation }) => attestation)}
        A thick border is attested, a thin one in main stress only, and a dashed one is not. {ATTESTATION_SCOPE}
      {/if}
    </p>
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

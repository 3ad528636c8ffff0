<!--
  A panel whose content can be exported as SVG or PNG, in the light theme. Elements with the attribute data-unsaved are
  omitted.
-->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import type { CellValue } from '../../../src-main/presentation/blocks.ts';
  import CsvButton from '../CsvButton.svelte';
  import Panel from '../Panel.svelte';
  import { saveFile } from '../save-file.ts';
  import { runWithErrorToast } from '../toasts.svelte.ts';
  import { encodeImage, type ImageFormat } from './encode-image.ts';
  import { captureSvgSnapshot } from './snapshot.ts';
  import { runWithExportStyle } from './svg.ts';

  interface Props {
    title: string;
    note?: string;
    /** The exported file's name. Defaults to `title`. */
    name?: string;
    flush?: boolean;
    /** The maximum height in pixels, above which the content scrolls. The export is not clipped. */
    maxHeight?: number;
    /** Returns the figure's data, header first, for CSV export. */
    getRows?: () => CellValue[][];
    /** Renders the exported image, for content such as a canvas that cannot be converted from the DOM. */
    renderSvg?: (content: HTMLElement) => SVGSVGElement;
    actions?: Snippet;
    /** Rendered below the content, and not exported. */
    footer?: Snippet;
    children: Snippet;
  }
  let {
    title,
    note,
    name = title,
    flush = false,
    maxHeight,
    getRows,
    renderSvg = captureSvgSnapshot,
    ...snippets
  }: Props = $props();

  const FORMATS: readonly ImageFormat[] = ['svg', 'png'];
  let content: HTMLElement;

  async function saveImage(format: ImageFormat): Promise<void> {
    const svgElement = runWithExportStyle(content, () => renderSvg(content));
    saveFile(`${name}.${format}`, await encodeImage(svgElement, format));
  }
</script>

<Panel {title} {note} flush>
  {#snippet actions()}
    {@render snippets.actions?.()}
    <div class="saves row">
      {#each FORMATS as format (format)}
        <button
          class="quiet small"
          aria-label="Save {name} as {format.toUpperCase()}"
          onclick={() => runWithErrorToast(() => saveImage(format))}
        >
          <Download />{format.toUpperCase()}
        </button>
      {/each}
      {#if getRows}<CsvButton {name} {getRows} />{/if}
    </div>
  {/snippet}
  <div class="whole">
    <div class={['content', { flush }]} style:max-height={maxHeight && `${maxHeight}px`} bind:this={content}>
      {@render snippets.children()}
    </div>
    {#if snippets.footer}<div class="footer">{@render snippets.footer()}</div>{/if}
  </div>
</Panel>

<style>
  .saves {
    gap: 0;
  }
  /* Only the first format's button shows the download icon. */
  .saves :global(button + button svg) {
    display: none;
  }
  .whole {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .content {
    position: relative;
    padding: var(--space-3);
    overflow: auto;
  }
  /* Applies during export. */
  .content:global([data-theme] :is(th, td)) {
    position: static !important;
  }
  .flush {
    padding: 0;
  }
  .footer {
    margin-top: auto;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--border);
  }
</style>

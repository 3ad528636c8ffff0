<!-- Opens files that are dropped on any screen in Import. -->
<script lang="ts">
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import { uploadState } from './upload.svelte.ts';

  /**
   * The count of `dragenter` events minus `dragleave` events. A boolean would not work, since `dragenter` fires on the
   * next element before `dragleave` fires on the previous one.
   */
  let dragDepth = $state(0);

  const createFileDragHandler = (onFiles: (files: File[]) => unknown) => (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    onFiles([...event.dataTransfer.files]);
  };

  function onFilesDropped(files: File[]): void {
    dragDepth = 0;
    void runWithErrorToast(() => openInImport(files));
  }

  async function openInImport(files: File[]): Promise<void> {
    const [gridModule] = await Promise.all([import('./grid-draft.svelte.ts'), uploadState.addFiles(files)]);
    gridModule.gridEditorState.value.isVisible = false;
    navigateToRoute({ screen: 'import' });
  }
</script>

<svelte:window
  ondragenter={createFileDragHandler(() => dragDepth++)}
  ondragleave={createFileDragHandler(() => (dragDepth = Math.max(0, dragDepth - 1)))}
  ondragover={createFileDragHandler(() => undefined)}
  ondrop={createFileDragHandler(onFilesDropped)}
/>

{#if dragDepth > 0}
  <div class="overlay">Drop to preview in Import</div>
{/if}

<style>
  .overlay {
    position: fixed;
    inset: var(--space-2);
    z-index: 5;
    display: grid;
    place-items: center;
    border: 2px dashed var(--accent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--accent-soft) 94%, transparent);
    color: var(--accent);
    font-size: var(--text-title);
    font-weight: 600;
    pointer-events: none;
  }
</style>

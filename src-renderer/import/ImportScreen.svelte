<script lang="ts">
  import Page from '../components/Page.svelte';
  import SegmentedControl from '../components/SegmentedControl.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { navigateToRoute } from '../router.svelte.ts';
  import FileImport from './FileImport.svelte';
  import { gridDraft, gridEditorState } from './grid-draft.svelte.ts';
  import GridEditor from './GridEditor.svelte';

  /** `edit` is the name of a language to open in the grid editor. */
  let { edit }: { edit?: string } = $props();

  const INPUT_MODE_OPTIONS = [
    { value: false, label: 'From a file' },
    { value: true, label: 'By hand' },
  ];

  $effect(() => {
    if (edit === undefined) return;
    // Removes `edit` from the URL, so that navigating back does not reload the language and discard the edits.
    void runWithErrorToast(() => gridDraft.loadLanguage(edit)).then(() =>
      navigateToRoute({ screen: 'import' }, { replace: true }),
    );
  });
</script>

<Page title="Import" subtitle="Bring your own language" fill>
  {#snippet actions()}
    <SegmentedControl
      label="Source of the language"
      options={INPUT_MODE_OPTIONS}
      bind:value={gridEditorState.value.isVisible}
    />
  {/snippet}
  {#if edit !== undefined}<!-- Nothing is rendered while the language loads. -->{:else if gridEditorState.value.isVisible}<GridEditor
    />{:else}<FileImport />{/if}
</Page>

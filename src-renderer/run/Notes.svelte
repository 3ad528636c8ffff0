<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Run } from '../../src-main/archive/runs.ts';
  import { callOperation, type OperationInput } from '../api.ts';
  import Panel from '../components/Panel.svelte';
  import { runWithErrorToast } from '../components/toasts.svelte.ts';
  import { enqueueWrite } from '../components/write-queue.ts';
  import { formatHref } from '../routes.ts';
  import NoteEditor from '../runs/NoteEditor.svelte';
  import { getNoteError, getNoteText, isNoteUnsaved } from '../runs/notes.svelte.ts';

  let { run }: { run: Run } = $props();

  let tags = $derived(run.tags);
  let tagInput = $state('');

  const annotateRun = (change: Omit<OperationInput<'annotateRuns'>, 'filter'>, onSaved: () => void): Promise<void> => {
    const input = { filter: { ids: [run.id] }, ...change };
    return runWithErrorToast(() => enqueueWrite(() => callOperation('annotateRuns', input)).then(onSaved));
  };

  function addTag(event: SubmitEvent): void {
    event.preventDefault();
    const tag = tagInput.trim();
    tagInput = '';
    if (tag !== '' && !tags.includes(tag)) annotateRun({ addTags: [tag] }, () => (tags = [...tags, tag]));
  }

  const removeTag = (tag: string): Promise<void> =>
    annotateRun({ removeTags: [tag] }, () => (tags = tags.filter((existingTag) => existingTag !== tag)));

  const saveStatus = $derived.by(() => {
    if (isNoteUnsaved(run.id)) return getNoteError(run.id) === undefined ? 'Saving…' : 'Not saved';
    return (getNoteText(run.id) ?? run.note) === run.note ? undefined : 'Saved';
  });
</script>

<Panel title="Notes" note={saveStatus}>
  <div class="stack tight">
    <NoteEditor id={run.id} initialNote={run.note} placeholder="What did this run show?" />
    <form class="row wrap" onsubmit={addTag}>
      {#each tags as tag (tag)}
        <span class="badge">
          <a class="truncate" href={formatHref({ screen: 'runs', tag })}>{tag}</a>
          <button type="button" class="quiet icon" aria-label="Remove the tag {tag}" onclick={() => removeTag(tag)}>
            <X />
          </button>
        </span>
      {/each}
      <input aria-label="Add a tag" placeholder="Add a tag" maxlength="100" bind:value={tagInput} />
    </form>
  </div>
</Panel>

<style>
  .badge {
    --control-height: 18px;
    max-width: 100%;
    padding-right: 2px;
  }
</style>

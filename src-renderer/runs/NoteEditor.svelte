<script lang="ts">
  import { untrack } from 'svelte';
  import { editNote, getNoteError, getNoteText, isNoteUnsaved, synchronizeNote } from './notes.svelte.ts';

  interface Props {
    id: string;
    /** The text to show until the note is loaded. Without it, the editor is read-only until then. */
    initialNote?: string;
    placeholder: string;
    /** Starts at one line, and grows with the text. */
    isCompact?: boolean;
  }
  let { id, initialNote, placeholder, isCompact = false }: Props = $props();

  const text = $derived(getNoteText(id) ?? initialNote);
  const errorMessage = $derived(getNoteError(id));

  $effect(() => {
    const runId = id;
    untrack(() => void synchronizeNote(runId));
  });

  /** Keeps the caret in place when another tab's paragraphs are appended. */
  function showText(textarea: HTMLTextAreaElement): void {
    if (textarea.value === (text ?? '')) return;
    const { selectionStart, selectionEnd } = textarea;
    textarea.value = text ?? '';
    if (document.activeElement === textarea) textarea.setSelectionRange(selectionStart, selectionEnd);
  }
</script>

<svelte:window onfocus={() => synchronizeNote(id)} />

<div class="editor grow">
  <textarea
    class={{ compact: isCompact }}
    rows={isCompact ? 1 : 4}
    aria-label="Note"
    {placeholder}
    maxlength="100000"
    readonly={text === undefined}
    {@attach showText}
    oninput={({ currentTarget }) => editNote(id, currentTarget.value, text ?? '')}></textarea>
  {#if errorMessage !== undefined}
    <p class="error small" role="alert">
      {isNoteUnsaved(id) ? 'Not saved yet; the text is kept here.' : 'Not loaded.'}
      {errorMessage}
      <button class="small" onclick={() => synchronizeNote(id)}>Try again</button>
    </p>
  {/if}
</div>

<style>
  .editor {
    display: grid;
    gap: var(--space-1);
  }
  .compact {
    min-width: 120px;
    max-height: 120px;
    padding-block: 4px;
    field-sizing: content;
    resize: none;
    white-space: pre-wrap;
  }
  .error {
    color: var(--failure);
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>

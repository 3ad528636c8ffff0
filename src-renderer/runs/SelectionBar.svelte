<!-- The toolbar of actions on the selected runs. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { formatInteger } from '../../src-main/text/format-text.ts';
  import Chip from '../components/Chip.svelte';
  import { formatHref } from '../routes.ts';
  import { deleteSelectedRuns, purgeRuns, restoreSelectedRuns } from './deletion.ts';
  import { enqueueAnnotation } from './edits.svelte.ts';
  import NoteEditor from './NoteEditor.svelte';
  import type { RunSelection } from './selection.svelte.ts';

  let { selection }: { selection: RunSelection } = $props();

  const { count, starredCount, tags, firstIds } = $derived(
    selection.summary ?? { count: 0, starredCount: 0, tags: [], firstIds: [] },
  );
  const hiddenCount = $derived(selection.isSummaryCurrent ? selection.ids.length - count : 0);
  const areAllStarred = $derived(count > 0 && starredCount === count);
  const [firstId, secondId] = $derived(selection.ids.length === count ? selection.ids : firstIds);
  let tag = $state('');

  function addTag(event: SubmitEvent): void {
    event.preventDefault();
    if (tag.trim() !== '') void enqueueAnnotation({ filter: selection.filter, addTags: [tag] });
    tag = '';
  }
</script>

{#snippet annotationControls()}
  {#if count === 1}
    <a class="button primary" href={formatHref({ screen: 'run', id: firstId })}>Open</a>
  {:else if count === 2}
    <a class="button primary" href={formatHref({ screen: 'compare', a: firstId, b: secondId })}><Columns />Compare</a>
  {/if}
  <button
    aria-pressed={areAllStarred}
    onclick={() => enqueueAnnotation({ filter: selection.filter, starred: !areAllStarred })}
  >
    <Star />Star
  </button>
  <form onsubmit={addTag}>
    <input class="tag" aria-label="Add a tag" placeholder="Add a tag" maxlength="100" bind:value={tag} />
  </form>
  <div class="tags row">
    {#each tags as text (text)}
      <Chip {text} onRemove={() => enqueueAnnotation({ filter: selection.filter, removeTags: [text] })} />
    {/each}
  </div>
{/snippet}

<div class="bar row" role="group" aria-label="Selection">
  {#if !selection.summary && selection.isTrash}
    <span class="muted">Select runs to restore them, or to purge them for good.</span>
  {:else if !selection.summary}
    <span class="muted">Select a run to tag or annotate it, or two to compare them.</span>
    <span class="keys push row muted small">
      <kbd>↑</kbd><kbd>↓</kbd>move<kbd>Space</kbd>select<kbd>Enter</kbd>open<kbd>S</kbd>star<kbd>/</kbd>search
    </span>
  {:else}
    <strong class="count">{formatInteger(count)} selected</strong>
    {#if hiddenCount > 0}<span class="muted">{formatInteger(hiddenCount)} hidden by the filter</span>{/if}
    {#if selection.isTrash}
      <button class="primary" disabled={count === 0} onclick={() => restoreSelectedRuns(selection)}>
        <Undo />Restore
      </button>
      <button class="push" disabled={count === 0} onclick={() => purgeRuns(selection)}><Trash />Purge</button>
    {:else}
      {#if count > 0}{@render annotationControls()}{/if}
      {#if selection.ids.length === 1}
        {#key selection.ids[0]}<NoteEditor id={selection.ids[0]} placeholder="Write a note" isCompact />{/key}
      {/if}
      <button class="push" disabled={count === 0} onclick={() => deleteSelectedRuns(selection)}><Trash />Delete</button>
    {/if}
  {/if}
</div>

<style>
  .bar {
    flex: none;
    min-height: 46px;
    padding: var(--space-2) var(--space-5);
    border-top: 1px solid var(--border);
    background: var(--surface);
    white-space: nowrap;
  }
  .keys {
    gap: var(--space-1);
    overflow: hidden;
  }
  kbd:nth-of-type(n + 3) {
    margin-left: var(--space-2);
  }
  .count {
    min-width: 76px;
  }
  .tag {
    width: 110px;
  }
  .tags {
    gap: var(--space-1);
    max-width: 30%;
    flex-wrap: wrap;
  }
  .tags:empty {
    display: none;
  }
</style>
